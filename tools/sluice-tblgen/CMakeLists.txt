# It starts for each --td file, and loading libLLVM would take half as long as parsing that. So it names Sluice's
# archives by their files, which do not bring that library, and links the little that it needs of LLVM statically.
set(own SluiceTableGen SluiceModel SluiceSupport SluiceLocation)
list(TRANSFORM own REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
sluice_add_tool(sluice-tblgen SOURCES sluice-tblgen.cpp PRIVATE ${archives} LLVMTableGen DEPENDS ${own})
target_include_directories(sluice-tblgen SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
target_compile_features(sluice-tblgen PRIVATE cxx_std_20)
target_link_options(sluice-tblgen PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
