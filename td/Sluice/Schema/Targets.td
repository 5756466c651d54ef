// Targets: their options, their strategies, and the edits that derive one from another.

#ifndef SLUICE_SCHEMA_TARGETS_TD
#define SLUICE_SCHEMA_TARGETS_TD

include "Sluice/Schema/Steps.td"

// An option that is given after the target's name: --target=name:option=value.
class TargetOption<string name_, string type_, string summary_, string initial_> {
  string name = name_;
  string type = type_;
  string summary = summary_;
  // The value when neither the user nor the target's resolver gives one.
  string initial = initial_;
  // The values that a string may have. Empty: any.
  list<string> values = [];
  int least = 0;
  int most = 9223372036854775807;
}
class StringOption<string name, string summary, string initial = "", list<string> oneOf = []>
    : TargetOption<name, "string", summary, initial> {
  let values = oneOf;
}
class IntOption<string name, string summary, int initial = 0, int atLeast = 0,
                int atMost = 9223372036854775807>
    : TargetOption<name, "int", summary, !cast<string>(initial)> {
  let least = atLeast;
  let most = atMost;
}
class BoolOption<string name, string summary, bit initial = false>
    : TargetOption<name, "bool", summary, !if(initial, "true", "false")>;

// In a derived target: another value for an option of its base.
class SetOption<string name, string value> : TargetOption<name, "", "", value>;

// Where a strategy's config comes from.
class ConfigSource {
  string heuristic = "";
  list<string> declaredFields = [];
  list<FieldValue> literals = [];
}
class Literal<list<FieldValue> values> : ConfigSource { let literals = values; }
// A C++ function that is registered under this name. It may set only the fields that `sets` names;
// if that is empty, any field.
class Heuristic<string name, list<string> sets = []> : ConfigSource {
  let heuristic = name;
  let declaredFields = sets;
}

// Chooses the pipeline and the config of the ops that it matches.
class Strategy<Predicate match_, Pipeline pipeline_, ConfigSource source_> {
  Predicate match = match_;
  Pipeline pipeline = pipeline_;
  ConfigSource source = source_;
  string summary = "";
}

// A change to a base target's plan. `step` is a step's id, or a tail of one that fits only it.
class Edit<string kind_, string step_, list<Step> steps_ = []> {
  string kind = kind_;
  string step = step_;
  list<Step> steps = steps_;
  list<string> passes = [];
}
// Adds steps wherever the point appears, after those added earlier.
class InjectAt<InjectionPoint point, list<Step> steps> : Edit<"inject-at", point.name, steps>;
class InjectBefore<string step, list<Step> steps> : Edit<"inject-before", step, steps>;
class InjectAfter<string step, list<Step> steps> : Edit<"inject-after", step, steps>;
class Disable<string step> : Edit<"disable", step>;
class Replace<string step, list<Step> steps> : Edit<"replace", step, steps>;
// Disables every step that runs one of these passes, in the whole plan or `within` one pipeline.
class Filter<list<string> passes_, string within = ""> : Edit<"filter", within> {
  let passes = passes_;
}

class TargetBase<string name_> {
  string name = name_;
  string summary = "";
  // A derived target's options add to its base's. One of the same name only changes the value.
  list<TargetOption> options = [];
  // The C++ function, registered under this name, that completes the options.
  string resolver = "";
  // The first that matches an op wins. A derived target's come before its base's.
  list<Strategy> strategies = [];
  // Further pipelines, which only an op's own config can choose.
  list<Pipeline> pipelines = [];
  // The ops that the first step may meet, and those that the last may leave.
  string input = "";
  string output = "";
}

// A whole compile, from input to output.
class Target<string name, list<Step> steps_ = []> : TargetBase<name> {
  // The op that the steps run on.
  string anchor = "builtin.module";
  list<Step> steps = steps_;
}

// Another target, edited.
class DerivedTarget<string name, TargetBase base_, list<Edit> edits_ = []> : TargetBase<name> {
  TargetBase base = base_;
  list<Edit> edits = edits_;
}

// How several targets run as one plan. The shared steps that all start with run once. Then each
// target goes on in a copy of the IR, nested in the op that the plan runs on. Copies that come out
// equal are merged, so that later shared steps run once for all their targets.
class Sharing<string name_> {
  string name = name_;
  // The passes, points and included pipelines, at the top of a target, that can serve several
  // targets at once. So can what is injected next to them. Targets share them if no edit differs.
  list<Step> shared = [];
  // The pass that makes a copy for each target, and that which keeps one of each set of equal copies.
  PassStep split = ?;
  PassStep merge = ?;
  // The step, at the top of a target, before which copies are merged.
  Step mergeBefore = ?;
  // The pass that takes all the copies and leaves one result.
  PassStep finish = ?;
  // The attribute in which a copy lists the names of its targets.
  string copyAttribute = ?;
  // The op that holds one target's part of a merged copy, and the attribute with that target's name.
  // A target keeps a copy to itself if one of its own later steps may change anything else.
  string partOp = ?;
  string partAttribute = ?;
}

#endif // SLUICE_SCHEMA_TARGETS_TD
