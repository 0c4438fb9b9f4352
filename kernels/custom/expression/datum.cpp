#include "kernels/custom/expression/datum.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace ocltune::custom {
namespace {

constexpr int kDeepestList = 8;

}  // namespace

Datum::Datum(double real) : value_(real) {
  if (!std::isfinite(real)) throw Fault("overflow, or a result that is not a real number");
}

Datum::Datum(List items) {
  if (items.size() > kLongestList)
    throw Fault(fmt::format("a list may hold {} values at most", kLongestList));
  std::size_t total = 1;
  int depth = 1;
  for (const Datum& item : items) {
    total += item.weight();
    if (item.is_list()) depth = std::max(depth, std::get<3>(item.value_)->depth + 1);
  }
  if (depth > kDeepestList) throw Fault(fmt::format("lists may be nested {} deep at most", kDeepestList));
  value_ = std::make_shared<const Items>(Items{std::move(items), total, depth});
}

std::int64_t Datum::integer() const {
  if (is_integer()) return std::get<0>(value_);
  const double number = real();
  if (std::abs(number) >= 0x1p63) throw Fault("overflow: " + describe() + " does not fit in 64 bits");
  if (number != std::floor(number)) throw Fault("expected a whole number, not " + describe());
  return static_cast<std::int64_t>(number);
}

double Datum::real() const {
  if (!is_number()) throw Fault("expected a number, not " + describe());
  return is_integer() ? static_cast<double>(std::get<0>(value_)) : std::get<1>(value_);
}

const std::string& Datum::text() const {
  if (!is_text()) throw Fault("expected text in quotes, not " + describe());
  return *std::get<2>(value_);
}

const Datum::List& Datum::list() const {
  if (!is_list()) throw Fault("expected a list, not " + describe());
  return std::get<3>(value_)->list;
}

bool Datum::truth() const {
  if (is_number()) return real() != 0;
  return is_text() ? !text().empty() : !list().empty();
}

std::size_t Datum::weight() const {
  if (is_number()) return 1;
  return is_text() ? 1 + text().size() / 16 : std::get<3>(value_)->weight;
}

std::string Datum::describe() const {
  if (is_integer()) return std::to_string(integer());
  if (is_text()) return "'" + text() + "'";
  if (is_list()) return "a list";
  const std::string digits = fmt::format("{}", real());
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

}  // namespace ocltune::custom
