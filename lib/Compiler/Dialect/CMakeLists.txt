sluice_mlir_tablegen(SluiceDialectGen Dialect/Ops.td
  Dialect/Dialect.h.inc "-gen-dialect-decls -dialect=sluice"
  Dialect/Dialect.cpp.inc "-gen-dialect-defs -dialect=sluice"
  Dialect/Attributes.h.inc "-gen-attrdef-decls -attrdefs-dialect=sluice"
  Dialect/Attributes.cpp.inc "-gen-attrdef-defs -attrdefs-dialect=sluice"
  Dialect/Ops.h.inc "-gen-op-decls"
  Dialect/Ops.cpp.inc "-gen-op-defs")

sluice_tablegen(SluiceConfigInterfacesGen
  SOURCE ${PROJECT_SOURCE_DIR}/td/Sluice/Tensor/LoweringConfig.td
  OUTPUT ${PROJECT_BINARY_DIR}/include/sluice/Dialect/ConfigInterfaces.h.inc
  FLAGS --gen-interfaces)

sluice_add_options(Dialect Tensor/Options.td Dialect)

sluice_add_library(Dialect USES_MLIR
  SOURCES Dialect.cpp InputOps.cpp LoweringConfig.cpp Ops.cpp UpdateOp.cpp
  PUBLIC Sluice::Config
  DEPENDS SluiceDialectGen SluiceConfigInterfacesGen SluiceDialectOptionsGen)
