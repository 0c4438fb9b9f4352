// Python's values and operators, with 64-bit integers whose overflow is caught.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ocltune::custom {

inline constexpr std::size_t kLongestList = 100'000;

// An operation that has no result. Whoever knows its place in the expression adds that.
class Fault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// True and False are 1 and 0, and a tuple is a list. Reals are finite. Accessors throw Fault for other types.
class Datum {
 public:
  using List = std::vector<Datum>;

  Datum() = default;
  explicit Datum(std::int64_t integer) : value_(integer) {}
  explicit Datum(bool truth) : value_(std::int64_t{truth}) {}
  explicit Datum(double real);
  explicit Datum(std::string text) : value_(std::make_shared<const std::string>(std::move(text))) {}
  explicit Datum(List items);

  bool is_integer() const { return value_.index() == 0; }
  bool is_number() const { return value_.index() <= 1; }
  bool is_text() const { return value_.index() == 2; }
  bool is_list() const { return value_.index() == 3; }

  // Also takes a real that is whole, since `/` gives one.
  std::int64_t integer() const;
  double real() const;
  const std::string& text() const;
  const List& list() const;
  bool truth() const;
  // Roughly the work of looking at all of it.
  std::size_t weight() const;

  // As Python prints it, but for a list.
  std::string describe() const;

 private:
  struct Items {
    List list;
    std::size_t weight;
    int depth;
  };
  std::variant<std::int64_t, double, std::shared_ptr<const std::string>, std::shared_ptr<const Items>> value_;
};

enum class Operator {
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kFloorDivide,
  kModulo,
  kPower,
  kShiftLeft,
  kShiftRight,
  kBitAnd,
  kBitOr,
  kBitXor,
  kEqual,
  kNotEqual,
  kLess,
  kLessEqual,
  kGreater,
  kGreaterEqual,
  kIn,
  kNotIn,
  kIndex,
};

Datum operate(Operator op, const Datum& left, const Datum& right);

// Null if no function has the name. A function throws Fault.
using Function = Datum (*)(const Datum::List& arguments);
Function find_function(std::string_view name);

}  // namespace ocltune::custom
