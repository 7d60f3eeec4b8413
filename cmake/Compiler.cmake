add_compile_definitions(_DEFAULT_SOURCE _DARWIN_C_SOURCE)
# Fused multiply-adds would let the search branch differently from one machine to the next.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat=2 -Wundef -Wvla -Wcast-qual -Wwrite-strings)
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  # Plain -Wshadow would also object to a variable named after its type.
  add_compile_options(-Wshadow=local)
else()
  add_compile_options(-Wshadow)
endif()
if(GRIDWALK_WERROR)
  add_compile_options(-Werror)
endif()
if(GRIDWALK_SANITIZE)
  add_compile_options(-fsanitize=${GRIDWALK_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GRIDWALK_SANITIZE})
endif()
if(GRIDWALK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Makes an imported target for a library whose header has the same name.
function(require_library name)
  find_path(${name}_include ${name}.h REQUIRED)
  find_library(${name}_library ${name} REQUIRED)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${${name}_include})
  target_link_libraries(${name} INTERFACE ${${name}_library})
endfunction()
