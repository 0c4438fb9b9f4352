#pragma once

#include "results/json.hpp"

namespace ocltune::cli {

using results::Json;
using results::number_or_null;
using results::parameters_json;

// Prints the command's one document, indented, with schema_version put first.
void print_json(const Json& document);

// Holds the document until the command has ended, so that a failure can still be added to it.
void answer_with(Json document);
// Null if there is none.
Json take_answer();

}  // namespace ocltune::cli
