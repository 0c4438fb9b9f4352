#include "service/reads.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "db/look_up.hpp"
#include "results/answers.hpp"
#include "results/export_rows.hpp"
#include "results/formats/ocltune_json.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::service {
namespace {

using results::json_array;
using results::JsonObject;

constexpr std::int64_t kMaxPageSize = 1000;
constexpr std::size_t kPageBytes = 4 << 20;
constexpr std::size_t kMaxPlottedPoints = 1000;

std::optional<std::string> argument(const Request& request, const std::string& name) {
  const auto found = request.query.find(name);
  return found != request.query.end() ? std::optional(found->second) : std::nullopt;
}

std::string required(const Request& request, const std::string& name) {
  if (const auto value = argument(request, name)) return *value;
  throw Refusal(400, fmt::format("the query needs {}=; see /v1/openapi.json", name));
}

std::int64_t whole_number(const Request& request, const std::string& name, std::int64_t fallback,
                          std::int64_t least, std::int64_t most = INT64_MAX) {
  const auto number = parse_integer(argument(request, name).value_or(std::to_string(fallback)));
  if (number && *number >= least && *number <= most) return *number;
  throw Refusal(400, fmt::format("{} must be a whole number from {} to {}", name, least, most));
}

bool is_set(const Request& request, const std::string& name) {
  const std::string value = argument(request, name).value_or("false");
  return value != "false" && value != "0";
}

DeviceIdentity device_with_id(const Snapshot& snapshot, const std::string& id) {
  for (const DeviceIdentity& device : snapshot.devices) {
    if (device_id(device) == id) return device;
  }
  throw Refusal(404, "there is no device with that id; /v1/devices lists them");
}

db::Filter filter_of(Store& store, const Request& request) {
  db::Filter filter{argument(request, "library"), argument(request, "kernel")};
  if (const auto precision = argument(request, "precision")) filter.precision = parse_precision(*precision);
  if (const auto id = argument(request, "device_id")) filter.device = device_with_id(*store.snapshot(), *id);
  return filter;
}

JsonObject device_json(const DeviceIdentity& device, const std::vector<const Row*>& winners) {
  JsonObject object;
  results::add_identity(object.text("id", device_id(device)), device).number("winners", winners.size());
  return object.number("verified", std::count_if(winners.begin(), winners.end(),
                                                 [](const Row* row) { return row->verified; }));
}

Problem asked_problem(const Request& request, const KernelInfo* kernel) {
  const std::string size = required(request, "size");
  const int dimensions = kernel != nullptr ? kernel->dimensions : db::dimensions_in(size);
  const std::string plain(kernel != nullptr ? kernel->transposable_operands : 0, 'N');
  const std::string trans = argument(request, "trans").value_or(plain);
  if (trans.size() != plain.size() || trans.find_first_not_of("NTC") != std::string::npos) {
    throw Refusal(400,
                  fmt::format("trans must be {} of the letters N, T and C for this kernel", plain.size()));
  }
  return {parse_size(size, dimensions), dimensions, parse_layout(argument(request, "layout").value_or("col")),
          trans};
}

Response attachment(const std::string& name, const std::string& type, std::string content) {
  return {200,
          std::move(content),
          {{"Content-Type", type}, {"Content-Disposition", "attachment; filename=" + name}}};
}

}  // namespace

std::string device_id(const DeviceIdentity& device) {
  return content_hash(device.type + '\0' + device.vendor + '\0' + device.architecture + '\0' + device.name);
}

Response json_response(JsonObject document) {
  return {200, document.number("schema_version", results::kResultsVersion).str() + "\n"};
}

Response list_devices(Store& store, const Request& request) {
  const std::int64_t limit = whole_number(request, "limit", 50, 1, kMaxPageSize);
  const std::int64_t offset = whole_number(request, "offset", 0, 0);
  const std::string words = argument(request, "q").value_or("");
  const auto snapshot = store.snapshot();
  std::vector<std::string> page;
  std::int64_t total = 0;
  for (const DeviceIdentity& device : snapshot->devices) {
    if (!results::mentions(device, words) || total++ < offset || std::ssize(page) == limit) continue;
    page.push_back(device_json(device, snapshot->winners(device)).str());
  }
  return json_response(
      JsonObject().number("total", total).number("offset", offset).raw("devices", json_array(page)));
}

Response describe_device(Store& store, const std::string& id) {
  const auto snapshot = store.snapshot();
  const DeviceIdentity device = device_with_id(*snapshot, id);
  const std::vector<const Row*> winners = snapshot->winners(device);
  std::vector<std::string> best;
  best.reserve(winners.size());
  for (const Row* row : winners) best.push_back(results::row_json(*row).str());
  std::vector<std::string> searches;
  store.read_quickly([&](db::Database& database) {
    for (const db::SeriesHead& head : db::list_series(database, {.device = device})) {
      const Subject& subject = head.subject;
      JsonObject search;
      search.number("id", head.id).text("library", subject.library).text("kernel", subject.kernel);
      search.text("precision", to_string(subject.precision)).text("size", size_text(subject.problem));
      searches.push_back(search.text("origin", head.origin).str());
    }
  });
  return json_response(
      device_json(device, winners).raw("best", json_array(best)).raw("searches", json_array(searches)));
}

Response search_progress(Store& store, const std::string& series) {
  const std::int64_t id = std::max<std::int64_t>(parse_integer(series).value_or(0), 0);
  std::vector<Measurement> measurements;
  store.read_slowly([&](db::Database& database) {
    const std::vector<db::SeriesHead> heads = db::list_series(database, {}, {id - 1, 1});
    if (heads.empty() || heads.front().id != id)
      throw Refusal(404, "there is no search with that id; a device lists its own");
    measurements = db::load_series(database, heads.front(), {.unflagged_only = true}).measurements;
  });
  std::erase_if(measurements,
                [](const Measurement& measurement) { return measurement.method == Method::kFinal; });
  std::vector<std::string> points;
  const std::size_t stride = 1 + measurements.size() / kMaxPlottedPoints;
  std::size_t failed = 0;
  double least = 0;
  for (std::size_t i = 0; i < measurements.size(); ++i) {
    const double time_ms = measurements[i].outcome == Outcome::kOk ? measurements[i].time_ms : 0;
    const bool is_record = time_ms > 0 && (least == 0 || time_ms < least);
    if (is_record) least = time_ms;
    if (time_ms <= 0) ++failed;
    if (is_record || i % stride == 0) {
      points.push_back(fmt::format("[{},{}]", i + 1, time_ms > 0 ? results::json_number(time_ms) : "null"));
    }
  }
  return json_response(JsonObject()
                           .number("evaluated", measurements.size())
                           .number("failed", failed)
                           .raw("points", json_array(points)));
}

Response best_parameters(Store& store, const Catalog& catalog, const Request& request) {
  const auto text = [&](const std::string& name) { return argument(request, name).value_or(""); };
  const std::string library = argument(request, "library").value_or("builtin");
  const std::string kernel = required(request, "kernel");
  const Precision precision = parse_precision(required(request, "precision"));
  const Problem problem = asked_problem(request, catalog.find(library, kernel));
  const auto snapshot = store.snapshot();
  const DeviceIdentity device =
      argument(request, "device_id")
          ? device_with_id(*snapshot, text("device_id"))
          : filed_identity({results::device_type(argument(request, "type").value_or("GPU")), text("vendor"),
                            text("architecture"), text("device")});
  const Row* row = snapshot->best({library, kernel, precision}, device, problem);
  if (row == nullptr)
    throw Refusal(404, fmt::format("library '{}' has no kernel '{}' in that precision", library, kernel));
  return json_response(results::row_json(*row).flag("safe_default", row->is_safe_default()));
}

Response download_header(Store& store, const std::string& format, const Request& request) {
  const std::vector<std::string> formats = results::row_formats();
  if (std::find(formats.begin(), formats.end(), format) == formats.end()) {
    throw Refusal(404, "the formats are header, table, clblast and clblast-overrides");
  }
  const results::RowRequest wanted{filter_of(store, request), is_set(request, "verified_only"),
                                   argument(request, "size")};
  results::RowExport result;
  store.read_slowly([&](db::Database& database) { result = results::export_rows(database, format, wanted); });
  if (format == "clblast")
    return attachment("clblast-kernels.zip", "application/zip", results::make_zip(result.files));
  return attachment(result.files.front().name, "text/plain; charset=utf-8",
                    std::move(result.files.front().content));
}

Response download_results(Store& store, const Request& request) {
  const db::Filter filter = filter_of(store, request);
  const db::Page page{whole_number(request, "after", 0, 0), kMaxPageSize};
  const bool winners_only = is_set(request, "winners");
  std::vector<std::string> elements;
  std::optional<std::int64_t> next;
  store.read_slowly([&](db::Database& database) {
    const std::vector<db::SeriesHead> heads = db::list_series(database, filter, page);
    if (std::ssize(heads) == page.size) next = heads.back().id;
    std::size_t bytes = 0;
    for (const db::SeriesHead& head : heads) {
      const DeviceIdentity& device = head.subject.device.identity;
      if (argument(request, "type").value_or(device.type) != device.type) continue;
      if (argument(request, "vendor").value_or(device.vendor) != device.vendor) continue;
      const db::Series series = db::load_series(database, head, {winners_only, winners_only, true});
      if (series.measurements.empty() && series.findings.empty()) continue;
      bytes += elements.emplace_back(results::series_json(series)).size();
      if (bytes < kPageBytes) continue;
      next = head.id;
      break;
    }
  });
  Response response{200, results::results_document(elements)};
  if (next) response.headers[kNextHeader] = std::to_string(*next);
  return response;
}

}  // namespace ocltune::service
