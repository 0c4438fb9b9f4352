#include "tuner_core/records/cost_constants.hpp"

#include <fmt/core.h>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {

std::string costs_text(const CostConstants& costs) {
  return joined(mapped(costs, [](const auto& cost) { return fmt::format("{}={}", cost.first, cost.second); }),
                ",");
}

CostConstants parse_costs(std::string_view text) {
  CostConstants costs;
  if (text.empty()) return costs;
  for (const std::string_view assignment : split(text, ',')) {
    const auto sides = split(assignment, '=');
    const auto value = parse_real(sides.back());
    if (sides.size() != 2 || !value) throw bad_input(fmt::format("cost '{}' is not NAME=NUMBER", assignment));
    costs.emplace(sides.front(), *value);
  }
  return costs;
}

}  // namespace ocltune
