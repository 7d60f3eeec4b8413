target_link_options(gridwalk_cli PRIVATE -municode -s)

# For the tests of stress.
foreach(name castle pawn maze unruly)
  add_executable(${name} EXCLUDE_FROM_ALL tests/programs/${name}.c)
endforeach()
