#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "kernels/custom/expression/datum.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::custom {

struct Node;

// The names that an expression may use.
struct Scope {
  std::map<std::string, Datum> constants;
  std::vector<std::string> variables;
  // Names that stand for another expression, given as text. That one cannot use aliases.
  std::map<std::string, std::string> aliases;
};

// Counts the steps that this thread's expressions take from now on. Steps measure work without a clock, so a
// limit on them gives the same answer on every machine.
class StepCounter {
 public:
  StepCounter();
  std::int64_t steps() const;

 private:
  std::int64_t start_;
};

// An expression in the subset of Python that T1 files use. It is parsed here and can only compute.
// Every failure is an Error that gives `origin`, the column and the cause.
class Expression {
 public:
  Expression(std::string text, std::string origin, const Scope& scope);

  const std::string& text() const { return text_; }
  const std::string& origin() const { return origin_; }
  const Node& root() const { return *root_; }
  // The variables that it uses, in the order that evaluate() takes their values.
  const std::vector<std::string>& variables() const { return variables_; }

  Datum evaluate(std::span<const Datum> values = {}) const;
  // Also converts the result, as with &Datum::integer, and blames the expression if that throws Fault.
  template <typename Convert>
  auto evaluate_as(Convert convert, std::span<const Datum> values = {}) const {
    try {
      return std::invoke(convert, evaluate(values));
    } catch (const Fault& fault) {
      throw error_at(0, fault.what(), values);
    }
  }

 private:
  Error error_at(std::size_t offset, const std::string& cause, std::span<const Datum> values) const;

  std::string text_;
  std::string origin_;
  std::vector<std::string> variables_;
  std::shared_ptr<const Node> root_;
};

}  // namespace ocltune::custom
