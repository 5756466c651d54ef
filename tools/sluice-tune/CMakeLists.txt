sluice_add_tool(sluice-tune USES_MLIR SOURCES sluice-tune.cpp
  PRIVATE Sluice::Compiler Sluice::RunSupport Sluice::Tools Sluice::Tuner)
