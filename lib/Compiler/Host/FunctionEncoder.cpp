// Gives each value a register, emits the instructions of each op, and releases
// each buffer after its last use.

#include "FunctionEncoder.h"
#include "LiveRange.h"
#include "Names.h"
#include "Scalars.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::host;
using format::Head;
using format::Opcode;

/// Only the file's name, so that an artifact does not depend on its folder.
static std::string describe(Location loc) {
  auto place = loc->findInstanceOf<FileLineColLoc>();
  if (!place)
    return "";
  // A node of a model has a name, and no line.
  if (auto node = loc->findInstanceOf<NameLoc>(); node && place.getLine() == 0)
    return ("'" + node.getName().getValue() + "'").str();
  return (llvm::sys::path::filename(place.getFilename()) + ":" +
          Twine(place.getLine()) + ":" + Twine(place.getColumn()))
      .str();
}

uint32_t ProgramTables::getSite(Location loc, StringRef message, StringRef left,
                                StringRef right) {
  auto [known, isNew] = sitePositions.try_emplace(
      {describe(loc), message.str(), left.str(), right.str()}, sites.size());
  if (isNew) {
    format::SiteT &site =
        *sites.emplace_back(std::make_unique<format::SiteT>());
    site.location = known->first[0];
    site.message = message;
    site.left = left;
    site.right = right;
  }
  return known->second;
}

uint32_t ProgramTables::getEntry(DispatchOp op) {
  auto known = entries.try_emplace(op.getEntries(), op).first;
  return known - entries.begin();
}

static bool isBuffer(Value value) { return isa<BufferType>(value.getType()); }

/// Whether a value may hold a reference to an allocation. An input does on a
/// device with memory of its own.
static bool isCounted(Value value) {
  return isBuffer(value) &&
         !isa_and_present<ConstantOp, SliceOp>(value.getDefiningOp());
}

/// The register's contents for a scalar constant.
static std::optional<int64_t> getLiteral(Value value) {
  Attribute constant;
  if (!getWidth(value.getType()) || !matchPattern(value, m_Constant(&constant)))
    return std::nullopt;
  if (auto integer = dyn_cast<IntegerAttr>(constant))
    return integer.getValue().getSExtValue();
  if (auto number = dyn_cast<FloatAttr>(constant))
    return number.getValue().bitcastToAPInt().getSExtValue();
  return std::nullopt;
}

/// An element type that a signature cannot name is passed as an integer of the
/// same width.
static format::Element getStoredElement(Type type) {
  using format::Element;
  std::string name;
  llvm::raw_string_ostream(name) << type;
  for (Element element : format::EnumValuesElement())
    if (name == format::nameOf(element))
      return element;
  Element first = type.isIndex() ? Element::I8 : Element::U8;
  return Element(unsigned(first) +
                 llvm::Log2_32(format::storageSize(getWidth(type))));
}

namespace {
class FunctionEncoder {
public:
  FunctionEncoder(func::FuncOp function, ProgramTables &tables)
      : function(function), tables(tables),
        inputSizes(describeInputSizes(function)) {}

  std::unique_ptr<format::FunctionT> run();

private:
  using Register = uint32_t;

  void assignRegisters();
  Register getRegister(Value value);
  Register getLiteralRegister(int64_t value);
  /// A register that holds nothing from one op to the next.
  Register getSpare(bool forBuffer, size_t position = 0);

  void emit(Head head, ArrayRef<uint32_t> operands);
  void emit(Opcode opcode, ArrayRef<uint32_t> operands) {
    emit(Head{opcode}, operands);
  }
  void emitList(ArrayRef<Value> values);
  void emitMove(bool ofBuffer, Register to, Register from);
  /// Emits code that is skipped unless the condition equals `holds`.
  void emitIf(Register condition, function_ref<void()> emitThen,
              bool holds = true);
  void findReleases(Value buffer);
  void emitReleases(ArrayRef<Register> buffers);
  /// Passes a successor its arguments, releases what it does not need, and
  /// jumps to it.
  void emitEdge(Operation *branch, unsigned successor);

  LogicalResult encode(Operation *op);
  void encodeScalar(Operation *op, Head head);
  void encodeSwitch(cf::SwitchOp op);
  /// A check of the op's two operands, which names those that are inputs'
  /// sizes.
  void encodeCheck(Operation *op, Head head, StringRef message);
  LogicalResult encodeAccess(Operation *op, StringRef variable);

  func::FuncOp function;
  ProgramTables &tables;
  DenseMap<Value, std::string> inputSizes;
  format::FunctionT result;

  DenseMap<Value, Register> registers;
  std::map<int64_t, Register> literalRegisters;
  Register firstSpareScalar = 0, firstSpareBuffer = 0;
  /// The buffers that die at an op, and on the way from one block to another.
  DenseMap<Operation *, SmallVector<Register, 2>> deadAfter;
  DenseMap<std::pair<Block *, Block *>, SmallVector<Register, 2>> deadOnEdge;
  DenseMap<Block *, uint32_t> blockStarts;
  /// The words that are to hold the start of a block.
  SmallVector<std::pair<size_t, Block *>> jumps;
};
} // namespace

void FunctionEncoder::assignRegisters() {
  // The entry block comes first, and so its arguments get the first registers.
  auto assign = [&](Value value) {
    if (!getLiteral(value))
      registers[value] = isBuffer(value) ? result.buffer_registers++
                                         : result.scalar_registers++;
    if (isCounted(value))
      findReleases(value);
  };
  unsigned spares = 1;
  for (Block &block : function) {
    llvm::for_each(block.getArguments(), assign);
    if (!block.isEntryBlock())
      spares = std::max(spares, block.getNumArguments());
    for (Operation &op : block)
      llvm::for_each(op.getResults(), assign);
  }
  firstSpareScalar = result.scalar_registers;
  firstSpareBuffer = result.buffer_registers;
  result.scalar_registers += spares;
  result.buffer_registers += spares;
}

uint32_t FunctionEncoder::getRegister(Value value) {
  auto known = registers.find(value);
  assert((known != registers.end() || getLiteral(value)) &&
         "registers must be assigned first");
  return known != registers.end() ? known->second
                                  : getLiteralRegister(*getLiteral(value));
}

uint32_t FunctionEncoder::getLiteralRegister(int64_t value) {
  auto [known, isNew] =
      literalRegisters.try_emplace(value, result.scalar_registers);
  if (isNew) {
    result.literals.push_back(value);
    ++result.scalar_registers;
  }
  return known->second;
}

uint32_t FunctionEncoder::getSpare(bool forBuffer, size_t position) {
  assert(firstSpareBuffer + position < result.buffer_registers &&
         "too few spare registers");
  return (forBuffer ? firstSpareBuffer : firstSpareScalar) + position;
}

void FunctionEncoder::emit(Head head, ArrayRef<uint32_t> operands) {
  result.code.push_back(head.encode());
  llvm::append_range(result.code, operands);
}

void FunctionEncoder::emitList(ArrayRef<Value> values) {
  result.code.push_back(values.size());
  for (Value value : values)
    result.code.push_back(getRegister(value));
}

void FunctionEncoder::emitMove(bool ofBuffer, Register to, Register from) {
  if (to != from)
    emit(ofBuffer ? Opcode::Share : Opcode::Move, {to, from});
}

void FunctionEncoder::emitIf(Register condition, function_ref<void()> emitThen,
                             bool holds) {
  emit(Opcode::Branch, {condition, 0, 0});
  size_t next = result.code.size();
  emitThen();
  result.code[next - (holds ? 2 : 1)] = next;
  result.code[next - (holds ? 1 : 2)] = result.code.size();
}

void FunctionEncoder::findReleases(Value buffer) {
  LiveRange range(buffer);
  for (Block *block : range.getBlocks()) {
    Operation *end = range.getEnd(block);
    if (!end)
      continue;
    if (!end->hasTrait<OpTrait::IsTerminator>()) {
      deadAfter[end].push_back(getRegister(buffer));
      continue;
    }
    // The register of a successor's own argument has been given a new value.
    for (Block *next : block->getSuccessors())
      if (!range.isLiveIn(next) &&
          !(isa<BlockArgument>(buffer) && buffer.getParentBlock() == next))
        deadOnEdge[{block, next}].push_back(getRegister(buffer));
  }
}

void FunctionEncoder::emitReleases(ArrayRef<Register> buffers) {
  for (Register buffer : buffers)
    emit(Opcode::Release, {buffer});
}

void FunctionEncoder::emitEdge(Operation *branch, unsigned successor) {
  Block *target = branch->getSuccessor(successor);
  OperandRange operands = cast<BranchOpInterface>(branch)
                              .getSuccessorOperands(successor)
                              .getForwardedOperands();
  auto isArgumentOfTarget = [&](Value value) {
    return isa<BlockArgument>(value) && value.getParentBlock() == target;
  };

  // A loop may pass its own arguments in another order, so read those first.
  SmallVector<Register> sources, dead;
  for (auto [position, operand] : llvm::enumerate(operands)) {
    sources.push_back(getRegister(operand));
    if (!isArgumentOfTarget(operand) ||
        operand == target->getArgument(position))
      continue;
    Register spare = getSpare(isBuffer(operand), position);
    emitMove(isBuffer(operand), spare, std::exchange(sources.back(), spare));
    if (isBuffer(operand))
      dead.push_back(spare);
  }
  for (auto [argument, source] : llvm::zip(target->getArguments(), sources))
    emitMove(isBuffer(argument), getRegister(argument), source);

  dead.append(deadOnEdge.lookup({branch->getBlock(), target}));
  for (BlockArgument argument : target->getArguments())
    if (isBuffer(argument) && argument.use_empty())
      dead.push_back(getRegister(argument));
  // A branch may name one block twice.
  llvm::sort(dead);
  emitReleases({dead.begin(), llvm::unique(dead)});

  emit(Opcode::Jump, {0});
  jumps.push_back({result.code.size() - 1, target});
}

void FunctionEncoder::encodeScalar(Operation *op, Head head) {
  SmallVector<uint32_t> operands = {getRegister(op->getResult(0))};
  for (Value operand : op->getOperands())
    operands.push_back(getRegister(operand));
  if (head.opcode == Opcode::CompareFloat) {
    auto type = cast<FloatType>(op->getOperand(0).getType());
    APInt infinity = APFloat::getInf(type.getFloatSemantics()).bitcastToAPInt();
    operands.push_back(getLiteralRegister(infinity.getSExtValue()));
  }
  if (StringRef(format::kOperands[size_t(head.opcode)]).ends_with("s"))
    operands.push_back(tables.getSite(op->getLoc()));
  emit(head, operands);
}

void FunctionEncoder::encodeSwitch(cf::SwitchOp op) {
  // Successor 0 is the default.
  for (unsigned successor = 1; successor < op->getNumSuccessors();
       ++successor) {
    APInt value = op.getCaseValuesAttr().getValues<APInt>()[successor - 1];
    Register matches = getSpare(/*forBuffer=*/false);
    emit({Opcode::CompareSigned, 64, format::Order::Equal},
         {matches, getRegister(op.getFlag()),
          getLiteralRegister(value.getSExtValue())});
    emitIf(matches, [&] { emitEdge(op, successor); });
  }
  emitEdge(op, 0);
}

void FunctionEncoder::encodeCheck(Operation *op, Head head, StringRef message) {
  auto describeSize = [&](Value value) {
    while (isa_and_present<arith::IndexCastOp, arith::IndexCastUIOp>(
               value.getDefiningOp()) &&
           getWidth(value.getType()) == 64)
      value = value.getDefiningOp()->getOperand(0);
    return inputSizes.lookup(value);
  };
  Value lhs = op->getOperand(0), rhs = op->getOperand(1);
  emit(head, {getRegister(lhs), getRegister(rhs),
              tables.getSite(op->getLoc(), message, describeSize(lhs),
                             describeSize(rhs))});
}

LogicalResult FunctionEncoder::encodeAccess(Operation *op, StringRef variable) {
  auto known = tables.variables.find(variable);
  if (known == tables.variables.end())
    return emitError(op->getLoc())
           << "the module declares no variable '" << variable << "'";
  if (auto share = dyn_cast<ShareVariableOp>(op)) {
    emit(Opcode::ShareVariable, {getRegister(share.getBuffer())});
    emitList(llvm::to_vector_of<Value>(share.getSizes()));
    result.code.push_back(known->second);
  } else if (auto store = dyn_cast<StoreVariableOp>(op)) {
    emit(Opcode::StoreVariable,
         {known->second, getRegister(store.getBuffer())});
    emitList(llvm::to_vector(store.getSizes()));
    result.code.push_back(tables.getSite(op->getLoc()));
  } else {
    emit(Opcode::DropVariable, {known->second});
  }
  return success();
}

LogicalResult FunctionEncoder::encode(Operation *op) {
  if (op->getNumResults() == 1 && getLiteral(op->getResult(0)))
    return success();
  if (std::optional<Head> head = getInstruction(op)) {
    encodeScalar(op, *head);
    return success();
  }

  auto reg = [&](Value value) { return getRegister(value); };
  auto site = [&](StringRef message = {}) {
    return tables.getSite(op->getLoc(), message);
  };
  auto access = [&](Opcode opcode, Value value, Value buffer, Value position) {
    emit({opcode, uint8_t(getWidth(value.getType()))},
         {reg(value), reg(buffer), reg(position), site()});
  };
  bool isKnown = true;
  LogicalResult encoded = success();
  TypeSwitch<Operation *>(op)
      .Case([&](ProductOp product) {
        emit(Opcode::Product, {reg(product)});
        emitList(llvm::to_vector(product.getFactors()));
        result.code.push_back(site());
      })
      .Case([&](CheckIndexOp check) {
        emit(Opcode::CheckIndex,
             {reg(check.getIndex()), reg(check.getSize()), site()});
      })
      .Case([&](CheckEqualOp check) {
        encodeCheck(op, {Opcode::CheckEqual}, check.getMessage());
      })
      .Case([&](CheckOrderOp check) {
        auto emitCheck = [&] {
          encodeCheck(op, getCheck(check.getPredicate()), check.getMessage());
        };
        if (Value unless = check.getUnless())
          emitIf(reg(unless), emitCheck, /*holds=*/false);
        else
          emitCheck();
      })
      .Case<ShareVariableOp, StoreVariableOp, DropVariableOp>([&](auto access) {
        encoded = encodeAccess(op, access.getVariable());
      })
      .Case([&](cf::AssertOp check) {
        emit(Opcode::Assert, {reg(check.getArg()), site(check.getMsg())});
      })
      .Case([&](ConstantOp constant) {
        emit(Opcode::Constant,
             {reg(constant), tables.pool.positions.at(constant.getValue())});
      })
      .Case([&](AllocOp alloc) {
        emit(Opcode::Allocate, {reg(alloc), reg(alloc.getSize()), site()});
      })
      .Case([&](SliceOp slice) {
        emit(Opcode::Slice, {reg(slice), getLiteralRegister(slice.getOffset()),
                             getLiteralRegister(slice.getSize())});
      })
      .Case([&](OwnOp own) {
        emit(Opcode::Share, {reg(own), reg(own.getSource())});
        // The source is released first, so that a buffer without an alias is
        // reused and not copied.
        SmallVectorImpl<Register> &dead = deadAfter[own];
        if (auto *source = llvm::find(dead, reg(own.getSource()));
            source != dead.end()) {
          emitReleases(*source);
          dead.erase(source);
        }
        emit(Opcode::Own, {reg(own), site()});
      })
      .Case([&](CopyOp copy) {
        emit(Opcode::Copy, {reg(copy.getTarget()), reg(copy.getSource())});
      })
      .Case([&](LoadOp load) {
        access(Opcode::Load, load, load.getBuffer(), load.getPosition());
      })
      .Case([&](StoreOp store) {
        access(Opcode::Store, store.getValue(), store.getBuffer(),
               store.getPosition());
      })
      .Case([&](DispatchOp dispatch) {
        emit(Opcode::Dispatch, {tables.getEntry(dispatch), site()});
        emitList(llvm::to_vector(dispatch.getBuffers()));
        emitList(llvm::to_vector(dispatch.getScalars()));
      })
      .Case([&](RecordOp record) {
        emit(
            {Opcode::Probe, 64, uint8_t(getStoredElement(record.getElement()))},
            {site(record.getLabel()), reg(record.getBuffer())});
        emitList(llvm::to_vector(record.getSizes()));
      })
      .Case([&](arith::SelectOp select) {
        isKnown = isBuffer(select);
        emit(Opcode::Share, {reg(select), reg(select.getFalseValue())});
        emitIf(reg(select.getCondition()), [&] {
          emit(Opcode::Share, {reg(select), reg(select.getTrueValue())});
        });
      })
      .Case([&](cf::BranchOp) { emitEdge(op, 0); })
      .Case([&](cf::CondBranchOp branch) {
        emitIf(reg(branch.getCondition()), [&] { emitEdge(op, 0); });
        emitEdge(op, 1);
      })
      .Case([&](cf::SwitchOp branch) { encodeSwitch(branch); })
      .Case([&](func::ReturnOp) {
        SmallVector<Value> buffers, sizes;
        for (Value value : op->getOperands())
          (isBuffer(value) ? buffers : sizes).push_back(value);
        emit(Opcode::Return, {});
        emitList(buffers);
        emitList(sizes);
      })
      .Default([&](Operation *) { isKnown = false; });
  if (!isKnown)
    return op->emitOpError("cannot run in a host program");

  emitReleases(deadAfter.lookup(op));
  return encoded;
}

std::unique_ptr<format::FunctionT> FunctionEncoder::run() {
  assignRegisters();
  for (Block &block : function) {
    blockStarts[&block] = result.code.size();
    for (Operation &op : block)
      if (failed(encode(&op)))
        return nullptr;
  }
  for (auto [word, block] : jumps)
    result.code[word] = blockStarts[block];

  if (std::max(result.scalar_registers, result.buffer_registers) >
      format::kMaxRegisters) {
    emitError(function.getLoc())
        << "a host function may have at most " << format::kMaxRegisters
        << " values of each kind";
    return nullptr;
  }
  auto *dialect = function.getContext()->getLoadedDialect<HostDialect>();
  if (IntegerAttr size = dialect->getArenaSizeAttrHelper().getAttr(function))
    result.arena_size = size.getInt();
  return std::make_unique<format::FunctionT>(std::move(result));
}

std::unique_ptr<format::FunctionT> host::encodeFunction(func::FuncOp function,
                                                        ProgramTables &tables) {
  return FunctionEncoder(function, tables).run();
}
