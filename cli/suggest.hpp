#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ocltune::cli {

// "did you mean 'NAME'? " for the name nearest to a mistyped word; empty if none is near.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& names);

}  // namespace ocltune::cli
