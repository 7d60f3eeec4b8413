# The stack comes first, so that its overflow is a trap and spoils no data.
# With -O0, Clang does not pass the result through a wasm-opt that happens to be installed.
set(wasm_options -O0 LINKER:--stack-first,-z,stack-size=1048576,--strip-all)

target_sources(gridwalk_cli PRIVATE cli/system/posix/paths.c cli/system/posix/shell.c
                                    cli/system/posix/terminal.c cmake/ports/stack_guard.c)
target_compile_definitions(gridwalk_cli PRIVATE _WASI_EMULATED_GETPID)
target_link_options(gridwalk_cli PRIVATE ${wasm_options})
set_target_properties(gridwalk_cli PROPERTIES SUFFIX .wasm)
# GMP raises a signal on division by zero, and Jansson seeds its hashes with the process's number.
target_link_libraries(gridwalk_static INTERFACE -lwasi-emulated-signal -lwasi-emulated-getpid)

# The page's module has no main. It shares the judge's output with the command.
file(GLOB bridge_sources CONFIGURE_DEPENDS web/bridge/*.c)
add_executable(engine ${bridge_sources} cli/distinct.c cli/draft.c cli/contest/judge.c
               cmake/ports/stack_guard.c)
target_include_directories(engine PRIVATE cli ${jansson_include})
target_link_libraries(engine PRIVATE gridwalk_static)
target_link_options(engine PRIVATE ${wasm_options} -mexec-model=reactor LINKER:--export=malloc)
set_target_properties(engine PROPERTIES SUFFIX .wasm)
