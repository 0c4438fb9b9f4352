#pragma once

#include <string>
#include <string_view>

namespace ocltune::results {

// C++ text with blanks in place of what a compiler would not see: comments, `#if 0` and `#if 1`, and their
// dead branches. Everything else keeps its position, other directives too, and a line comment keeps its
// slashes.
std::string live_code(std::string_view text);

}  // namespace ocltune::results
