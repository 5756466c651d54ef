sluice_add_library(TableGen
  SOURCES
    AdaptContract.cpp
    Cpp.cpp
    Driver.cpp
    EmitConfigs.cpp
    EmitExpressions.cpp
    EmitInterfaces.cpp
    EmitReference.cpp
    EmitRegistration.cpp
    EmitSteps.cpp
    EmitTargetDecls.cpp
    EmitTypedSteps.cpp
    ExprCompiler.cpp
    Hints.cpp
    LoadCodes.cpp
    LoadConfigs.cpp
    LoadContracts.cpp
    LoadExpressions.cpp
    LoadPasses.cpp
    LoadSteps.cpp
    LoadTargets.cpp
    Loader.cpp
    Parse.cpp
    Standalone/Builders.cpp
    Standalone/Check.cpp
    Standalone/EmitAttributes.cpp
    Standalone/EmitPipelines.cpp
    Standalone/Expressions.cpp
    Standalone/Strategies.cpp
    Standalone/Units.cpp
    Standalone/Validation.cpp
  PUBLIC
    Sluice::Model
)
get_target_property(parser SluiceUpstream SLUICE_TABLEGEN_PARSER)
target_link_libraries(SluiceTableGen PRIVATE $<BUILD_INTERFACE:${parser}>)

# --gen-pipelines copies from these headers into its output.
set(texts "")
foreach(header IN ITEMS
    gen/Standalone/Copied/Building.h
    gen/Standalone/Copied/Checking.h
    gen/Standalone/Copied/Selection.h
    include/sluice/Plan/Expr/Functions.h
    lib/Language/Config/Attributes.h
    lib/Language/Runner/SelectPipeline.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${header})
  file(READ ${PROJECT_SOURCE_DIR}/${header} text)
  cmake_path(GET header STEM name)
  string(APPEND texts "static constexpr const char *k${name} = R\"copied(${text})copied\";\n")
endforeach()
file(CONFIGURE OUTPUT copied/Copied.inc CONTENT "@texts@" @ONLY)
set_property(SOURCE Standalone/EmitPipelines.cpp PROPERTY INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/copied)
