# Flags and main functions, for Sluice's tools and for those of other projects.
sluice_add_library(Tools USES_MLIR
  SOURCES DraftMain.cpp OptMain.cpp PlanFlags.cpp TraceFlags.cpp VerifyMain.cpp
  PUBLIC Sluice::Runner)
