// The model: all that a set of .td files says, as plain located values.

#ifndef SLUICE_PLAN_MODEL_MODEL_H
#define SLUICE_PLAN_MODEL_MODEL_H

#include "sluice/Plan/Contracts/Contract.h"
#include "sluice/Plan/Model/Config.h"
#include "sluice/Plan/Model/Step.h"
#include "sluice/Plan/Model/Table.h"
#include "sluice/Plan/Model/Target.h"

namespace sluice::plan {

struct PassOptionDecl {
  /// The flag.
  std::string name;
  std::string cppName;
  /// "bool", "int", "unsigned", "string", or the class of a level.
  std::string type;
  bool isList = false;
  /// An enum's values.
  std::vector<std::string> values;
  /// The default, where it is a plain value.
  std::string initial;
  std::string summary;
  /// What the plan puts into the option, if anything. See PassBase.td.
  std::string fromPlan;

  bool operator==(const PassOptionDecl &) const = default;
  void reflect(auto &&member) {
    member("name", name);
    member("cppName", cppName);
    member("type", type);
    member("isList", isList);
    member("values", values);
    member("initial", initial);
    member("summary", summary);
    member("fromPlan", fromPlan);
  }
};

/// That a pass reads a method, at a fixed level or at the one an option names.
struct ReadDecl {
  std::string method;
  std::string level;
  std::string option;
  bool optional = false;
  /// In place of a method: the name of a struct of the target's options.
  std::string targetOptions = {};

  void reflect(auto &&member) {
    member("method", method);
    member("level", level);
    member("option", option);
    member("optional", optional);
    member("targetOptions", targetOptions);
  }
};

struct PassDecl {
  /// The flag.
  std::string name;
  /// The flag without the project's prefix, as it appears in ids.
  std::string stepName;
  std::string className;
  /// The C++ name of the op or interface that it runs on. Empty: any op.
  std::string anchor;
  std::string summary;
  std::vector<PassOptionDecl> options;
  std::vector<ReadDecl> reads;
  /// Where its `Pass` record is, as "file:line:column", with the file named as
  /// it is included.
  std::string declaredAt = {};
  /// Whether that record holds the pass's contract.
  bool hasContract = false;

  void reflect(auto &&member) {
    member("name", name);
    member("stepName", stepName);
    member("className", className);
    member("anchor", anchor);
    member("summary", summary);
    member("options", options);
    member("reads", reads);
    member("declaredAt", declaredAt);
    member("hasContract", hasContract);
  }
};

/// A pass that valid programs do without, so that nothing else shows its loss.
struct GuardDecl {
  /// The pass's flag.
  std::string name;
  /// What may happen without it.
  std::string harm;
  /// The flags of the passes that rely on it.
  std::vector<std::string> protects;
  SourceLoc loc;

  void reflect(auto &&member) {
    member("name", name);
    member("harm", harm);
    member("protects", protects);
    member("loc", loc);
  }
};

struct AnchorDecl {
  /// The op's name.
  std::string name;
  std::string cppName;
  std::vector<std::string> parents;
  std::vector<std::string> traits;
  std::vector<std::string> holds;

  void reflect(auto &&member) {
    member("name", name);
    member("cppName", cppName);
    member("parents", parents);
    member("traits", traits);
    member("holds", holds);
  }
};

struct PointDecl {
  std::string name;
  std::string summary;
  SourceLoc loc;

  void reflect(auto &&member) {
    member("name", name);
    member("summary", summary);
    member("loc", loc);
  }
};

struct PropertyDecl {
  std::string name;
  std::string summary;
  std::vector<std::string> values;
  ValueType type = ValueType::String;
  std::vector<ValueType> parameters = {};

  void reflect(auto &&member) {
    member("name", name);
    member("summary", summary);
    member("values", values);
    member("type", type);
    member("parameters", parameters);
  }
};

struct PipelineDecl {
  /// Need be unique only within a target.
  std::string name;
  std::string summary;
  /// The config's name, or empty.
  std::string config;
  std::vector<Step> steps;
  SourceLoc loc;

  void reflect(auto &&member) {
    member("name", name);
    member("summary", summary);
    member("config", config);
    member("steps", steps);
    member("loc", loc);
  }
};

/// A change to a plan, from a derived target or from a flag.
struct Edit {
  enum class Kind : uint8_t {
    Disable,
    InjectBefore,
    InjectAfter,
    InjectAt,
    Replace,
    Filter
  };

  Kind kind = Kind::Disable;
  /// A selector, or for InjectAt the point's name.
  std::string step;
  std::vector<Step> steps;
  /// What a Filter disables.
  std::vector<std::string> passes;
  SourceLoc loc;

  void reflect(auto &&member) {
    member("kind", kind);
    member("step", step);
    member("steps", steps);
    member("passes", passes);
    member("loc", loc);
  }
};

struct TargetDecl {
  std::string name;
  std::string summary;
  /// The name of its record, unless that is anonymous.
  std::string record;
  /// The name of the target that this one is derived from by `edits`.
  std::string base;
  std::vector<Edit> edits;
  std::string anchor;
  std::vector<Step> steps;
  std::vector<TargetOptionDecl> options;
  std::string resolver;
  std::vector<StrategyDecl> strategies;
  /// The keys of pipelines that only an op's own config chooses.
  std::vector<std::string> pipelines;
  std::string input;
  std::string output;
  SourceLoc loc;
  /// The option that names one of its profiles.
  std::string profileOption = {};
  /// What must hold of its options.
  std::vector<RuleDecl> rules = {};

  void reflect(auto &&member) {
    member("name", name);
    member("summary", summary);
    member("record", record);
    member("base", base);
    member("edits", edits);
    member("anchor", anchor);
    member("steps", steps);
    member("options", options);
    member("resolver", resolver);
    member("strategies", strategies);
    member("pipelines", pipelines);
    member("input", input);
    member("output", output);
    member("loc", loc);
    member("profileOption", profileOption);
    member("rules", rules);
  }
};

/// How several targets run as one plan. Schema/Targets.td has the details.
struct SharingDecl {
  std::string name;
  std::vector<Step> shared;
  Step split, merge, mergeBefore, finish;
  std::string copyAttribute, partOp, partAttribute;
  SourceLoc loc;

  void reflect(auto &&member) {
    member("name", name);
    member("shared", shared);
    member("split", split);
    member("merge", merge);
    member("mergeBefore", mergeBefore);
    member("finish", finish);
    member("copyAttribute", copyAttribute);
    member("partOp", partOp);
    member("partAttribute", partAttribute);
    member("loc", loc);
  }
};

/// A run of a tool.
struct Example {
  std::string tool;
  /// The text of my.td, and of in.mlir. Either may be empty.
  std::string td;
  std::string mlir;
  std::vector<std::string> flags;

  void reflect(auto &&member) {
    member("tool", tool);
    member("td", td);
    member("mlir", mlir);
    member("flags", flags);
  }
};

/// The explanation of a finding's code.
struct CodeDecl {
  std::string name;
  std::string summary;
  Example wrong;
  Example right;
  SourceLoc loc;

  void reflect(auto &&member) {
    member("name", name);
    member("summary", summary);
    member("wrong", wrong);
    member("right", right);
    member("loc", loc);
  }
};

struct Model {
  Table<PassDecl> passes;
  Table<GuardDecl> guards;
  Table<AnchorDecl> anchors;
  /// The trait that a pass declared for any op needs all the same.
  Table<std::string> neededTraits;
  Table<CodeDecl> codes;
  Table<PointDecl> points;
  Table<PropertyDecl> properties;
  /// From the outermost to the innermost.
  std::vector<LevelDecl> levels;
  Table<InterfaceDecl> interfaces;
  Table<ConfigDecl> configs;
  /// By key: the record's name and its file's.
  Table<PipelineDecl> pipelines;
  Table<TargetDecl> targets;
  /// Options that every target has, and that a spec lists only where they are
  /// set.
  Table<TargetOptionDecl> parameters;
  /// Options that no target or struct lists. Only a pipeline can have them.
  Table<TargetOptionDecl> looseOptions;
  /// The conditions that ask about an op, by the attribute that records the
  /// answer.
  Table<Expr> conditions;
  /// A later one takes precedence.
  std::vector<ProfileDecl> profiles;
  Table<StructDecl> structs;
  Table<HeuristicDecl> heuristics;
  Table<SharingDecl> sharings;
  contracts::ContractSet contracts;

  const MethodDecl *findMethod(std::string_view name) const {
    for (const auto &[key, interface] : interfaces)
      if (const MethodDecl *method = findNamed(interface.methods, name))
        return method;
    return nullptr;
  }

  /// A target and those that it derives from, the most derived first.
  std::vector<const TargetDecl *> lineageOf(std::string_view target) const {
    std::vector<const TargetDecl *> lineage;
    for (const TargetDecl *decl = targets.lookup(target);
         decl && !contains(lineage, decl);
         decl = decl->base.empty() ? nullptr : targets.lookup(decl->base))
      lineage.push_back(decl);
    return lineage;
  }

  /// A target's strategies, in the order that they are tried.
  std::vector<const StrategyDecl *>
  strategiesOf(std::string_view target) const {
    std::vector<const StrategyDecl *> all;
    for (const TargetDecl *decl : lineageOf(target))
      for (const StrategyDecl &strategy : decl->strategies)
        all.push_back(&strategy);
    return all;
  }

  /// The keys of the pipelines that a target may select, its base's first.
  std::vector<std::string> pipelinesOf(std::string_view target) const {
    std::vector<std::string> keys;
    auto add = [&](const std::string &key) {
      if (!contains(keys, key))
        keys.push_back(key);
    };
    std::vector<const TargetDecl *> lineage = lineageOf(target);
    std::ranges::reverse(lineage);
    for (const TargetDecl *decl : lineage) {
      for (const StrategyDecl &strategy : decl->strategies)
        add(strategy.pipeline);
      std::ranges::for_each(decl->pipelines, add);
    }
    return keys;
  }

  std::vector<TargetOptionDecl> optionsOf(std::string_view target) const {
    std::vector<TargetOptionDecl> all;
    for (const TargetDecl *decl : lineageOf(target))
      for (const TargetOptionDecl &option : decl->options)
        if (!findNamed(all, option.name))
          all.push_back(option);
    return all;
  }

  /// One of a target's options, or else a parameter, or null.
  const TargetOptionDecl *findOption(std::string_view target,
                                     std::string_view name) const {
    for (const TargetDecl *decl : lineageOf(target))
      if (const TargetOptionDecl *option = findNamed(decl->options, name))
        return option;
    return parameters.lookup(name);
  }

  /// The profiles of a target and of its bases, in the order of precedence.
  std::vector<const ProfileDecl *> profilesOf(std::string_view target) const {
    std::vector<const ProfileDecl *> all;
    for (const TargetDecl *decl : lineageOf(target))
      for (auto profile = profiles.rbegin(); profile != profiles.rend();
           ++profile)
        if (profile->target == decl->name)
          all.push_back(&*profile);
    return all;
  }

  /// Adds a profile, in place of any that its target has of that name.
  void addProfile(ProfileDecl profile) {
    std::erase_if(profiles, [&](const ProfileDecl &old) {
      return old.name == profile.name && old.target == profile.target;
    });
    profiles.push_back(std::move(profile));
  }

  /// A string member of a target or, if it is empty, of its nearest base.
  std::string inherited(std::string_view target,
                        std::string TargetDecl::*member) const {
    for (const TargetDecl *decl : lineageOf(target))
      if (!(decl->*member).empty())
        return decl->*member;
    return "";
  }

  void reflect(auto &&member) {
    member("passes", passes);
    member("guards", guards);
    member("anchors", anchors);
    member("neededTraits", neededTraits);
    member("codes", codes);
    member("points", points);
    member("properties", properties);
    member("levels", levels);
    member("interfaces", interfaces);
    member("configs", configs);
    member("pipelines", pipelines);
    member("targets", targets);
    member("parameters", parameters);
    member("looseOptions", looseOptions);
    member("conditions", conditions);
    member("profiles", profiles);
    member("structs", structs);
    member("heuristics", heuristics);
    member("sharings", sharings);
    member("contracts", contracts);
  }
};

} // namespace sluice::plan

#endif // SLUICE_PLAN_MODEL_MODEL_H
