// A user's kernel, as a T1 file describes it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kernels/custom/compare.hpp"
#include "kernels/custom/expression/expression.hpp"
#include "kernels/custom/fill.hpp"
#include "tuner_core/records/configuration.hpp"

namespace ocltune::custom {

struct TunedParameter {
  enum class Type { kInteger, kReal, kText };
  std::string name;
  Type type = Type::kInteger;
  std::vector<Value> values;
  std::optional<Value> preferred;  // The file's Default.
};

struct ScalarArgument {
  Bytes value;
};

struct LocalArgument {
  Expression count;  // Of elements, for a configuration.
};

struct VectorArgument {
  std::size_t count = 0;
  Fill fill;
  bool read_only = false;
  bool output = false;  // Its content after a run is a result, not scratch.
  std::optional<Fill> expected;
  Tolerance tolerance;
};

struct Argument {
  std::string name;  // "Arguments[2]" if the file gives none.
  ElementType type;
  std::variant<ScalarArgument, LocalArgument, VectorArgument> kind;

  const VectorArgument* vector() const { return std::get_if<VectorArgument>(&kind); }
};

// One dimension of the launch.
struct LaunchDimension {
  enum class Rule {
    kWorkItems,  // `size` counts work-items.
    kRoundedUp,  // The same, rounded up to whole work-groups.
    kGroups,     // `size` counts work-groups, after division by the divisors, rounding up.
  };
  Expression local;
  Expression size;
  Rule rule = Rule::kWorkItems;
  std::vector<Expression> divisors;
};

struct KernelSource {
  std::string name;
  std::string text;
};

struct Spec {
  std::vector<TunedParameter> parameters;
  std::vector<Expression> conditions;

  KernelSource kernel;
  std::optional<KernelSource> reference;
  std::string compiler_options;
  std::vector<LaunchDimension> extents;
  std::vector<std::int64_t> problem_size;  // Kernel Tuner's files have one.
  std::vector<Argument> arguments;

  // The search ends at the first of these that is reached.
  std::optional<double> budget_seconds, budget_count, budget_fraction;
  // Keys that ask for something which we do another way.
  std::vector<std::string> notes;
};

}  // namespace ocltune::custom
