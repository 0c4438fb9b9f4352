#include "service/transfer.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

#include "results/formats/ocltune_json.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::service {
namespace {

using results::FileStatus;

constexpr std::size_t kPartBytes = 16 << 20;
constexpr unsigned kNothingTaken = 422;
constexpr unsigned kUnknownDevice = 404;

FileStatus status_named(const std::string& name) {
  for (const FileStatus status : {FileStatus::kImported, FileStatus::kDuplicate, FileStatus::kSkipped}) {
    if (to_string(status) == name) return status;
  }
  return FileStatus::kRejected;
}

class Puller {
 public:
  Puller(Client& client, db::Database& database, const results::Importer::Reporter& report)
      : client_(client),
        database_(database),
        series_importer_(database, db::OriginKind::kPull, client.url()),
        report_(report) {}

  // Returns whether the server had anything.
  bool pull(const std::string& what, std::map<std::string, std::string> query) {
    results::FileReport total{what, FileStatus::kSkipped, "the server has none"};
    const auto add = [&total](const results::FileReport& page) {
      if (page.status == FileStatus::kRejected)
        throw bad_input("the server's results were refused: " + page.reason);
      if (page.status < total.status)
        std::tie(total.status, total.reason, total.origin) = std::tie(page.status, page.reason, page.origin);
      total.added += page.added;
      total.flagged += page.flagged;
    };
    for (std::int64_t after = 0; after >= 0;) {
      query["after"] = std::to_string(after);
      Response page = client_.get("/v1/results", query, query.contains("device_id") ? kUnknownDevice : 0);
      if (page.status != 200) break;
      const std::int64_t next = parse_integer(page.headers[kNextHeader]).value_or(0);
      results::Importer(database_, {.kind = db::OriginKind::kPull}, add)
          .import_content(series_importer_, what, std::move(page.body));
      after = next > after ? next : -1;
    }
    report_(total);
    return total.status != FileStatus::kSkipped;
  }

  void report_unknown_kernels() const {
    for (const std::string& kernel : series_importer_.unknown_kernels())
      report_({kernel, FileStatus::kSkipped, "this version of ocltune has no such kernel"});
  }

 private:
  Client& client_;
  db::Database& database_;
  db::SeriesImporter series_importer_;
  const results::Importer::Reporter& report_;
};

}  // namespace

std::vector<std::string> outgoing_series(db::Database& database, const results::Selection& selection) {
  std::vector<std::string> elements;
  database.read([&] {
    for (const db::SeriesHead& head : results::selected_series(database, selection)) {
      elements.push_back(results::series_json(db::load_series(database, head, {.without_details = true})));
    }
  });
  if (elements.empty()) throw results::nothing_to_export(selection);
  return elements;
}

void submit(Client& client, const std::string& token, const std::vector<std::string>& series,
            const results::Importer::Reporter& report) {
  int part = 0;
  for (auto first = series.begin(), last = first; first != series.end(); first = last) {
    for (std::size_t bytes = 0; last != series.end() && bytes < kPartBytes; ++last) bytes += last->size();
    const Response response = client.post(fmt::format("/v1/results?name=part-{}", ++part), token,
                                          io::gzip(results::results_document({first, last})), kNothingTaken);
    const nlohmann::json answer = results::parse_json(response.body, results::Limits().record_values);
    for (const results::JsonField& file : results::JsonField(answer).at("files").items()) {
      report({file.at("name").text(), status_named(file.at("status").text()), file.text_or("reason"),
              file.text_or("origin"), file.integer_or("added"), file.integer_or("flagged")});
    }
  }
}

void pull_for(Client& client, db::Database& database, const std::vector<DeviceIdentity>& devices,
              const results::Importer::Reporter& report) {
  Puller puller(client, database, report);
  for (const DeviceIdentity& device : std::set(devices.begin(), devices.end())) {
    puller.pull(device.name, {{"device_id", device_key(device)}});
    if (!puller.pull(fmt::format("winners of {} {}s", device.vendor, device.type),
                     {{"winners", "true"}, {"type", device.type}, {"vendor", device.vendor}})) {
      puller.pull(fmt::format("winners of other {}s", device.type),
                  {{"winners", "true"}, {"type", device.type}});
    }
  }
  puller.report_unknown_kernels();
}

void pull_all(Client& client, db::Database& database, const results::Importer::Reporter& report) {
  Puller puller(client, database, report);
  puller.pull("all results", {});
  puller.report_unknown_kernels();
}

}  // namespace ocltune::service
