#include "kernels/custom/expression/bounds.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "kernels/custom/expression/syntax.hpp"

namespace ocltune::custom {
namespace {

constexpr Interval kAlwaysFalse{0, 0}, kAlwaysTrue{1, 1}, kFalseOrTrue{0, 1};

// From 2^53 on, a double no longer holds every integer.
Interval spanning(std::initializer_list<double> ends) {
  if (!std::ranges::all_of(ends, [](double end) { return std::abs(end) < 0x1p53; })) return {};
  return {std::min(ends), std::max(ends)};
}

bool is_bounded(const Interval& a) { return std::isfinite(a.low) && std::isfinite(a.high); }
bool is_zero(const Interval& a) { return a.low == 0 && a.high == 0; }
bool is_never_zero(const Interval& a) { return a.low > 0 || a.high < 0; }
Interval hull(const Interval& a, const Interval& b) {
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}
Interval truth_interval(bool always, bool never) {
  return always ? kAlwaysTrue : never ? kAlwaysFalse : kFalseOrTrue;
}

Interval compare_intervals(Operator op, const Interval& a, const Interval& b) {
  if (!is_bounded(a) || !is_bounded(b)) return kFalseOrTrue;
  const bool same = a.low == b.high && a.high == b.low, apart = a.high < b.low || b.high < a.low;
  switch (op) {
    case Operator::kEqual:
      return truth_interval(same, apart);
    case Operator::kNotEqual:
      return truth_interval(apart, same);
    case Operator::kLess:
      return truth_interval(a.high < b.low, a.low >= b.high);
    case Operator::kLessEqual:
      return truth_interval(a.high <= b.low, a.low > b.high);
    case Operator::kGreater:
      return truth_interval(a.low > b.high, a.high <= b.low);
    case Operator::kGreaterEqual:
      return truth_interval(a.low >= b.high, a.high < b.low);
    default:
      return kFalseOrTrue;
  }
}

// Rounding keeps the order of results, so the ends give the bounds for reals too.
Interval combine_intervals(Operator op, const Interval& a, const Interval& b) {
  if (!is_bounded(a) || !is_bounded(b)) return {};
  switch (op) {
    case Operator::kAdd:
      return spanning({a.low + b.low, a.high + b.high});
    case Operator::kSubtract:
      return spanning({a.low - b.high, a.high - b.low});
    case Operator::kMultiply:
      return spanning({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    case Operator::kDivide:
      if (!is_never_zero(b)) return {};
      return spanning({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
    case Operator::kFloorDivide: {
      // A quotient just below a whole number may have been rounded up to it.
      const Interval quotient = combine_intervals(Operator::kDivide, a, b);
      return spanning({std::ceil(quotient.low) - 1, std::floor(quotient.high)});
    }
    case Operator::kModulo:
      if (b.low <= 0) return {};
      return a.low >= 0 && a.high < b.low ? a : Interval{0, b.high};
    case Operator::kPower:
      if (a.low < 1 || b.low < 0) return {};
      return spanning(
          {std::pow(a.low, b.low) - 1, std::pow(a.high, b.high) + 1});  // pow may be a little off.
    default:
      return {};
  }
}

class BoundsEvaluation {
 public:
  BoundsEvaluation(std::span<const Interval> variables, std::int64_t& steps)
      : variables_(variables), steps_(steps) {}

  Interval of(const Node& node) {
    ++steps_;
    const std::vector<Node>& children = node.children;
    switch (node.kind) {
      case Node::Kind::kLiteral:
        return interval_of(node.literal);
      case Node::Kind::kName:  // Never a loop's own, since comprehensions are not entered.
        return variables_[node.slot];
      case Node::Kind::kBinary:
        return combine_intervals(node.op, of(children[0]), of(children[1]));
      case Node::Kind::kComparison:
        return of_chain(children);
      case Node::Kind::kAnd:
      case Node::Kind::kOr:
        return of_connective(node.kind == Node::Kind::kOr, children);
      case Node::Kind::kNot: {
        const Interval operand = of(children[0]);
        return truth_interval(is_zero(operand), is_never_zero(operand));
      }
      case Node::Kind::kConditional: {
        const Interval test = of(children[1]);
        if (is_zero(test) || is_never_zero(test)) return of(children[is_zero(test) ? 2 : 0]);
        return hull(of(children[0]), of(children[2]));
      }
      case Node::Kind::kCall:
        return of_call(node);
      default:
        return {};
    }
  }

 private:
  Interval of_chain(const std::vector<Node>& links) {
    Interval left = of(links[0]), all = kAlwaysTrue;
    for (std::size_t i = 1; i < links.size(); ++i) {
      const Interval right = of(links[i].children[0]);
      const Interval link = compare_intervals(links[i].op, left, right);
      all = {std::min(all.low, link.low), std::min(all.high, link.high)};
      left = right;
    }
    return all;
  }

  // `or` gives its first true operand and `and` its first false one, or else the last.
  Interval of_connective(bool is_or, const std::vector<Node>& operands) {
    std::optional<Interval> possible;
    for (const Node& operand : operands) {
      const Interval value = of(operand);
      const bool is_passed_over = is_or ? is_zero(value) : is_never_zero(value);
      if (is_passed_over && &operand != &operands.back()) continue;
      const bool only_if_zero = !is_or && &operand != &operands.back() && is_bounded(value);
      const Interval given = only_if_zero ? kAlwaysFalse : value;
      possible = hull(possible.value_or(given), given);
      if (is_or ? is_never_zero(value) : is_zero(value)) break;
    }
    return possible.value_or(Interval());
  }

  // Of sum, prod, min and max, over several values or a list that is written out.
  Interval of_call(const Node& call) {
    const bool of_list = call.children.size() == 1;
    if (of_list && call.children[0].kind != Node::Kind::kList) return {};
    const auto is = [&](std::string_view name) { return call.function == find_function(name); };
    const bool sum = is("sum"), product = is("prod"), least = is("min");
    if (!sum && !product && !least && !is("max")) return {};
    std::optional<Interval> total;
    for (const Node& item : of_list ? call.children[0].children : call.children) {
      const Interval value = of(item);
      if (!is_bounded(value)) return {};
      if (!total) {
        total = value;
      } else if (sum || product) {
        total = combine_intervals(sum ? Operator::kAdd : Operator::kMultiply, *total, value);
      } else if (least) {
        total = {std::min(total->low, value.low), std::min(total->high, value.high)};
      } else {
        total = {std::max(total->low, value.low), std::max(total->high, value.high)};
      }
    }
    return total.value_or(Interval());
  }

  std::span<const Interval> variables_;
  std::int64_t& steps_;
};

}  // namespace

Interval interval_of(const Datum& value) { return value.is_number() ? spanning({value.real()}) : Interval(); }

bool may_hold(const Expression& condition, std::span<const Interval> variables, std::int64_t& steps) {
  return !is_zero(BoundsEvaluation(variables, steps).of(condition.root()));
}

}  // namespace ocltune::custom
