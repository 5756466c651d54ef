// Packs a module's functions, executables and constants into an artifact.

#include "FunctionEncoder.h"
#include "Names.h"
#include "Scalars.h"

#include "sluice/Dialect/Dialect.h"
#include "sluice/Host/Passes.h"

#include "mlir/IR/AsmState.h"

namespace sluice {
#define GEN_PASS_DEF_SERIALIZEARTIFACT
#include "sluice/Host/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using format::Element;
using format::Operator;

/// Leaves the rest of the metadata room under the limit of a FlatBuffer.
static constexpr uint64_t kMaxBinaryBytes = 1 << 30;

template <typename T>
static T &append(std::vector<std::unique_ptr<T>> &list) {
  return *list.emplace_back(std::make_unique<T>());
}

static std::vector<std::string> toStrings(ArrayAttr strings) {
  std::vector<std::string> result;
  if (strings)
    for (StringRef string : strings.getAsValueRange<StringAttr>())
      result.push_back(string.str());
  return result;
}

//===----------------------------------------------------------------------===//
// Signatures
//===----------------------------------------------------------------------===//

static std::optional<Element> getElement(Type type) {
  if (type.isIndex())
    return Element::I64;
  if (type.isSignedInteger())
    type = IntegerType::get(type.getContext(), type.getIntOrFloatBitWidth());
  std::string name;
  llvm::raw_string_ostream(name) << type;
  for (Element element : format::EnumValuesElement())
    if (name == format::nameOf(element))
      return element;
  return std::nullopt;
}

/// Fails if the format has no such element.
static LogicalResult describeType(Type type, format::TensorT &tensor) {
  std::optional<Element> element = getElement(getElementTypeOrSelf(type));
  if (!element)
    return failure();
  tensor.element = *element;
  if (auto shaped = dyn_cast<RankedTensorType>(type))
    for (int64_t size : shaped.getShape())
      tensor.shape.push_back(ShapedType::isDynamic(size) ? format::kDynamic
                                                         : size);
  return success();
}

/// `position` is that of the first type, for `getNames`.
static LogicalResult
describeTypes(func::FuncOp function, TypeRange types, unsigned position,
              std::vector<std::unique_ptr<format::TensorT>> &tensors) {
  for (Type type : types) {
    format::TensorT &tensor = append(tensors);
    if (failed(describeType(type, tensor)))
      return emitError(function.getLoc())
             << "a public function cannot take or return " << type;
    if (tensor.shape.size() > format::kMaxRank)
      return emitError(function.getLoc())
             << "an argument or a result may have a rank of at most "
             << format::kMaxRank;
    host::Names names = host::getNames(function, position++);
    tensor.name = names.name;
    for (StringRef size : names.sizes)
      tensor.size_names.push_back(size.str());
  }
  return success();
}

static LogicalResult describeVariable(host::VariableOp op,
                                      const host::ConstantPool &pool,
                                      format::VariableT &variable) {
  auto type = cast<RankedTensorType>(op.getType());
  variable.type = std::make_unique<format::TensorT>();
  if (failed(describeType(type, *variable.type)))
    return emitError(op.getLoc()) << "a variable cannot have the type " << type;
  variable.type->name = op.getSymName();
  variable.constant = pool.positions.at(op.getInitial());
  for (auto [declared, size] :
       llvm::zip(type.getShape(), op.getInitial().getShapedType().getShape()))
    if (ShapedType::isDynamic(declared))
      variable.sizes.push_back(size);
  return success();
}

static LogicalResult describeFunction(func::FuncOp function,
                                      format::SignatureT &signature) {
  auto *dialect = function.getContext()->getLoadedDialect<host::HostDialect>();
  TypeAttr attr = dialect->getSignatureAttrHelper().getAttr(function);
  auto type = attr ? dyn_cast<FunctionType>(attr.getValue()) : nullptr;
  if (!type || function.isExternal())
    return emitError(function.getLoc())
           << "function '" << function.getName()
           << "' has not been through 'sluice-bufferize-host'";
  signature.name = function.getName();
  if (failed(describeTypes(function, type.getInputs(), 0, signature.inputs)))
    return failure();
  return describeTypes(function, type.getResults(), type.getNumInputs(),
                       signature.results);
}

//===----------------------------------------------------------------------===//
// Variants
//===----------------------------------------------------------------------===//

static Operator getOperator(AffineExprKind kind) {
  switch (kind) {
  case AffineExprKind::Add:
    return Operator::Add;
  case AffineExprKind::Mul:
    return Operator::Multiply;
  case AffineExprKind::FloorDiv:
    return Operator::FloorDivide;
  case AffineExprKind::CeilDiv:
    return Operator::CeilDivide;
  default:
    return Operator::Modulo;
  }
}

/// Appends the map's results, and then `absent` until there are `count`.
static void appendFormulas(std::optional<AffineMap> map, unsigned count,
                           int64_t absent, std::vector<format::Term> &terms) {
  ArrayRef<AffineExpr> results;
  if (map)
    results = map->getResults();
  for (AffineExpr formula : results) {
    // The walk is in postfix order.
    formula.walk([&](AffineExpr part) {
      if (auto constant = dyn_cast<AffineConstantExpr>(part))
        terms.emplace_back(constant.getValue(), Operator::Literal);
      else if (auto symbol = dyn_cast<AffineSymbolExpr>(part))
        terms.emplace_back(symbol.getPosition(), Operator::Scalar);
      else
        terms.emplace_back(0, getOperator(part.getKind()));
    });
  }
  terms.insert(terms.end(), count - results.size(),
               {absent, Operator::Literal});
}

static LogicalResult describeVariant(VariantOp op, host::ProgramTables &tables,
                                     format::VariantT &variant) {
  if (!op.getBinary())
    return emitError(op.getLoc()) << "variant '" << op.getSymName()
                                  << "' has not been linked into a binary";
  variant.name = op.getSymName();
  variant.driver = *op.getDriver();
  variant.format = *op.getFormat();
  variant.features = toStrings(op.getFeaturesAttr());
  variant.binary.assign(op.getBinary()->begin(), op.getBinary()->end());

  DenseMap<Attribute, uint32_t> ordinals;
  for (auto kernelOp : op.getContent().getOps<KernelOp>()) {
    auto path = SymbolRefAttr::get(
        op.getParentOp().getSymNameAttr(),
        {FlatSymbolRefAttr::get(op), FlatSymbolRefAttr::get(kernelOp)});
    ordinals[path] = variant.kernels.size();
    format::KernelT &kernel = append(variant.kernels);
    kernel.name = kernelOp.getSymName();
    kernel.messages = toStrings(kernelOp.getMessagesAttr());
    appendFormulas(kernelOp.getGrid(), 3, 1, kernel.launch);
    appendFormulas(kernelOp.getScratch(), 1, 0, kernel.launch);
    if (kernelOp.getTemporary())
      appendFormulas(kernelOp.getTemporary(), 1, 0, kernel.temporary);
  }

  DenseMap<uint32_t, uint32_t> followers;
  for (auto [key, dispatch] : tables.entries) {
    SmallVector<uint32_t> schedule;
    for (Attribute entry : dispatch.getEntries())
      if (auto known = ordinals.find(entry); known != ordinals.end())
        schedule.push_back(known->second);
    if (schedule.empty())
      return emitError(dispatch.getLoc())
             << "a dispatch must name one entry point of variant '"
             << op.getSymName() << "', or a schedule of them";
    variant.entries.push_back(schedule.front());
    schedule.push_back(0);
    for (auto [own, next] : llvm::zip(schedule, llvm::drop_begin(schedule))) {
      if ((&next != &schedule.back() && next <= own) ||
          followers.try_emplace(own, next).first->second != next)
        return emitError(dispatch.getLoc())
               << "a schedule must keep the order of the kernels in variant '"
               << op.getSymName() << "', and agree with every other";
      variant.kernels[own]->next = next;
    }
  }
  return success();
}

static LogicalResult describeVariants(ModuleOp module,
                                      host::ProgramTables &tables,
                                      format::ProgramT &program) {
  auto executables = llvm::to_vector(module.getOps<ExecutableOp>());
  if (executables.size() > 1)
    return emitError(executables[1].getLoc(),
                     "the executables have not been linked into one");
  for (ExecutableOp executable : executables)
    for (auto variant : executable.getContent().getOps<VariantOp>())
      if (failed(describeVariant(variant, tables, append(program.variants))))
        return failure();
  if (program.variants.empty() && !tables.entries.empty())
    return emitError(tables.entries.front().second.getLoc(),
                     "this dispatch has no executable");
  return success();
}

//===----------------------------------------------------------------------===//
// The artifact
//===----------------------------------------------------------------------===//

static LogicalResult describeProgram(ModuleOp module,
                                     const host::ConstantPool &pool,
                                     format::ArtifactT &artifact) {
  format::ProgramT &program = append(artifact.programs);
  artifact.signatures.clear();
  artifact.variables.clear();
  host::ProgramTables tables(pool);
  for (auto variable : module.getOps<host::VariableOp>()) {
    tables.variables[variable.getSymName()] = artifact.variables.size();
    if (failed(describeVariable(variable, pool, append(artifact.variables))))
      return failure();
  }
  for (Operation &op : module.getOps()) {
    if (isa<ExecutableOp, host::VariableOp>(op))
      continue;
    auto function = dyn_cast<func::FuncOp>(op);
    if (!function)
      return emitError(op.getLoc())
             << "an artifact cannot hold '" << op.getName() << "'";
    if (!function.isPublic())
      continue;
    if (failed(describeFunction(function, append(artifact.signatures))) ||
        !program.functions.emplace_back(encodeFunction(function, tables)))
      return failure();
  }
  program.sites = std::move(tables.sites);
  program.entry_count = tables.entries.size();
  return describeVariants(module, tables, program);
}

/// What callers see of a program.
static SmallVector<std::pair<StringAttr, TypeAttr>>
getExports(ModuleOp module) {
  auto *dialect = module.getContext()->getLoadedDialect<host::HostDialect>();
  SmallVector<std::pair<StringAttr, TypeAttr>> exports;
  for (auto function : module.getOps<func::FuncOp>())
    if (function.isPublic())
      exports.emplace_back(function.getSymNameAttr(),
                           dialect->getSignatureAttrHelper().getAttr(function));
  for (auto variable : module.getOps<host::VariableOp>())
    exports.emplace_back(variable.getSymNameAttr(), variable.getTypeAttr());
  return exports;
}

/// The module is one program, or holds nothing but programs.
static LogicalResult describeModule(ModuleOp module,
                                    const host::ConstantPool &pool,
                                    format::ArtifactT &artifact) {
  artifact.constants = pool.constants;
  auto programs = llvm::to_vector(module.getOps<ModuleOp>());
  if (programs.empty() ||
      programs.size() != module.getBody()->getOperations().size())
    programs = {module};
  for (ModuleOp program : programs) {
    if (failed(describeProgram(program, pool, artifact)))
      return failure();
    if (getExports(program) != getExports(programs.front()))
      return emitError(program.getLoc(),
                       "the targets' programs export different functions");
  }
  uint64_t bytes = 0;
  for (const auto &program : artifact.programs)
    for (const auto &variant : program->variants)
      bytes += variant->binary.size();
  if (bytes > kMaxBinaryBytes)
    return emitError(module.getLoc(), "an artifact may hold 1 GiB of code");
  return success();
}

/// The header as a resource. Fails if a runtime would refuse it.
static FailureOr<ElementsAttr> packHeader(ModuleOp module,
                                          const format::ArtifactT &artifact,
                                          uint64_t weightsSize) {
  std::vector<uint8_t> header = format::writeHeader(artifact, weightsSize);
  if (const char *flaw = format::findFlaw(
          *format::GetArtifact(header.data() + sizeof(format::Preamble)),
          weightsSize))
    return emitError(module.getLoc())
           << "the artifact would be malformed: " << flaw;
  auto type = RankedTensorType::get(int64_t(header.size()),
                                    IntegerType::get(module.getContext(), 8));
  return ElementsAttr(DenseResourceElementsAttr::get(
      type, "sluice_artifact",
      HeapAsmResourceBlob::allocateAndCopyInferAlign(ArrayRef(header))));
}

namespace {
struct SerializeArtifact
    : sluice::impl::SerializeArtifactBase<SerializeArtifact> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    FailureOr<host::ConstantPool> pool = host::ConstantPool::build(module);
    format::ArtifactT artifact;
    if (failed(pool) || failed(describeModule(module, *pool, artifact)))
      return signalPassFailure();
    FailureOr<ElementsAttr> header =
        packHeader(module, artifact, pool->weightsSize);
    if (failed(header))
      return signalPassFailure();

    module.getBody()->clear();
    auto builder = OpBuilder::atBlockEnd(module.getBody());
    host::ArtifactOp::create(builder, module.getLoc(), *header,
                             builder.getArrayAttr(pool->weights));
  }
};
} // namespace
