add_library(FaultyPlugin MODULE Faulty.cpp)
target_link_libraries(FaultyPlugin PRIVATE SluiceOptions SluiceUpstream)
set_target_properties(FaultyPlugin PROPERTIES PREFIX "")
