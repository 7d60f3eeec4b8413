# A thin front for CMake.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

configure = cmake -S . -B $(1) --log-level=WARNING $(CMAKE_FLAGS)
compile = MAKEFLAGS=--no-print-directory cmake --build $(1) --parallel $(JOBS)

.PHONY: all demo test bench install package clean

all:
	@scripts/setup build
	@$(call configure,$(BUILD))
	@$(call compile,$(BUILD))

demo: all
	@scripts/demo $(BUILD)/gridwalk

test:
	@scripts/setup test
	@$(call configure,$(BUILD)) -DGRIDWALK_TESTS=ON
	@$(call compile,$(BUILD))
	@cd $(BUILD) && ctest --output-on-failure --parallel $(JOBS)

bench: all
	@scripts/setup bench
	@$(call compile,$(BUILD)) --target textbook binomial
	@python3 bench/run.py --build $(BUILD) $(BENCH_FLAGS)

install: all
	@cmake --install $(BUILD) --prefix $(PREFIX)

package:
	@scripts/setup package
	@$(call configure,$(BUILD)/package) -DCMAKE_INSTALL_PREFIX=/usr -DGRIDWALK_DEBIAN=ON \
	    -DGRIDWALK_ZSH_DIR=share/zsh/vendor-completions
	@$(call compile,$(BUILD)/package) --target package
	@$(call compile,$(BUILD)/package) --target package_source

clean:
	rm -rf $(BUILD)
