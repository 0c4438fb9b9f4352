#include "results/answers.hpp"

#include <algorithm>

#include "tuner_core/records/text.hpp"

namespace ocltune::results {

JsonObject& add_identity(JsonObject& object, const DeviceIdentity& device) {
  object.text("type", device.type).text("vendor", device.vendor);
  return object.text("architecture", device.architecture).text("device", device.name);
}

JsonObject row_json(const Row& row) {
  const auto number_or_null = [](double value) { return value > 0 ? json_number(value) : "null"; };
  JsonObject object;
  add_identity(object.text("library", row.library), row.device);
  object.text("kernel", row.kernel)
      .number("revision", row.revision)
      .text("precision", to_string(row.precision));
  object.text("size", size_text(row.problem)).text("layout", to_string(row.problem.layout));
  object.text("trans", row.problem.trans).text("level", to_string(row.level));
  object.raw("parameters", json_parameters(row.configuration)).raw("time_ms", number_or_null(row.time_ms));
  object.raw("default_time_ms", number_or_null(row.default_time_ms));
  object.raw("speedup", number_or_null(row.time_ms > 0 ? row.default_time_ms / row.time_ms : 0));
  return object.flag("verified", row.verified).text("origin", row.origin).text("driver", row.driver);
}

JsonObject reports_json(const std::vector<FileReport>& reports) {
  std::int64_t added = 0;
  std::vector<std::string> files;
  for (const FileReport& report : reports) {
    added += report.added;
    JsonObject file;
    file.text("name", report.name).text("status", to_string(report.status)).text("reason", report.reason);
    file.text("origin", report.origin).number("added", report.added).number("flagged", report.flagged);
    files.push_back(file.str());
  }
  return JsonObject().number("added", added).raw("files", json_array(files));
}

bool mentions(const DeviceIdentity& device, std::string_view words) {
  const std::string all =
      lower_case(device.type + '\n' + device.vendor + '\n' + device.architecture + '\n' + device.name);
  const std::string wanted = lower_case(words);
  const auto parts = split(wanted, ' ');
  return std::all_of(parts.begin(), parts.end(),
                     [&](std::string_view word) { return all.find(word) != std::string::npos; });
}

}  // namespace ocltune::results
