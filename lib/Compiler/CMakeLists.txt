sluice_tablegen(SluiceBuiltinModelGen
  SOURCE ${PROJECT_SOURCE_DIR}/td/Sluice/Builtin.td
  OUTPUT BuiltinModel.cpp.inc
  FLAGS --gen-registration --name=Builtin
  DEPENDS SluiceSluiceStepsGen)
sluice_tablegen(SluiceBuiltinConfigsGen
  SOURCE ${PROJECT_SOURCE_DIR}/td/Sluice/Builtin.td
  OUTPUT ${PROJECT_BINARY_DIR}/include/sluice/Compiler/Configs.h.inc
  FLAGS --gen-configs
  DEPENDS SluiceSluiceStepsGen)

sluice_tablegen(SluiceTypedStepsGen
  SOURCE ${PROJECT_SOURCE_DIR}/td/Sluice/Sluice.td
  OUTPUT ${PROJECT_BINARY_DIR}/include/sluice/Compiler/Steps.h.inc
  FLAGS --gen-typed-steps
  DEPENDS SluiceSluiceStepsGen)

sluice_add_library(Compiler USES_MLIR
  SOURCES
    Bisect.cpp
    Compile.cpp
    Cursors.cpp
    DumpKernels.cpp
    Registration.cpp
    Session.cpp
  PUBLIC
    Sluice::Runner
  PRIVATE
    Sluice::CPU
    Sluice::Codegen
    Sluice::Dialect
    Sluice::Dispatch
    Sluice::GPU
    Sluice::Vulkan
    Sluice::Host
    Sluice::Instrument
    Sluice::LLVM
    Sluice::Math
    Sluice::Input
    Sluice::Strategy
    Sluice::VM
  DEPENDS
    SluiceBuiltinConfigsGen
    SluiceBuiltinModelGen
    SluiceTypedStepsGen
)
target_include_directories(SluiceCompiler PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
