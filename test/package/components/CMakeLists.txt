# Links a program against each of COMPONENTS alone. A component without a program here gets an empty one.

cmake_minimum_required(VERSION 3.25)
project(Components LANGUAGES C CXX)

foreach(component IN LISTS COMPONENTS)
  # Imported targets belong to a folder, so each component starts with none.
  add_subdirectory(one ${component})
endforeach()
