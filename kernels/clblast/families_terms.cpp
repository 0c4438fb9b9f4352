#include "kernels/clblast/families_terms.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::kernels::clblast {

std::vector<Value> powers(std::int64_t low, std::int64_t high) {
  std::vector<Value> values;
  for (std::int64_t value = low; value <= high; value *= 2) values.emplace_back(value);
  return values;
}

std::vector<Parameter> lists(const std::vector<Parameter>& shared) {
  std::vector<Parameter> parameters;
  for (const Parameter& group : shared) {
    for (const std::string_view name : split(group.name, ' ')) {
      parameters.push_back({std::string(name), group.values});
    }
  }
  return parameters;
}

Constraint rule(std::string description, std::vector<std::string> names,
                std::function<bool(std::span<const std::int64_t>)> holds) {
  return {std::move(description), std::move(names),
          [holds = std::move(holds)](std::span<const Value> values) {
            std::array<std::int64_t, 6> numbers{};
            for (std::size_t i = 0; i < values.size(); ++i) numbers.at(i) = std::get<std::int64_t>(values[i]);
            return holds(std::span(numbers).first(values.size()));
          }};
}

Constraint divides(std::vector<std::string> factors, const std::string& multiple) {
  const std::string product = joined(factors, "*");
  factors.push_back(multiple);
  return rule(fmt::format("{} must divide {}", product, multiple), std::move(factors), [](auto values) {
    std::int64_t divisor = 1;
    for (const std::int64_t factor : values.first(values.size() - 1)) divisor *= factor;
    return values.back() % divisor == 0;
  });
}

Constraint equal(const std::string& left, const std::string& right) {
  return rule(fmt::format("{} must equal {}", left, right), {left, right},
              [](auto values) { return values[0] == values[1]; });
}

Constraint among(const std::string& name, std::vector<std::int64_t> values) {
  const std::string choices =
      joined(mapped(values, [](std::int64_t value) { return std::to_string(value); }), " or ");
  return rule(fmt::format("{} must be {}", name, choices), {name},
              [values = std::move(values)](auto given) { return contains(values, given[0]); });
}

Constraint vector_width(const std::string& name) { return among(name, {1, 2, 4, 8, 16}); }

Constraint when(const std::string& name, std::int64_t value, Constraint inner) {
  inner.parameters.push_back(name);
  return {fmt::format("with {}={}, {}", name, value, inner.description), std::move(inner.parameters),
          [value, holds = std::move(inner.holds)](std::span<const Value> values) {
            return std::get<std::int64_t>(values.back()) != value || holds(values.first(values.size() - 1));
          }};
}

Constraint defect(Constraint avoided_by) {
  avoided_by.description.insert(0, kKnownDefect);
  return avoided_by;
}

}  // namespace ocltune::kernels::clblast
