// ONNX's schema, and the data of its tensors.

#ifndef SLUICE_LIB_COMPILER_ONNX_PROTO_H
#define SLUICE_LIB_COMPILER_ONNX_PROTO_H

#include "Builder.h"

#include <onnx/onnx_pb.h>

namespace sluice::onnx {

namespace proto = ::sluice_onnx;

/// An empty tensor with the elements of a `TensorProto::DataType`. Refuses the
/// types that Sluice lacks.
Tensor getElementType(int64_t dataType, mlir::MLIRContext *context);
/// The reverse, for a tensor.
int getDataType(const Tensor &tensor);

/// The bytes that its shape and type take. Nothing for a type that Sluice
/// lacks.
std::optional<int64_t> measureData(const proto::TensorProto &tensor);
/// Moves data from the typed fields to `raw_data`, and checks its size.
void normalizeData(proto::TensorProto &tensor);

/// Stands in a tensor's `external_data`, once it is read, for its position
/// among the model's weights.
inline constexpr llvm::StringLiteral kWeightKey = "weight";

Tensor createConstant(Builder &b, proto::TensorProto tensor,
                      mlir::ArrayAttr weights);
Tensor createConstant(Builder &b, const proto::SparseTensorProto &tensor,
                      mlir::ArrayAttr weights);

} // namespace sluice::onnx

#endif // SLUICE_LIB_COMPILER_ONNX_PROTO_H
