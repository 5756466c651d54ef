# Runs at installation, and copies beside the compiler each library that it needs and that not every machine has.
# Debian's archives of protobuf and zstd are not position-independent, so a shared library cannot link them.

file(GLOB compiler "${CMAKE_INSTALL_PREFIX}/lib/libSluiceCAPI.*")
file(GET_RUNTIME_DEPENDENCIES LIBRARIES ${compiler} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|gcc_s|m|pthread|rt|stdc\\+\\+)\\.so")
foreach(library IN LISTS libraries)
  # A wheel holds no links, so the file itself gets the name that the loader asks for.
  get_filename_component(name "${library}" NAME)
  file(COPY_FILE "${library}" "${CMAKE_INSTALL_PREFIX}/lib/${name}")
endforeach()
