#pragma once

#include <map>
#include <string>

namespace ocltune::test {

// The variables that put a program into a German locale, with decimal commas and dots between thousands.
// The locale is compiled at the first call, so the system need not have it. Throws if that fails.
const std::map<std::string, std::string>& decimal_comma_environment();

}  // namespace ocltune::test
