#include "cli/json_output.hpp"

#include <nlohmann/json.hpp>

#include <utility>

#include "cli/output.hpp"

namespace ocltune::cli {
namespace {

Json held_answer;

}  // namespace

void print_json(const Json& document) {
  constexpr int kSchemaVersion = 1;
  Json versioned = {{"schema_version", kSchemaVersion}};
  versioned.update(document);
  print_text(results::json_text(versioned, 2) + '\n');
}

void answer_with(Json document) { held_answer = std::move(document); }

Json take_answer() { return std::exchange(held_answer, Json()); }

}  // namespace ocltune::cli
