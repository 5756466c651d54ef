# The native part of the wheel. It is installed into the package's folder, with the layout of any other installation,
# by which the compiler finds sluice-tblgen and the .td files.

set(in_wheel COMPONENT wheel EXCLUDE_FROM_ALL)
set(commands sluice-run)
set(binaries SluicePythonRuntime sluice-run)

if(SLUICE_BUILD_COMPILER)
  # One copy of LLVM serves the C API and these tools: their `main` functions are in its library, under other names.
  foreach(tool IN ITEMS compile draft opt tune verify)
    add_library(SluiceWheelMain-${tool} OBJECT ${PROJECT_SOURCE_DIR}/tools/sluice-${tool}/sluice-${tool}.cpp)
    get_target_property(links sluice-${tool} LINK_LIBRARIES)
    target_link_libraries(SluiceWheelMain-${tool} PRIVATE ${links})
    target_compile_definitions(SluiceWheelMain-${tool} PRIVATE main=sluice_main_${tool})
    target_link_libraries(SluiceCAPI PRIVATE $<BUILD_INTERFACE:SluiceWheelMain-${tool}>)

    add_executable(SluiceWheelTool-${tool} Tool.cpp)
    target_compile_definitions(SluiceWheelTool-${tool} PRIVATE toolMain=sluice_main_${tool})
    target_link_libraries(SluiceWheelTool-${tool} PRIVATE SluiceOptions SluiceCAPI)
    set_target_properties(SluiceWheelTool-${tool} PROPERTIES
      OUTPUT_NAME sluice-${tool} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    list(APPEND commands sluice-${tool})
    list(APPEND binaries SluiceWheelTool-${tool})
  endforeach()
  # This replaces the library's own list of exports.
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
  set_target_properties(SluiceCAPI PROPERTIES
    LINK_OPTIONS "LINKER:--version-script=${exports},-z,defs" LINK_DEPENDS ${exports})
  list(APPEND commands sluice-tblgen)
  list(APPEND binaries SluiceCAPI sluice-tblgen)

  set(folders ${MLIR_INCLUDE_DIRS})
  list(TRANSFORM folders APPEND /mlir)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/td/Sluice ${PROJECT_BINARY_DIR}/td/Sluice ${folders}
    DESTINATION share/sluice/td ${in_wheel} FILES_MATCHING PATTERN "*.td")
endif()

# lld links LLVM several times faster than the system's linker.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=lld-22 SLUICE_HAS_LLD)
foreach(binary IN LISTS binaries)
  # LLVM's package names libraries that Sluice never calls, such as z3. The old tag, RPATH, also holds for what the
  # bundled libraries need.
  target_link_options(${binary} PRIVATE
    LINKER:--gc-sections,--as-needed,--disable-new-dtags $<$<BOOL:${SLUICE_HAS_LLD}>:-fuse-ld=lld-22>)
endforeach()
set_target_properties(${binaries} PROPERTIES INSTALL_RPATH $ORIGIN/../lib INSTALL_RPATH_USE_LINK_PATH FALSE)
install(TARGETS ${binaries} LIBRARY DESTINATION lib ${in_wheel} NAMELINK_SKIP RUNTIME DESTINATION bin ${in_wheel})
if(SLUICE_BUILD_COMPILER)
  install(SCRIPT Bundle.cmake ${in_wheel})
endif()

string(REPLACE - _ distribution ${SKBUILD_PROJECT_NAME})
file(CONFIGURE OUTPUT Metadata.cpp
  CONTENT "extern const char kMetadataFolder[] = \"${distribution}-${SKBUILD_PROJECT_VERSION}.dist-info\";\n")
add_executable(SluiceWheelCommand Command.cpp ${CMAKE_CURRENT_BINARY_DIR}/Metadata.cpp)
target_link_libraries(SluiceWheelCommand PRIVATE SluiceOptions)
target_link_options(SluiceWheelCommand PRIVATE LINKER:--as-needed)
foreach(command IN LISTS commands)
  install(PROGRAMS $<TARGET_FILE:SluiceWheelCommand> DESTINATION ${SKBUILD_SCRIPTS_DIR} RENAME ${command} ${in_wheel})
endforeach()

add_custom_target(SluiceWheel)
add_dependencies(SluiceWheel ${binaries} SluiceWheelCommand)
