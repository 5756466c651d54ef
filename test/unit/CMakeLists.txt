find_package(doctest CONFIG REQUIRED)

add_library(SluiceTestMain OBJECT Main.cpp)
target_link_libraries(SluiceTestMain PUBLIC doctest::doctest)
target_compile_options(SluiceTestMain PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0>)

# sluice_add_unittest(Name [USES_MLIR] SOURCES ... [PRIVATE ...] [DEPENDS ...]) declares the doctest
# executable test/unit/bin/Name, whose target is Name too. The tests of a target that is switched off go with it.
function(sluice_add_unittest name)
  foreach(argument IN LISTS ARGN)
    if(argument MATCHES "^Sluice::" AND NOT TARGET ${argument})
      return()
    endif()
  endforeach()
  sluice_add_tool(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE SluiceTestMain)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test/unit/bin)
  set_property(GLOBAL APPEND PROPERTY SLUICE_UNIT_TESTS $<TARGET_FILE:${name}>)
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
option(SLUICE_TEST_PLAN "Test the plan's headers even without the compiler" OFF)
if(NOT SLUICE_BUILD_COMPILER)
  set(kept "Interpreter|OS|Runtime")
  if(SLUICE_TEST_PLAN)
    add_library(Sluice::Plan ALIAS SluiceHeaders)
    string(APPEND kept "|Contracts|Plan")
  endif()
  list(FILTER lists INCLUDE REGEX "/(${kept})/CMakeLists.txt$")
endif()
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

# `./dev test` reads this list, so that it never runs the executable of a test that is gone.
get_property(tests GLOBAL PROPERTY SLUICE_UNIT_TESTS)
list(JOIN tests "\n" tests)
file(GENERATE OUTPUT tests.txt CONTENT "${tests}\n")
