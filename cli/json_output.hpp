#pragma once

#include "results/json_text.hpp"

namespace ocltune::cli {

using results::JsonObject;

// Prints the command's one document, indented, with schema_version put first.
void print_json(const JsonObject& document);

// Holds the document until the command has ended, so that a failure can still be added to it.
void answer_with(JsonObject document);
std::optional<JsonObject> take_answer();

}  // namespace ocltune::cli
