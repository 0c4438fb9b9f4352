#pragma once

#include <cstdint>
#include <string_view>

namespace ocltune::io {

// A count as people and spreadsheets write it in a CSV cell: 1024, 1024.0, 1,024, 1 024 or 1.024e3. With
// `decimal_comma` the point and the comma may each have either meaning. Throws Error, which quotes the cell,
// for anything else and for one that has two readings, such as 1.000.
std::int64_t parse_whole_number(std::string_view cell, bool decimal_comma);

}  // namespace ocltune::io
