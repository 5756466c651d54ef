# Each target registers itself. These two register what all share, and whatever else Builtin.td includes.
set(td ${PROJECT_SOURCE_DIR}/td/Sluice)
sluice_tablegen(SluiceSharedModelGen SOURCE ${td}/Pipelines/Sharing.td OUTPUT SharedModel.cpp.inc
  FLAGS --gen-registration --name=Shared)
list(TRANSFORM SLUICE_TARGETS REPLACE "(.+)" "--base=${td}/Targets/\\1.td" OUTPUT_VARIABLE bases)
sluice_tablegen(SluiceBuiltinModelGen SOURCE ${td}/Builtin.td OUTPUT BuiltinModel.cpp.inc
  FLAGS --gen-registration --name=Builtin --base=${td}/Pipelines/Sharing.td ${bases})
sluice_tablegen(SluiceBuiltinConfigsGen
  SOURCE ${PROJECT_SOURCE_DIR}/td/Sluice/Builtin.td
  OUTPUT ${PROJECT_BINARY_DIR}/include/sluice/Compiler/Configs.h.inc
  FLAGS --gen-configs)

sluice_tablegen(SluiceTypedStepsGen
  SOURCE ${PROJECT_SOURCE_DIR}/td/Sluice/Sluice.td
  OUTPUT ${PROJECT_BINARY_DIR}/include/sluice/Compiler/Steps.h.inc
  FLAGS --gen-typed-steps)

# The table of the targets that are switched on.
set(includes "")
set(rows "")
foreach(target IN LISTS SLUICE_TARGETS)
  string(TOLOWER ${target} name)
  string(APPEND includes "#include \"sluice/Target/${target}/Registration.h\"\n")
  string(APPEND rows "  {\"${name}\", sluice::register${target}TargetPasses, sluice::register${target}TargetHooks},\n")
endforeach()
file(CONFIGURE OUTPUT BuiltinTargets.cpp.inc
  CONTENT "${includes}\nstatic constexpr BuiltinTarget kBuiltinTargets[] = {\n${rows}};\n")
list(TRANSFORM SLUICE_TARGETS PREPEND Sluice:: OUTPUT_VARIABLE targets)

sluice_add_library(Compiler USES_MLIR
  SOURCES
    Bisect.cpp
    Compile.cpp
    Cursors.cpp
    DumpKernels.cpp
    Inputs.cpp
    Plugins.cpp
    Registration.cpp
    Session.cpp
    SharedModel.cpp
  PUBLIC
    Sluice::Runner
  PRIVATE
    Sluice::Codegen
    Sluice::Dialect
    Sluice::Dispatch
    Sluice::Host
    Sluice::Instrument
    Sluice::LLVMTarget
    Sluice::Math
    Sluice::Input
    Sluice::Strategy
    ${targets}
  DEPENDS
    SluiceBuiltinConfigsGen
    SluiceBuiltinModelGen
    SluiceSharedModelGen
    SluiceTypedStepsGen
)
target_include_directories(SluiceCompiler PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
if(TARGET SluiceGPU)
  set_property(SOURCE Registration.cpp APPEND PROPERTY COMPILE_DEFINITIONS SLUICE_WITH_GPU)
endif()
if(SLUICE_WITH_ONNX)
  target_link_libraries(SluiceCompiler PRIVATE Sluice::ONNX)
  set_property(SOURCE Registration.cpp APPEND PROPERTY COMPILE_DEFINITIONS SLUICE_WITH_ONNX)
endif()
