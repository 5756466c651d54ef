# Shared, so that its users link neither MLIR nor a C++ library, and so that other languages can load it.
sluice_add_library(CAPI SHARED C_INTERFACE
  SOURCES Compiler.cpp
  PRIVATE $<BUILD_INTERFACE:Sluice::Compiler>)
target_precompile_headers(SluiceCAPI REUSE_FROM SluicePrecompiled)
# The precompiled header was made without the macro that CMake defines for a shared library.
set_target_properties(SluiceCAPI PROPERTIES DEFINE_SYMBOL "")

# Its copies of lld and of LLVM's templates must not stand in for those of another LLVM in the process.
target_link_options(SluiceCAPI PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
set_target_properties(SluiceCAPI PROPERTIES SOVERSION 1 LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
