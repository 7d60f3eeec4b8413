file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
set(kernel ${PROJECT_SOURCE_DIR}/src/count/dense/kernel)
list(REMOVE_ITEM library_sources ${kernel}_avx2.c)

include(cmake/Catalogue.cmake)
compile_catalogue(${PROJECT_SOURCE_DIR}/po/zh_CN.po ${PROJECT_BINARY_DIR}/generated/zh_CN.inc)

# src/contest/library.c relies on the order of the first four.
include(cmake/Embed.cmake)
file(GLOB contests CONFIGURE_DEPENDS contests/*.txt)
foreach(name P8642 maze pawn castle)
  list(PREPEND contests ${PROJECT_SOURCE_DIR}/contests/${name}.txt)
endforeach()
list(REMOVE_DUPLICATES contests)
embed_texts(${PROJECT_BINARY_DIR}/generated/contests.inc ${contests})

add_library(gridwalk_objects OBJECT ${library_sources})
set_target_properties(gridwalk_objects PROPERTIES C_VISIBILITY_PRESET hidden)
target_include_directories(gridwalk_objects PUBLIC include PRIVATE src ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(gridwalk_objects PUBLIC ${dependencies})
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  target_sources(gridwalk_objects PRIVATE ${kernel}_avx2.c)
  target_compile_definitions(gridwalk_objects PRIVATE HAVE_X86_KERNELS)
  # On Windows, GCC spills wide vectors to a stack that it cannot align for them (its bug 54412).
  set_source_files_properties(${kernel}_avx2.c PROPERTIES COMPILE_OPTIONS
      "-mavx2;-mbmi2;-mpopcnt;$<$<BOOL:${MINGW}>:-Wa,-muse-unaligned-vector-move>")
endif()

if(system STREQUAL posix)
  set_target_properties(gridwalk_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
  add_library(gridwalk SHARED $<TARGET_OBJECTS:gridwalk_objects>)
  target_link_libraries(gridwalk PRIVATE ${dependencies})
  set_target_properties(gridwalk PROPERTIES VERSION ${PROJECT_VERSION}
                                            SOVERSION ${PROJECT_VERSION_MAJOR})
  set(shared_library gridwalk)
endif()

# Merging the objects first lets the archive hide its inner symbols too, so that they cannot clash
# with a program's own.
if(CMAKE_OBJCOPY AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  set(archived ${PROJECT_BINARY_DIR}/gridwalk_merged.o)
  add_custom_command(
    OUTPUT ${archived}
    COMMAND ${CMAKE_LINKER} -r -o ${archived} $<TARGET_OBJECTS:gridwalk_objects>
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${archived}
    DEPENDS gridwalk_objects $<TARGET_OBJECTS:gridwalk_objects>
    COMMAND_EXPAND_LISTS VERBATIM)
else()
  set(archived $<TARGET_OBJECTS:gridwalk_objects>)
endif()
add_library(gridwalk_static STATIC ${archived})
set_target_properties(gridwalk_static PROPERTIES OUTPUT_NAME gridwalk LINKER_LANGUAGE C)
# By name, so that the installed package needs no imported targets for them.
target_link_libraries(gridwalk_static INTERFACE -lgmp -ljansson ${thread_flag})
foreach(name gmp jansson)
  get_filename_component(folder ${${name}_library} DIRECTORY)
  target_link_directories(gridwalk_static INTERFACE $<BUILD_INTERFACE:${folder}>)
endforeach()

foreach(library ${shared_library} gridwalk_static)
  target_include_directories(
    ${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  add_library(gridwalk::${library} ALIAS ${library})
endforeach()
