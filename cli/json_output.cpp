#include "cli/json_output.hpp"

#include <nlohmann/json.hpp>

#include <utility>

#include "cli/output.hpp"

namespace ocltune::cli {
namespace {

std::optional<JsonObject> held_answer;

}  // namespace

void print_json(const JsonObject& document) {
  constexpr int kSchemaVersion = 1;
  const std::string text = JsonObject().number("schema_version", kSchemaVersion).merge(document).str();
  print_text(nlohmann::ordered_json::parse(text).dump(2) + '\n');
}

void answer_with(JsonObject document) { held_answer = std::move(document); }

std::optional<JsonObject> take_answer() { return std::exchange(held_answer, std::nullopt); }

}  // namespace ocltune::cli
