#include "cli/json_output.hpp"

#include <nlohmann/json.hpp>

#include "cli/output.hpp"

namespace ocltune::cli {

void print_json(const JsonObject& document) {
  constexpr int kSchemaVersion = 1;
  const std::string text = JsonObject().number("schema_version", kSchemaVersion).merge(document).str();
  print_text(nlohmann::ordered_json::parse(text).dump(2) + '\n');
}

}  // namespace ocltune::cli
