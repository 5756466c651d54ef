# All that sluice-run does, as the library call run::runSession.
sluice_add_library(RunSupport
  SOURCES Bindings.cpp Npy.cpp Options.cpp Outputs.cpp Probes.cpp Reports.cpp Session.cpp
  PUBLIC Sluice::Runtime Sluice::Serialization)
target_include_directories(SluiceRunSupport INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
sluice_make_lean(SluiceRunSupport)
