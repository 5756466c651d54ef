// Checks every position in an artifact once, so that the runtime need not.

#include "sluice/Serialization/Bytecode.h"
#include "sluice/Serialization/Format.h"
#include "sluice/Support/Overflow.h"

#include <algorithm>

using namespace sluice;
using namespace sluice::format;

using Tensors = flatbuffers::Vector<flatbuffers::Offset<Tensor>>;

/// The FlatBuffers verifier checks the alignment of a vector's length alone.
template <typename Vector>
static bool isAligned(const Vector *vector) {
  return vector->size() == 0 ||
         reinterpret_cast<uintptr_t>(vector->Data()) % sizeof(int64_t) == 0;
}

static bool isValid(const Tensor &tensor) {
  if (tensor.element() > Element::MAX || !isAligned(tensor.shape()) ||
      tensor.shape()->size() > kMaxRank ||
      (tensor.size_names() &&
       tensor.size_names()->size() != tensor.shape()->size()))
    return false;
  for (int64_t size : *tensor.shape())
    if (size < kDynamic)
      return false;
  return true;
}

static bool areValid(const Tensors &tensors) {
  for (const Tensor *tensor : tensors)
    if (!isValid(*tensor))
      return false;
  return true;
}

/// Whether a variable's initial sizes and constant fit its type.
static bool fitsItsType(const Variable &variable, const Artifact &artifact) {
  const flatbuffers::Vector<int64_t> &sizes = *variable.sizes();
  if (!isValid(*variable.type()) || !isAligned(&sizes) ||
      variable.constant() >= artifact.constants()->size())
    return false;
  int64_t bytes = sizeOf(variable.type()->element());
  uint32_t next = 0;
  for (int64_t size : *variable.type()->shape()) {
    if (size == kDynamic && next < sizes.size())
      size = sizes[next++];
    if (size < 0 || multiplyOverflows(bytes, size, bytes))
      return false;
  }
  return next == sizes.size() &&
         uint64_t(bytes) ==
             artifact.constants()->Get(variable.constant())->size();
}

static uint64_t countDynamicSizes(const Tensors &tensors) {
  uint64_t count = 0;
  for (const Tensor *tensor : tensors)
    for (int64_t size : *tensor->shape())
      count += size == kDynamic;
  return count;
}

/// Raises `scalarsRead` to the number of scalars that the formula needs.
static bool isValidFormula(const flatbuffers::Vector<const Term *> *formula,
                           uint32_t results, uint64_t &scalarsRead) {
  if (!isAligned(formula))
    return false;
  uint32_t depth = 0;
  for (const Term *term : *formula) {
    if (term->op() > Operator::MAX)
      return false;
    if (term->op() == Operator::Scalar) {
      if (term->value() < 0)
        return false;
      scalarsRead = std::max(scalarsRead, uint64_t(term->value()) + 1);
    }
    bool pushes = term->op() <= Operator::Scalar;
    if (pushes ? depth++ == kMaxFormulaDepth : depth-- < 2)
      return false;
  }
  return depth == results;
}

namespace {
/// What a signature asks of each program's function.
struct Counts {
  uint64_t inputs, inputSizes, results, resultSizes;
};

/// Checks the functions and variants of one program.
class ProgramValidator {
public:
  ProgramValidator(const Artifact &artifact, const Program &program,
                   std::span<const Counts> signatures)
      : artifact(artifact), program(program), signatures(signatures) {}

  const char *findFlaw();

private:
  const char *findFlaw(const Variant &variant);
  const char *findFlaw(const Function &function, const Counts &signature);
  /// One more than the highest value of an operand of this kind.
  uint32_t getLimit(char kind, const Function &function) const;

  const Artifact &artifact;
  const Program &program;
  std::span<const Counts> signatures;
  /// For each entry point, the scalars that any variant's launch reads.
  std::vector<uint64_t> scalarsRead;
};
} // namespace

const char *ProgramValidator::findFlaw() {
  if (program.functions()->size() != signatures.size())
    return "a program lacks a function";
  if (program.variants()->size() == 0 && program.entry_count() != 0)
    return "a program has entry points, but no variant";
  for (const Variant *variant : *program.variants())
    if (const char *flaw = findFlaw(*variant))
      return flaw;
  for (uint32_t i = 0; i < program.functions()->size(); ++i)
    if (const char *flaw =
            findFlaw(*program.functions()->Get(i), signatures[i]))
      return flaw;
  return nullptr;
}

const char *ProgramValidator::findFlaw(const Variant &variant) {
  if (variant.entries()->size() != program.entry_count())
    return "a variant lacks an entry point";
  // For each kernel, the scalars that its schedule reads from there on.
  std::vector<uint64_t> read(variant.kernels()->size());
  for (uint32_t position = read.size(); position-- > 0;) {
    const Kernel &kernel = *variant.kernels()->Get(position);
    if (kernel.next() >= read.size())
      return "a schedule names no kernel";
    if (kernel.next() != 0 && kernel.next() <= position)
      return "a schedule runs backwards";
    read[position] = kernel.next() != 0 ? read[kernel.next()] : 0;
    if (!isValidFormula(kernel.launch(), 4, read[position]) ||
        (kernel.temporary() &&
         !isValidFormula(kernel.temporary(), 1, read[position])))
      return "a kernel has a bad launch formula";
  }
  scalarsRead.resize(program.entry_count());
  for (uint32_t entry = 0; entry < program.entry_count(); ++entry) {
    uint32_t position = variant.entries()->Get(entry);
    if (position >= read.size())
      return "an entry point names no kernel";
    scalarsRead[entry] = std::max(scalarsRead[entry], read[position]);
  }
  return nullptr;
}

uint32_t ProgramValidator::getLimit(char kind, const Function &function) const {
  switch (kind) {
  case 'r':
  case 'R':
    return function.scalar_registers();
  case 'b':
  case 'B':
    return function.buffer_registers();
  case 's':
    return program.sites()->size();
  case 'c':
    return artifact.constants()->size();
  case 'e':
    return program.entry_count();
  case 'v':
    return countVariables(artifact);
  default:
    return function.code()->size();
  }
}

const char *ProgramValidator::findFlaw(const Function &function,
                                       const Counts &signature) {
  if (function.scalar_registers() > kMaxRegisters ||
      function.buffer_registers() > kMaxRegisters ||
      function.buffer_registers() < signature.inputs ||
      function.scalar_registers() <
          signature.inputSizes + function.literals()->size())
    return "a function has the wrong number of registers";
  if (!isAligned(function.literals()))
    return "a function's literals are misaligned";

  std::span<const uint32_t> code(function.code()->data(),
                                 function.code()->size());
  std::vector<bool> isStart(code.size());
  std::vector<uint32_t> targets;
  Opcode last = Opcode::Move;
  for (size_t at = 0; at < code.size();) {
    isStart[at] = true;
    size_t start = at;
    Head head = Head::decode(code[at++]);
    if (size_t(head.opcode) >= std::size(kOperands) || head.width < 1 ||
        head.width > 64)
      return "an instruction is unknown";

    uint32_t buffers = 0, scalars = 0, variable = 0;
    for (const char *kind = kOperands[size_t(head.opcode)]; *kind; ++kind) {
      uint32_t count = 1;
      if (at < code.size() && (*kind == 'B' || *kind == 'R'))
        count = (*kind == 'B' ? buffers : scalars) = code[at++];
      if (count > code.size() - at)
        return "an instruction is cut off";
      for (uint32_t operand : code.subspan(at, count))
        if (operand >= getLimit(*kind, function))
          return "an operand is out of range";
      if (*kind == 't')
        targets.push_back(code[at]);
      if (*kind == 'v')
        variable = code[at];
      at += count;
    }

    if (head.opcode == Opcode::Dispatch &&
        scalars < scalarsRead[code[start + 1]])
      return "a dispatch lacks a scalar";
    if (head.opcode == Opcode::Probe &&
        (scalars > kMaxRank || head.mode > uint8_t(Element::MAX)))
      return "a probe has a bad type";
    if (head.opcode == Opcode::Return &&
        (buffers != signature.results || scalars != signature.resultSizes))
      return "a return does not fit its signature";
    if ((head.opcode == Opcode::ShareVariable ||
         head.opcode == Opcode::StoreVariable) &&
        scalars != artifact.variables()->Get(variable)->sizes()->size())
      return "an access does not fit its variable";
    last = head.opcode;
  }

  if (last != Opcode::Jump && last != Opcode::Branch && last != Opcode::Return)
    return "a function runs past its end";
  for (uint32_t target : targets)
    if (!isStart[target])
      return "a jump lands inside an instruction";
  return nullptr;
}

const char *format::findFlaw(const Artifact &artifact, uint64_t weightsSize) {
  std::vector<Counts> signatures;
  for (const Signature *signature : *artifact.signatures()) {
    const Tensors &inputs = *signature->inputs(),
                  &results = *signature->results();
    if (!areValid(inputs) || !areValid(results))
      return "a signature has a bad type";
    signatures.push_back({inputs.size(), countDynamicSizes(inputs),
                          results.size(), countDynamicSizes(results)});
  }

  if (!isAligned(artifact.constants()))
    return "the constants are misaligned";
  uint64_t unused = weightsSize;
  for (const Constant *constant : *artifact.constants()) {
    uint64_t stored = constant->stored(), size = constant->size();
    if (constant->offset() % kAlignment != 0 || stored > weightsSize ||
        constant->offset() > weightsSize - stored)
      return "a constant lies outside the weights";
    if (stored != size && (stored == 0 || size < stored || size % stored != 0))
      return "a constant has a bad size";
    // Only splats share bytes, so checking the weights reads them once.
    uint64_t own = stored > kAlignment ? stored : 0;
    if (own > unused)
      return "its constants overlap";
    unused -= own;
  }

  for (uint32_t i = 0; i < countVariables(artifact); ++i)
    if (!fitsItsType(*artifact.variables()->Get(i), artifact))
      return "a variable has a bad type or initial value";

  if (artifact.programs()->size() == 0)
    return "it holds no program";
  for (const Program *program : *artifact.programs())
    if (const char *flaw =
            ProgramValidator(artifact, *program, signatures).findFlaw())
      return flaw;
  return nullptr;
}
