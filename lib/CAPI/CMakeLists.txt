# Shared, so that its users link neither MLIR nor a C++ library, and so that other languages can load it.
sluice_add_library(CAPI SHARED C_INTERFACE
  SOURCES Compiler.cpp
  PRIVATE $<BUILD_INTERFACE:Sluice::Compiler> $<BUILD_INTERFACE:Sluice::Input>)
target_precompile_headers(SluiceCAPI REUSE_FROM SluicePrecompiled)
# The precompiled header was made without the macro that CMake defines for a shared library.
set_target_properties(SluiceCAPI PROPERTIES DEFINE_SYMBOL "")
