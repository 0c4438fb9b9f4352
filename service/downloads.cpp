#include "db/sources.hpp"
#include "results/export_rows.hpp"
#include "results/formats/ocltune_json.hpp"
#include "service/query.hpp"
#include "service/reads.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::service {
namespace {

constexpr std::size_t kPageBytes = 4 << 20;

db::Filter filter_of(Store& store, const Request& request) {
  db::Filter filter{argument(request, "library")};
  if (const auto kernel = argument(request, "kernel"))
    store.read_quickly([&](db::Database& database) { db::narrow_to_kernel(database, *kernel, filter); });
  if (const auto precision = argument(request, "precision")) filter.precision = parse_precision(*precision);
  if (const auto id = argument(request, "device_id")) filter.device = device_with_id(*store.snapshot(), *id);
  return filter;
}

Response attachment(const std::string& name, const std::string& type, std::string content) {
  return {200,
          std::move(content),
          {{"Content-Type", type}, {"Content-Disposition", "attachment; filename=" + name}}};
}

}  // namespace

Response download_header(Store& store, const std::string& format, const Request& request) {
  const std::vector<std::string> formats = results::row_formats();
  if (!contains(formats, format)) {
    throw Refusal(404, "the formats are " + joined(formats, ", "));
  }
  const results::RowRequest wanted{filter_of(store, request), is_set(request, "verified_only"),
                                   argument(request, "size")};
  results::RowExport result;
  store.read_slowly([&](db::Database& database) { result = results::export_rows(database, format, wanted); });
  if (format == results::kCheckoutFormat)
    return attachment("clblast-kernels.zip", "application/zip", io::make_zip(result.files));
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
