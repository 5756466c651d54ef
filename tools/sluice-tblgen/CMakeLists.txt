sluice_add_tool(sluice-tblgen USES_MLIR SOURCES sluice-tblgen.cpp PRIVATE Sluice::TableGen)
# It starts for each --td file, and uses nothing of libMLIR.
target_link_options(sluice-tblgen PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
