// Configs: per-op settings, the interfaces that passes read them through, and their rules.

#ifndef SLUICE_SCHEMA_CONFIGS_TD
#define SLUICE_SCHEMA_CONFIGS_TD

include "Sluice/Schema/Predicates.td"

class ValueType<string name_> { string name = name_; }
def IntListValue : ValueType<"int-list">;
def IntValue : ValueType<"int">;
def StringValue : ValueType<"string">;

// How a rule names a field: by its level, or by its name.
class FieldRef {
  string levelName = "";
  string fieldName = "";
  string propertyName = "";
}
class FieldNamed<string name> : FieldRef { let fieldName = name; }
// A property of the choice that a field names.
class PropertyOf<string name, string property> : FieldNamed<name> { let propertyName = property; }

// The argument of a method that has a value at each of several levels. Derive a class for each
// kind of level: it becomes a C++ enum, and the type of any pass option whose C++ type has its name.
// Declare levels from the outermost to the innermost.
class Level<string name, string summary_> : FieldRef {
  let levelName = name;
  string summary = summary_;
}
def NoLevel : Level<"", "">;

// One method of an interface.
class ConfigMethod<string name_, ValueType type_, string noun_, string levelClass_ = ""> {
  // The name in C++.
  string name = name_;
  ValueType type = type_;
  // What messages call the result, as in "reads the register tiles".
  string noun = noun_;
  // The class of the method's argument, if it has one.
  string levelClass = levelClass_;
}
def NoMethod : ConfigMethod<"", IntValue, "">;

// Becomes an MLIR attribute interface of this name. A config implements it by binding a field to
// one of its methods.
class ConfigInterface<string name_> {
  string name = name_;
  string summary = "";
  list<ConfigMethod> methods = [];
}

// That a pass reads a method. Write `Read` or `ReadAtOption`.
class PassRead<string method_, string level_, string option_, bit optional_> {
  string method = method_;
  string level = level_;
  string option = option_;
  // The pass also works with a config that has no field for this.
  bit optional = optional_;
}
class Read<ConfigMethod method, Level level = NoLevel, bit optional = false>
    : PassRead<method.name, level.levelName, "", optional>;
// Reads the level that one of the pass's options names, given by its flag.
class ReadAtOption<ConfigMethod method, string flag, bit optional = false>
    : PassRead<method.name, "", flag, optional>;

// A second base class for a `Pass` record that reads configs.
class Reads<list<PassRead> reads_> { list<PassRead> reads = reads_; }

// The value of one field in a literal config, or of one property of a choice.
class FieldValue<string name_> {
  string name = name_;
  list<int> integers = [];
  string text = "";
}
class Set<string name, list<int> value> : FieldValue<name> { let integers = value; }
class SetText<string name, string value> : FieldValue<name> { let text = value; }

// One of the values that a string field may have, and what follows from it.
class Choice<string name_> {
  string name = name_;
  string summary = "";
  // What must hold of the target and of the op.
  list<Predicate> conditions = [];
  list<FieldValue> properties = [];
}

// One field of a config, and the method (at a level) that returns it.
class Field<string name_, ValueType type_, ConfigMethod method_ = NoMethod, Level level_ = NoLevel,
            bit optional_ = false> {
  string name = name_;
  ValueType type = type_;
  ConfigMethod method = method_;
  Level level = level_;
  // An op may leave it out; the method then returns nothing.
  bit optional = optional_;
  // It has one entry for each loop of the op, and none is negative.
  bit perLoop = false;
  string summary = "";
  list<Choice> choices = [];
}

// A field that names a choice. A strategy's heuristic starts from the first that fits.
class OneOf<string name, list<Choice> choices_, ConfigMethod method = NoMethod> : Field<name, StringValue, method> {
  let choices = choices_;
}

// A bound in a rule: a number, or the value of an integer option of the target.
class Limit {
  int constant = 0;
  string option = "";
}
class FixedLimit<int value> : Limit { let constant = value; }
class TargetLimit<string option_> : Limit { let option = option_; }
def NoLimit : Limit;

// What the values of a config must satisfy. A rule holds for a field that is left out.
class Rule<string kind_, list<FieldRef> operands_, Limit limit_ = NoLimit> {
  string kind = kind_;
  list<FieldRef> operands = operands_;
  Limit limit = limit_;
}
class LengthIs<FieldRef ref, int length> : Rule<"length-is", [ref], FixedLimit<length>>;
class EachAtLeast<FieldRef ref, int least> : Rule<"each-at-least", [ref], FixedLimit<least>>;
class EachAtMost<FieldRef ref, Limit limit> : Rule<"each-at-most", [ref], limit>;
class PowersOfTwo<FieldRef ref> : Rule<"powers-of-two", [ref]>;
// Every entry for a reduction loop is 0.
class ParallelLoopsOnly<FieldRef ref> : Rule<"parallel-loops-only", [ref]>;
// Every entry for a parallel loop is 0.
class ReductionLoopsOnly<FieldRef ref> : Rule<"reduction-loops-only", [ref]>;
// Each entry of `inner` divides that of `outer`, where neither is 0.
class Divides<FieldRef inner, FieldRef outer> : Rule<"divides", [inner, outer]>;
// A loop that the field does not tile counts with its size at the levels outside, or its extent.
class ProductAtMost<FieldRef ref, Limit limit> : Rule<"product-at-most", [ref], limit>;
// The number of `inner` tiles in an `outer` tile.
class TileCountAtMost<FieldRef outer, FieldRef inner, Limit limit>
    : Rule<"tile-count-at-most", [outer, inner], limit>;
// The bytes of the op's inputs that are read for a `tile` in one `step` along the loops that the
// tile leaves whole. Holds if `step` tiles no loop.
class InputBytesAtMost<FieldRef tile, FieldRef step, Limit limit>
    : Rule<"input-bytes-at-most", [tile, step], limit>;
// The same, for as many steps as `count` says.
class StagedBytesAtMost<FieldRef tile, FieldRef step, FieldRef count, Limit limit>
    : Rule<"staged-bytes-at-most", [tile, step, count], limit>;
// The product of all entries of both.
class JointProductAtMost<FieldRef first, FieldRef second, Limit limit>
    : Rule<"joint-product-at-most", [first, second], limit>;
// The field names one of its choices, and the conditions of that hold.
class ChoiceFits<FieldRef ref> : Rule<"choice-fits", [ref]>;

// Some ops have axes, such as the rows, columns and depth of a product. In these two rules the first
// field has an entry for each loop, and the others for each axis. A loop that is no axis needs a 1.
// Along each parallel axis, `tile` is the product of the others.
class TileIsProduct<FieldRef tile, FieldRef outer, FieldRef middle, FieldRef inner>
    : Rule<"tile-is-product", [tile, outer, middle, inner]>;
// Along each reduction axis, `step` is a positive multiple of `unit`.
class StepIsMultiple<FieldRef step, FieldRef unit> : Rule<"step-is-multiple", [step, unit]>;

// An attribute that is written #dialect.name<field = value, ...>.
class Config<string name_> {
  string name = name_;
  string summary = "";
  list<Field> fields = [];
  list<Rule> rules = [];
}
def NoConfig : Config<"">;

#endif // SLUICE_SCHEMA_CONFIGS_TD
