# ONNX's schema and operator definitions, compiled from the C++ sources in its Python package. No distribution has a
# library that is both current and built for the system's protobuf.

set(SLUICE_ONNX_VERSION 1.24)
set(SLUICE_ONNX_SOURCES "$ENV{SLUICE_ONNX_SOURCES}" CACHE PATH
  "The folder of the Python package onnx ${SLUICE_ONNX_VERSION} (default: Python's own)")
set(onnx ${SLUICE_ONNX_SOURCES})
if(NOT onnx)
  find_package(Python QUIET)
  execute_process(OUTPUT_VARIABLE onnx OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET
    COMMAND ${Python_EXECUTABLE} -c "import importlib.util as u; print(*u.find_spec('onnx').submodule_search_locations)")
endif()
file(GLOB release "${onnx}-${SLUICE_ONNX_VERSION}.*.dist-info")
find_package(Protobuf QUIET)
if(release AND Protobuf_FOUND AND TARGET protobuf::protoc)
  set(found ON)
else()
  set(found OFF)
endif()

option(SLUICE_WITH_ONNX "Build the importer of ONNX models (default: if what it needs is found)" ${found})
set(needs "protobuf, protoc and the Python package onnx ${SLUICE_ONNX_VERSION}, whose folder SLUICE_ONNX_SOURCES may name")
if(NOT SLUICE_WITH_ONNX)
  message(STATUS "This Sluice will not read ONNX models. That takes SLUICE_WITH_ONNX, ${needs}.")
  return()
elseif(NOT found)
  message(FATAL_ERROR "SLUICE_WITH_ONNX needs ${needs}.")
endif()

# A namespace of its own keeps this copy apart from any other in the process.
set(generated ${PROJECT_BINARY_DIR}/onnx)
set(sources "")
set(protos onnx/onnx-ml.proto onnx/onnx-data.proto onnx/onnx-operators-ml.proto)
foreach(proto IN LISTS protos)
  file(READ ${onnx}/../${proto} text)
  string(REPLACE "\npackage onnx;" "\npackage sluice_onnx;" text "${text}")
  file(CONFIGURE OUTPUT ${generated}/${proto} CONTENT "@text@" @ONLY)
  string(REPLACE .proto .pb stem ${generated}/${proto})
  list(APPEND sources ${stem}.cc ${stem}.h)
endforeach()
list(TRANSFORM protos PREPEND ${generated}/)
add_custom_command(OUTPUT ${sources} DEPENDS ${protos} COMMENT "Generating ONNX's schema" VERBATIM
  COMMAND protobuf::protoc --proto_path=${generated} --cpp_out=${generated} ${protos})

string(REGEX MATCH "onnx-(([0-9]+)\\.([0-9]+)\\.([0-9]+))[^/]*$" release "${release}")
set(ONNX_VERSION ${CMAKE_MATCH_1})
set(ONNX_VERSION_MAJOR ${CMAKE_MATCH_2})
set(ONNX_VERSION_MINOR ${CMAKE_MATCH_3})
set(ONNX_VERSION_PATCH ${CMAKE_MATCH_4})
configure_file(${onnx}/common/version.h.in ${generated}/onnx/common/version.h @ONLY)
# The package's neighbours must stay off the include path.
file(MAKE_DIRECTORY ${generated}/package)
file(CREATE_LINK ${onnx} ${generated}/package/onnx SYMBOLIC COPY_ON_ERROR)

file(GLOB_RECURSE definitions ${onnx}/*.cc)
list(FILTER definitions EXCLUDE REGEX "/cpp2py_export.cc$")
add_library(SluiceONNXStandard STATIC ${sources} ${definitions})
target_include_directories(SluiceONNXStandard SYSTEM PUBLIC
  $<BUILD_INTERFACE:${generated}> $<BUILD_INTERFACE:${generated}/package>)
target_compile_definitions(SluiceONNXStandard PUBLIC
  ONNX_ML ONNX_NAMESPACE=sluice_onnx ONNX_USE_LITE_PROTO __ONNX_NO_DOC_STRINGS)
target_link_libraries(SluiceONNXStandard PUBLIC protobuf::libprotobuf-lite)
# This code runs once for each compile, and takes minutes to optimize fully.
target_compile_options(SluiceONNXStandard PRIVATE -w -O1)
set_target_properties(SluiceONNXStandard PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
sluice_export_component(ONNXStandard Protobuf)
