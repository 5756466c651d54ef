sluice_add_tool(sluice-compile USES_MLIR SOURCES sluice-compile.cpp PRIVATE Sluice::Compiler Sluice::Tools)
