# A thin front for CMake.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

configure = cmake -S . -B $(1) --log-level=WARNING $(CMAKE_FLAGS)
compile = MAKEFLAGS=--no-print-directory cmake --build $(1) --parallel $(JOBS)
python_test = GRIDWALK_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests/cli python3 -B

# Homebrew's folder is not searched by default on Apple silicon or Linux.
HOMEBREW_PREFIX ?= $(shell brew --prefix 2>/dev/null)
export HOMEBREW_PREFIX

LIBRARIES ?= $(BUILD)/libraries
# Builds for the system $(1) in the folder $(2), against libraries built for it.
define port
	@scripts/port-libraries $(1) $(LIBRARIES)
	@$(call configure,$(2)) -DCMAKE_TOOLCHAIN_FILE=$(CURDIR)/cmake/ports/$(1)-toolchain.cmake \
	    -DGRIDWALK_LIBRARIES=$(abspath $(LIBRARIES))/$(1) $(3)
	@$(call compile,$(2))
endef

.PHONY: all demo test bench install package web test-web windows test-windows mpi test-mpi dist clean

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
	@$(call compile,$(BUILD)) --target textbook binomial dijkstra plug_dp
	@python3 bench/run.py --build $(BUILD) $(BENCH_FLAGS)

install: all
	@cmake --install $(BUILD) --prefix $(PREFIX)

package:
	@scripts/setup package
	@$(call configure,$(BUILD)/package) -DCMAKE_INSTALL_PREFIX=/usr -DGRIDWALK_DEBIAN=ON \
	    -DGRIDWALK_ZSH_DIR=share/zsh/vendor-completions
	@$(call compile,$(BUILD)/package) --target package
	@$(call compile,$(BUILD)/package) --target package_source

web:
	@scripts/setup web
	$(call port,wasi,$(BUILD)/wasi,-DGRIDWALK_THREADS=OFF)
	@cd web && { [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci; }
	@cd web && npm run --silent build -- $(abspath $(BUILD)) $(abspath $(LIBRARIES))

test-web: all web
	@scripts/setup test-web
	@$(python_test) tests/ports/test_wasi.py
	@cd web && GRIDWALK_BUILD=$(abspath $(BUILD)) npm test

windows:
	@scripts/setup windows
	$(call port,windows,$(BUILD)/windows)

test-windows: all windows
	@scripts/setup test-windows
	@$(call compile,$(BUILD)/windows) --target castle pawn maze unruly
	@x86_64-w64-mingw32-g++-posix -std=c++14 -O2 -static checkers/castle.cpp -o $(BUILD)/windows/checker.exe
	@$(python_test) tests/ports/test_windows.py

mpi:
	@scripts/setup mpi
	@$(call configure,$(BUILD)) -DGRIDWALK_MPI=ON
	@$(call compile,$(BUILD)) --target gridwalk-mpi

test-mpi: all mpi
	@$(python_test) tests/mpi/test_mpi.py

dist: web windows package
	@scripts/dist $(BUILD) $(LIBRARIES)

clean:
	rm -rf $(BUILD)
