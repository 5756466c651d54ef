sluice_add_library(Runner USES_MLIR
  SOURCES
    Failures.cpp
    LinkedHooks.cpp
    Output.cpp
    PlanJSON.cpp
    Planning.cpp
    Project.cpp
    Runner.cpp
    SelectPipeline.cpp
    Verify.cpp
  PUBLIC
    Sluice::Config
    Sluice::Model
)
