# A plugin needs only MLIR and LLVM, as the shared libraries that Sluice's tools use.
add_library(ExamplePlugin MODULE Plugin.cpp)
target_link_libraries(ExamplePlugin PRIVATE SluiceOptions SluiceUpstream)
set_target_properties(ExamplePlugin PROPERTIES PREFIX "")
