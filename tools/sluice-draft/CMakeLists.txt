sluice_add_tool(sluice-draft USES_MLIR SOURCES sluice-draft.cpp PRIVATE Sluice::Compiler Sluice::Tools)
