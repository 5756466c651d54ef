# Includes the sources in CHECKOUT, and uses only the runtime.

cmake_minimum_required(VERSION 3.25)
project(RuntimeUser LANGUAGES C CXX)

add_subdirectory(${CHECKOUT} sluice)

add_executable(drivers ../components/Runtime.c)
target_link_libraries(drivers PRIVATE Sluice::Runtime)

add_library(everything SHARED ../components/empty.cpp)
target_link_libraries(everything PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,Sluice::Runtime>)
