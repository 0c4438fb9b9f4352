#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tuner_core/records/configuration.hpp"

namespace ocltune::cli {

using Json = nlohmann::ordered_json;

// An object of name to value.
Json parameters_json(const Configuration& configuration);
// Prints the command's one document, with schema_version put first. Bytes that are not UTF-8 become U+FFFD.
void print_json(const Json& document);

}  // namespace ocltune::cli
