#pragma once

#include "results/json_text.hpp"

namespace ocltune::cli {

using results::JsonObject;

// Prints the command's one document, indented, with schema_version put first.
void print_json(const JsonObject& document);

}  // namespace ocltune::cli
