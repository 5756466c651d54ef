// Predicates: what conditions and strategies ask of a target and of an op.

#ifndef SLUICE_SCHEMA_PREDICATES_TD
#define SLUICE_SCHEMA_PREDICATES_TD

// A question with a yes or no answer. Write one of the classes below.
class Predicate<string kind_> {
  string kind = kind_;
  // Whether `key` names a property of the op, rather than an option of the target.
  bit ofOp = false;
  string key = "";
  // The predicate holds if the test passes for any of these.
  list<string> values = [];
  list<Predicate> operands = [];
}

def Always : Predicate<"all">;

class AllHold<list<Predicate> operands_> : Predicate<"all"> { let operands = operands_; }
class AnyHolds<list<Predicate> operands_> : Predicate<"any"> { let operands = operands_; }
class Not<Predicate operand> : Predicate<"not"> { let operands = [operand]; }

class Test<string kind_, bit ofOp_, string key_, list<string> values_> : Predicate<kind_> {
  let ofOp = ofOp_;
  let key = key_;
  let values = values_;
}

// Tests of the target's options. They serve in conditions and in strategies.
class OptionIs<string option, string value> : Test<"is", false, option, [value]>;
class OptionIsOn<string option> : OptionIs<option, "true">;
class OptionStartsWith<string option, string prefix> : Test<"starts-with", false, option, [prefix]>;
class OptionAtLeast<string option, int least> : Test<"at-least", false, option, [!cast<string>(least)]>;
// The option is a list with commas, and holds this item.
class OptionLists<string option, string item> : Test<"lists", false, option, [item]>;
// The option `features` holds the feature, with or without a plus sign.
class HasFeature<string feature> : Test<"lists", false, "features", [feature, "+" # feature]>;

// Something about an op that a strategy may ask. The compiler supplies the values.
class OpProperty<string name_, string summary_, list<string> values_ = []> {
  string name = name_;
  string summary = summary_;
  // Every value that it can have, if they are few.
  list<string> values = values_;
}

// Tests of the op. They serve only in strategies.
class PropertyIs<OpProperty property, list<string> values_> : Test<"is", true, property.name, values_>;
class PropertyAtLeast<OpProperty property, int least>
    : Test<"at-least", true, property.name, [!cast<string>(least)]>;

#endif // SLUICE_SCHEMA_PREDICATES_TD
