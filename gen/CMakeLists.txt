sluice_add_library(TableGen USES_MLIR
  SOURCES
    Cpp.cpp
    Driver.cpp
    EmitConfigs.cpp
    EmitInterfaces.cpp
    EmitReference.cpp
    EmitRegistration.cpp
    EmitSteps.cpp
    EmitTypedSteps.cpp
    LoadCodes.cpp
    LoadConfigs.cpp
    LoadContracts.cpp
    LoadPasses.cpp
    LoadPipelines.cpp
    Loader.cpp
    Parse.cpp
  PUBLIC
    Sluice::Model
)
target_include_directories(SluiceTableGen INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
# By its path: the CMake target would bring a second, static LLVMSupport.
target_link_libraries(SluiceTableGen PRIVATE $<TARGET_FILE:LLVMTableGen>)
