// Emits inline PTX.

#include "Kernel.h"

using namespace mlir;
using namespace sluice;

/// NVPTX's name for the registers that hold a type.
static const char *getRegisterClass(Type type) {
  if (type.isF32())
    return "f";
  if (type.isInteger(1))
    return "b";
  return type.isInteger(32) ? "r" : "l";
}

SmallVector<Value> cuda::Emitter::emitAssembly(const Twine &text,
                                               ValueRange arguments,
                                               TypeRange results, size_t tied) {
  std::string constraints;
  for (Type type : results)
    constraints += std::string("=") + getRegisterClass(type) + ",";
  for (auto [number, type] : llvm::enumerate(arguments.getTypes()))
    constraints +=
        (number < tied ? std::to_string(number) : getRegisterClass(type)) + ",";
  constraints += "~{memory}";

  SmallVector<Type> types(results);
  if (results.size() > 1)
    types = {LLVM::LLVMStructType::getLiteral(getContext(), types)};
  auto assembly = LLVM::InlineAsmOp::create(
      *this, types, arguments, text.str(), constraints,
      /*has_side_effects=*/true, /*is_align_stack=*/false,
      LLVM::TailCallKind::None, LLVM::AsmDialectAttr(), ArrayAttr());
  if (results.size() <= 1)
    return assembly.getResults();
  return llvm::map_to_vector(
      llvm::seq<int64_t>(results.size()), [&](int64_t number) -> Value {
        return LLVM::ExtractValueOp::create(*this, assembly.getRes(), number);
      });
}
