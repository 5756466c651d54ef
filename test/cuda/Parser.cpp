// Decodes a PTX module with one entry point. Whatever it does not know is an
// error, so that nothing is silently emulated as something else.

#include "Program.h"

#include <cstdlib>
#include <map>
#include <numeric>

using namespace ptx;
using std::string;
using std::string_view;

// clang-format off
static const std::map<string_view, Opcode> kOpcodes = {
    {"abs", Opcode::Abs}, {"add", Opcode::Add}, {"addc", Opcode::Addc},
    {"and", Opcode::And}, {"atom", Opcode::Atom}, {"bar", Opcode::Bar},
    {"bfe", Opcode::Bfe}, {"bfi", Opcode::Bfi}, {"bra", Opcode::Bra},
    {"brev", Opcode::Brev}, {"clz", Opcode::Clz}, {"copysign", Opcode::Copysign},
    {"cp", Opcode::Copy}, {"cvt", Opcode::Cvt}, {"cvta", Opcode::Cvta},
    {"div", Opcode::Div}, {"fma", Opcode::Fma}, {"ld", Opcode::Ld},
    {"ldmatrix", Opcode::Ldmatrix}, {"mad", Opcode::Mad}, {"max", Opcode::Max},
    {"min", Opcode::Min}, {"mma", Opcode::Mma}, {"mov", Opcode::Mov},
    {"mul", Opcode::Mul}, {"neg", Opcode::Neg}, {"not", Opcode::Not},
    {"or", Opcode::Or}, {"popc", Opcode::Popc}, {"prmt", Opcode::Prmt},
    {"rcp", Opcode::Rcp}, {"rem", Opcode::Rem}, {"ret", Opcode::Ret},
    {"selp", Opcode::Selp}, {"setp", Opcode::Setp}, {"shf", Opcode::Shf},
    {"shfl", Opcode::Shfl}, {"shl", Opcode::Shl}, {"shr", Opcode::Shr},
    {"sqrt", Opcode::Sqrt}, {"st", Opcode::St}, {"sub", Opcode::Sub},
    {"subc", Opcode::Subc}, {"xor", Opcode::Xor},
    {"barrier.cluster.arrive", Opcode::Fence},
    {"barrier.cluster.wait", Opcode::Barrier},
    {"cp.async.commit_group", Opcode::Commit},
    {"cp.async.wait_group", Opcode::Wait},
    {"fence.mbarrier_init.release.cluster", Opcode::Fence},
    {"mapa", Opcode::Mapa}, {"mbarrier.arrive", Opcode::Arrive},
    {"mbarrier.init", Opcode::Init},
    {"mbarrier.try_wait.parity", Opcode::TryWait},
    {"setmaxnreg.dec", Opcode::Setmaxnreg}, {"setmaxnreg.inc", Opcode::Setmaxnreg},
    {"wgmma", Opcode::Wgmma}};

static const std::map<string_view, Modifier> kModifiers = {
    {"eq", Eq}, {"ne", Ne}, {"lt", Lt}, {"le", Le}, {"gt", Gt}, {"ge", Ge},
    {"equ", Equ}, {"neu", Neu}, {"ltu", Ltu}, {"leu", Leu}, {"gtu", Gtu},
    {"geu", Geu}, {"num", Num}, {"nan", Nan}, {"hi", Hi}, {"wide", Wide},
    {"cc", CC}, {"NaN", PropagateNaN}, {"l", Left}, {"wrap", Wrap}, {"rni", Rni},
    {"rzi", Rzi}, {"rmi", Rmi}, {"rpi", Rpi}, {"rna", Rna}, {"shared", Shared},
    {"local", Local}, {"global", Global}, {"param", Param}, {"to", To},
    {"trans", Trans}, {"m16n8k16", K16}, {"shared::cta", Shared},
    {"shared::cluster", Shared}, {"idx", Index}, {"tensor", Tensor},
    {"multicast::cluster", Multicast}, {"expect_tx", Expect}, {"fence", Fence},
    {"commit_group", CommitGroup}, {"wait_group", WaitGroup}};
// clang-format on

/// Suffixes that name the only form that is emulated, or that the operands
/// show.
static constexpr string_view kIgnored =
    ".aligned.async.bfly.cas.cg.clamp.col.gpu.lo.m16n8k8.m8n8.nc.r.relaxed.rn."
    "row.sync.uni.v2.v4.x1.x2.x4.2d.3d.4d.5d.bulk.mbarrier::complete_tx::bytes."
    "mma_async.m64n64k16.m64n128k16.m64n192k16.m64n256k16.";

static std::vector<string_view> split(string_view text,
                                      string_view separators) {
  std::vector<string_view> words;
  for (size_t start = 0;
       (start = text.find_first_not_of(separators, start)) != string::npos;) {
    words.push_back(
        text.substr(start, text.find_first_of(separators, start) - start));
    start += words.back().size();
  }
  return words;
}

static bool parseType(string_view word, Type &type) {
  if (word == "pred")
    type = {Type::Unsigned, 1};
  else if (word == "bf16")
    type = {Type::BFloat, 16};
  else if (word == "tf32")
    type = {Type::TF32, 32};
  else if (string_view bits = word.substr(1);
           string_view("busf").find(word[0]) != string::npos &&
           (bits == "8" || bits == "16" || bits == "32" || bits == "64"))
    type = {word[0] == 's'   ? Type::Signed
            : word[0] == 'f' ? Type::Float
                             : Type::Unsigned,
            static_cast<uint8_t>(std::stoi(string(bits)))};
  else
    return false;
  return true;
}

namespace {
class Parser {
public:
  explicit Parser(Program &program) : program(program) {
    program.registers.resize(FirstFree);
  }
  void parseLine(string_view line);

private:
  /// The register of a name or a number. A label's holds its place.
  uint32_t getRegister(string_view word);
  void parseDirective(const std::vector<string_view> &words);
  void parseOpcode(string_view word, Instruction &instruction);
  void parseInstruction(string_view text);

  Program &program;
  std::map<string, uint32_t, std::less<>> names = {
      {"%tid.x", ThreadId},
      {"%ctaid.x", BlockId},
      {"%nctaid.x", BlockCount},
      {"%cluster_ctarank", ClusterRank}};
  /// An instruction may take several lines.
  string pending;
};
} // namespace

uint32_t Parser::getRegister(string_view word) {
  auto [entry, isNew] = names.emplace(word, program.registers.size());
  if (!isNew)
    return entry->second;
  if (word[0] == '%' && word.find('.') != string::npos)
    stop("the register " + entry->first + " is not emulated");
  const char *text = entry->first.c_str();
  bool isFloat = word.starts_with("0f") || word.starts_with("0d");
  program.registers.push_back(isFloat ? std::strtoull(text + 2, nullptr, 16)
                                      : std::strtoull(text, nullptr, 0));
  return entry->second;
}

void Parser::parseDirective(const std::vector<string_view> &words) {
  auto getNumber = [](string_view word) { return std::stoi(string(word)); };
  if (words[0] == ".target") {
    program.chip = getNumber(words[1].substr(3));
  } else if (words[0] == ".visible" && words[1] == ".entry") {
    program.name = words[2];
  } else if (words[0] == ".reqntid") {
    program.threads = getNumber(words[1]);
  } else if (words[0] == ".reqnctapercluster") {
    program.cluster = getNumber(words[1]);
  } else if (words[0] == ".param" &&
             (words[1].ends_with("64") || words[1] == ".align")) {
    bool isArray = words[1] == ".align";
    uint32_t own = getRegister(words[words.size() - 1 - isArray]);
    program.registers[own] =
        std::reduce(program.parameters.begin(), program.parameters.end());
    program.parameters.push_back(isArray ? getNumber(words.back())
                                         : sizeof(uint64_t));
  } else if (words[0] == ".local" && program.localBytes == 0) {
    program.localBytes = getNumber(words.back());
  } else if (words[0] == ".extern"
                 ? words[1] != ".shared"
                 : string_view(".version.address_size.reg.minnctapersm.pragma."
                               "explicitcluster")
                           .find(words[0]) == string::npos) {
    stop("the directive " + string(words[0]) + " is not emulated");
  }
}

void Parser::parseOpcode(string_view word, Instruction &instruction) {
  // The longest name that is known.
  string_view name = word;
  for (; !kOpcodes.contains(name); name = name.substr(0, name.rfind('.')))
    if (name.find('.') == string::npos)
      stop("not emulated: " + instruction.text);
  instruction.opcode = kOpcodes.at(name);
  for (string_view part : split(word.substr(name.size()), ".")) {
    if (Type type; parseType(part, type)) {
      if (instruction.source.bits == 0)
        (instruction.type.bits ? instruction.source : instruction.type) = type;
    } else if (part.ends_with("f16x2") && instruction.opcode == Opcode::Cvt) {
      instruction.type = {part[0] == 'b' ? Type::BFloat : Type::Float, 16};
      instruction.modifiers |= uint64_t{1} << Pair;
    } else if (auto known = kModifiers.find(part); known != kModifiers.end()) {
      instruction.modifiers |= uint64_t{1} << known->second;
    } else if (kIgnored.find("." + string(part) + ".") == string::npos) {
      stop("not emulated: " + instruction.text);
    }
  }
}

void Parser::parseInstruction(string_view text) {
  Instruction instruction;
  instruction.text = text;
  std::vector<string_view> words = split(text, " \t");
  string_view opcode = words[0];
  if (opcode[0] == '@') {
    instruction.skipIf = opcode[1] == '!';
    instruction.guard = getRegister(opcode.substr(1 + instruction.skipIf));
    opcode = words[1];
  }
  parseOpcode(opcode, instruction);
  bool inVector = false;
  for (string_view operand :
       split(text.substr(opcode.data() + opcode.size() - text.data()), ",")) {
    std::vector<string_view> terms = split(operand, " \t{}[]+");
    // A tensor map's address is followed by coordinates, and has no offset.
    if (operand.find('[') != string::npos &&
        operand.find(']') != string::npos && terms.size() == 1)
      terms.emplace_back("0");
    for (string_view term : terms)
      instruction.operands.push_back(getRegister(term));
    inVector |= operand.find('{') != string::npos;
    inVector &= operand.find('}') == string::npos;
    if (!inVector && instruction.firstCount == 0)
      instruction.firstCount = instruction.operands.size();
  }
  program.instructions.push_back(std::move(instruction));
}

void Parser::parseLine(string_view line) {
  line = line.substr(0, line.find("//"));
  // Outside an instruction, brackets only open and close scopes.
  size_t start = line.find_first_not_of(pending.empty() ? " \t{}()" : " \t");
  if (start == string::npos)
    return;
  line = line.substr(start);
  size_t end = line.find(';');
  if (pending.empty() && line[0] == '.') {
    parseDirective(split(line.substr(0, end), " \t,()[]"));
  } else if (pending.empty() && line[0] == '$') {
    uint32_t label = getRegister(line.substr(0, line.find(':')));
    program.registers[label] = program.instructions.size();
  } else {
    pending += string(line.substr(0, end)) + " ";
    if (end != string::npos) {
      parseInstruction(pending);
      pending.clear();
    }
  }
  if (end != string::npos)
    parseLine(line.substr(end + 1));
}

Program::Program(string_view text) {
  Parser parser(*this);
  for (string_view line : split(text, "\n"))
    parser.parseLine(line);
}
