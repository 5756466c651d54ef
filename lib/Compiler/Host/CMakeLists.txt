sluice_mlir_tablegen(SluiceHostDialectGen Dialect/HostOps.td
  Host/Dialect.h.inc "-gen-dialect-decls -dialect=sluice_host"
  Host/Dialect.cpp.inc "-gen-dialect-defs -dialect=sluice_host"
  Host/Types.h.inc "-gen-typedef-decls"
  Host/Types.cpp.inc "-gen-typedef-defs"
  Host/Ops.h.inc "-gen-op-decls"
  Host/Ops.cpp.inc "-gen-op-defs")
sluice_add_passes(Host Passes/Host.td Host)

sluice_add_library(Host USES_MLIR
  SOURCES
    Artifact.cpp
    BufferizeHost.cpp
    ConstantPool.cpp
    ConvertSCFToCF.cpp
    DeclareVariables.cpp
    Dialect.cpp
    DropVariables.cpp
    ElideCopies.cpp
    FunctionEncoder.cpp
    GuardLoops.cpp
    LiveRange.cpp
    Names.cpp
    PartsBuilder.cpp
    PlanBuffers.cpp
    Scalars.cpp
    SerializeArtifact.cpp
    WrapHostScalars.cpp
  PRIVATE
    Sluice::Dialect
    Sluice::Serialization
    Sluice::Analysis
  DEPENDS SluiceHostDialectGen SluiceHostPassesGen
)
