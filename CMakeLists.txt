cmake_minimum_required(VERSION 3.18)

file(STRINGS include/gridwalk/gridwalk.h version_line REGEX "define GW_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(gridwalk VERSION ${version} LANGUAGES C
        DESCRIPTION "An exact solver for path problems on grids")

option(GRIDWALK_TESTS "Build the tests, which need cmocka" OFF)
option(GRIDWALK_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
option(GRIDWALK_THREADS "Use POSIX threads; without them all work runs on the caller's" ON)
option(GRIDWALK_MPI "Offer the target gridwalk-mpi, which needs MPI" OFF)
option(GRIDWALK_WERROR "Treat warnings as errors" OFF)
set(GRIDWALK_LIBRARIES "" CACHE PATH "Where scripts/port-libraries put GMP and Jansson")
set(GRIDWALK_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(WIN32)
  set(system windows)
elseif(CMAKE_C_COMPILER_TARGET MATCHES wasi)
  set(system wasi)
else()
  set(system posix)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)

if(GRIDWALK_THREADS)
  set(THREADS_PREFER_PTHREAD_FLAG ON)
  find_package(Threads REQUIRED)
  set(dependencies Threads::Threads)
  set(thread_flag -pthread)
else()
  add_compile_definitions(GRIDWALK_NO_THREADS)
endif()
foreach(name gmp jansson)
  require_library(${name})
  list(APPEND dependencies ${name})
endforeach()

include(cmake/Library.cmake)

# The command links the static library, so it runs from any prefix and starts quickly. That library
# hides everything but the public API, which keeps the command to it.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c cli/commands/*.c cli/contest/*.c cli/system/*.c
     cli/system/${system}/*.c)
add_executable(gridwalk_cli ${cli_sources})
set_target_properties(gridwalk_cli PROPERTIES OUTPUT_NAME gridwalk)
embed_texts(${PROJECT_BINARY_DIR}/generated/checker.inc LINES ${PROJECT_SOURCE_DIR}/checkers/castle.cpp)
target_include_directories(gridwalk_cli PRIVATE cli ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(gridwalk_cli PRIVATE gridwalk_static)
if(NOT system STREQUAL posix)
  include(cmake/ports/${system}.cmake)
  return()
endif()

# The same command with another main, which hands the library a team and so sees its inside.
if(GRIDWALK_MPI)
  find_package(MPI REQUIRED COMPONENTS C)
  list(FILTER cli_sources EXCLUDE REGEX "/main\\.c$")
  add_executable(gridwalk-mpi EXCLUDE_FROM_ALL mpi/main.c ${cli_sources})
  target_include_directories(gridwalk-mpi PRIVATE cli src ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(gridwalk-mpi PRIVATE gridwalk_objects MPI::MPI_C)
endif()

# The benchmarks' baselines.
foreach(peer textbook binomial dijkstra plug_dp)
  add_executable(${peer} EXCLUDE_FROM_ALL bench/${peer}.c)
endforeach()
target_link_libraries(binomial PRIVATE gmp)

include(cmake/Install.cmake)
include(cmake/Package.cmake)

if(GRIDWALK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDWALK_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
