#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ocltune {

// The constants of a cost model for one configuration on one device. Only its kernel knows what they mean.
using CostConstants = std::map<std::string, double>;

// "launch=3.1,rate=187000".
std::string costs_text(const CostConstants& costs);
// The inverse. Throws Error.
CostConstants parse_costs(std::string_view text);

}  // namespace ocltune
