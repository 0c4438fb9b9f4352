#include "kernels/custom/expression/expression.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "kernels/custom/expression/syntax.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::custom {
namespace {

using Kind = Node::Kind;

constexpr std::size_t kMostSteps = 2'000'000;

thread_local std::int64_t steps_of_thread = 0;

// Turns each name into a loop's slot, a variable's slot or a constant.
class Resolver {
 public:
  Resolver(const Scope& scope, std::vector<std::string>& used) : scope_(scope), used_(used) {}

  void resolve(Node& node) {
    if (node.kind == Kind::kName) return resolve_name(node);
    const std::size_t outer_loops = loops_.size();
    // A comprehension's element is written first, but sees the names of all its loops.
    const std::size_t first = node.kind == Kind::kComprehension ? 1 : 0;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      Node& child = node.children[(first + i) % node.children.size()];
      resolve(child);
      if (child.kind == Kind::kFor) loops_.push_back(child.name);
    }
    loops_.resize(outer_loops);
  }

 private:
  // For an alias, which is evaluated inside the loops around it but must not see their names.
  void resolve_apart(Node& node, std::size_t outer_loops) {
    loops_.resize(outer_loops);
    resolve(node);
  }

  void resolve_name(Node& node) {
    const std::vector<std::string>& variables = scope_.variables;
    if (const auto loop = std::find(loops_.rbegin(), loops_.rend(), node.name); loop != loops_.rend()) {
      node.local = true;
      node.slot = loops_.rend() - loop - 1;
    } else if (contains(variables, node.name)) {
      node.slot = std::find(used_.begin(), used_.end(), node.name) - used_.begin();
      if (node.slot == used_.size()) used_.push_back(node.name);
    } else if (scope_.constants.contains(node.name)) {
      node.kind = Kind::kLiteral;
      node.literal = scope_.constants.at(node.name);
    } else if (scope_.aliases.contains(node.name)) {
      const Scope without_aliases{scope_.constants, scope_.variables};
      node = parse_expression(scope_.aliases.at(node.name));
      Resolver(without_aliases, used_).resolve_apart(node, loops_.size());
    } else {
      throw PlacedFault(node.offset, "unknown name '" + node.name + "'; check it against TuningParameters");
    }
  }

  const Scope& scope_;
  std::vector<std::string>& used_;
  std::vector<std::string> loops_;
};

class Evaluation {
 public:
  explicit Evaluation(std::span<const Datum> variables) : variables_(variables) {}
  ~Evaluation() { steps_of_thread += static_cast<std::int64_t>(steps_); }
  Evaluation(const Evaluation&) = delete;
  Evaluation& operator=(const Evaluation&) = delete;

  Datum value_of(const Node& node) {
    try {
      Datum value = compute(node);
      steps_ += value.weight();
      if (steps_ > kMostSteps)
        throw Fault(fmt::format("it takes more than {} steps; simplify it", kMostSteps));
      return value;
    } catch (const Fault& fault) {
      throw PlacedFault(node.offset, fault.what());
    }
  }

 private:
  Datum compute(const Node& node) {
    const std::vector<Node>& children = node.children;
    switch (node.kind) {
      case Kind::kLiteral:
        return node.literal;
      case Kind::kName:
        return node.local ? loops_[node.slot] : variables_[node.slot];
      case Kind::kList:
        return Datum(values_of(children));
      case Kind::kCall:
        return node.function(values_of(children));
      case Kind::kBinary: {
        const Datum left = value_of(children[0]);
        return operate(node.op, left, value_of(children[1]));
      }
      case Kind::kComparison:
        return Datum(chain_holds(children));
      case Kind::kAnd:
      case Kind::kOr:
        return first_that_is(node.kind == Kind::kOr, children);
      case Kind::kNot:
        return Datum(!value_of(children[0]).truth());
      case Kind::kConditional:
        return value_of(children[value_of(children[1]).truth() ? 0 : 2]);
      case Kind::kComprehension: {
        Datum::List items;
        collect(children, 1, items);
        return Datum(std::move(items));
      }
      case Kind::kFor:
        return value_of(children[0]);
    }
    throw std::logic_error("not a kind of node");
  }

  Datum::List values_of(const std::vector<Node>& nodes) {
    Datum::List values;
    values.reserve(nodes.size());
    for (const Node& node : nodes) values.push_back(value_of(node));
    return values;
  }

  bool chain_holds(const std::vector<Node>& links) {
    Datum left = value_of(links[0]);
    for (std::size_t i = 1; i < links.size(); ++i) {
      Datum right = value_of(links[i].children[0]);
      if (!operate(links[i].op, left, right).truth()) return false;
      left = std::move(right);
    }
    return true;
  }

  // Or else the last.
  Datum first_that_is(bool truth, const std::vector<Node>& operands) {
    Datum value;
    for (const Node& operand : operands) {
      value = value_of(operand);
      if (value.truth() == truth) break;
    }
    return value;
  }

  void collect(const std::vector<Node>& parts, std::size_t clause, Datum::List& items) {
    if (clause == parts.size()) return items.push_back(value_of(parts[0]));
    const Datum value = value_of(parts[clause]);
    if (parts[clause].kind != Kind::kFor) {
      if (value.truth()) collect(parts, clause + 1, items);
      return;
    }
    for (const Datum& item : value.list()) {
      loops_.push_back(item);
      collect(parts, clause + 1, items);
      loops_.pop_back();
    }
  }

  std::span<const Datum> variables_;
  Datum::List loops_;
  std::size_t steps_ = 0;
};

}  // namespace

StepCounter::StepCounter() : start_(steps_of_thread) {}

std::int64_t StepCounter::steps() const { return steps_of_thread - start_; }

Expression::Expression(std::string text, std::string origin, const Scope& scope)
    : text_(std::move(text)), origin_(std::move(origin)) {
  try {
    Node root = parse_expression(text_);
    Resolver(scope, variables_).resolve(root);
    root_ = std::make_shared<const Node>(std::move(root));
  } catch (const PlacedFault& fault) {
    throw error_at(fault.offset, fault.what(), {});
  }
}

Datum Expression::evaluate(std::span<const Datum> values) const {
  try {
    return Evaluation(values).value_of(*root_);
  } catch (const PlacedFault& fault) {
    throw error_at(fault.offset, fault.what(), values);
  }
}

Error Expression::error_at(std::size_t offset, const std::string& cause,
                           std::span<const Datum> values) const {
  constexpr std::size_t kLongestQuote = 100;
  std::string message = fmt::format("{}, column {}", origin_, offset + 1);
  if (text_.size() <= kLongestQuote) message += " of \"" + text_ + "\"";
  for (std::size_t i = 0; i < values.size(); ++i) {
    message += fmt::format("{} {}={}", i == 0 ? ", with" : ",", variables_[i], values[i].describe());
  }
  return bad_input(message + ": " + cause);
}

}  // namespace ocltune::custom
