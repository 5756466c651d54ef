// Lowering configs: the tile and vector sizes that an op carries.

#ifndef SLUICE_DIALECT_LOWERINGCONFIG_H
#define SLUICE_DIALECT_LOWERINGCONFIG_H

#include "sluice/Config/ConfigAttr.h"
#include "sluice/Dialect/ConfigInterfaces.h.inc"

namespace sluice {

/// Every config that is written `#sluice.name<...>`.
class ConfigAttr : public ConfigAttrBase<ConfigAttr> {
public:
  using ConfigAttrBase::ConfigAttrBase;
  static constexpr llvm::StringLiteral name = "sluice.config";
};

/// The discardable attribute that holds an op's config.
inline constexpr llvm::StringLiteral kLoweringConfigName = "lowering_config";

/// The op's config, or null.
LoweringConfigAttrInterface getLoweringConfig(mlir::Operation *op);

/// Sets the op's config, or removes it if `config` is null.
void setLoweringConfig(mlir::Operation *op, mlir::Attribute config);

/// A declared config with each of its lists of tile sizes mapped. Any other
/// attribute is returned as it is.
mlir::Attribute mapTileFields(mlir::Attribute config,
                              llvm::function_ref<llvm::SmallVector<int64_t>(
                                  TilingLevel, llvm::ArrayRef<int64_t>)>
                                  map);

} // namespace sluice

#endif // SLUICE_DIALECT_LOWERINGCONFIG_H
