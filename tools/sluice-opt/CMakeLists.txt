sluice_add_tool(sluice-opt USES_MLIR SOURCES sluice-opt.cpp PRIVATE Sluice::Compiler Sluice::Tools)
