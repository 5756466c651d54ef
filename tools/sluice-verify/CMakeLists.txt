sluice_add_tool(sluice-verify USES_MLIR SOURCES sluice-verify.cpp PRIVATE Sluice::Compiler Sluice::Tools)
sluice_verify_after_linking(sluice-verify)
