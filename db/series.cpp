#include "db/series.hpp"

#include "db/tables.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::db {
namespace {

std::string select_heads(const Filter& filter) {
  std::string sql =
      "SELECT s.id, o.kind || '-' || o.id, o.kind = 'run', partial, library, kernel, revision, precision, "
      "m, n, k, dimensions, layout, trans, batch, class, fingerprint, s.source, objective, "
      "type, vendor, architecture, name, compute_units, "
      "clock_mhz, max_work_group_size, max_work_items_0, max_work_items_1, max_work_items_2, "
      "local_memory_bytes, global_memory_bytes, max_allocation_bytes, native_float_width, "
      "shares_host_memory, "
      "raw_name, raw_vendor, platform, version, driver, has_fp64, extensions FROM ";
  // CROSS JOIN fixes the order, which the planner gets wrong without statistics.
  sql += filter.device ? "devices d CROSS JOIN series s" : "series s CROSS JOIN devices d";
  sql += " CROSS JOIN origins o WHERE d.id = device_id AND o.id = origin_id";
  if (filter.library) sql += " AND library = ?";
  if (filter.kernel) sql += " AND kernel = ?";
  if (filter.precision) sql += " AND precision = ?";
  if (filter.device) sql += " AND type = ? AND vendor = ? AND architecture = ? AND name = ?";
  if (filter.source) sql += " AND s.source = ?";
  // The plus signs keep the planner on the indexes of a filter.
  const bool is_filtered = filter.library || filter.device;
  return sql +
         (is_filtered ? " AND +s.id > ? ORDER BY +s.id LIMIT ?" : " AND s.id > ? ORDER BY s.id LIMIT ?");
}

Device read_device(Query& query) {
  Device device{.identity = {query.text(), query.text(), query.text(), query.text()},
                .limits = {query.integer(),
                           query.integer(),
                           query.integer(),
                           {query.integer(), query.integer(), query.integer()},
                           query.integer(),
                           query.integer(),
                           query.integer(),
                           query.integer(),
                           query.integer() != 0},
                .raw_name = query.text(),
                .raw_vendor = query.text(),
                .platform = query.text(),
                .version = query.text(),
                .driver = query.text(),
                .has_fp64 = query.integer() != 0};
  device.extensions = words_in(query.view());
  return device;
}

SeriesHead read_head(Query& query) {
  SeriesHead head{query.integer(), query.text(), query.integer() != 0, query.integer() != 0};
  head.subject = {.library = query.text(),
                  .kernel = query.text(),
                  .revision = static_cast<int>(query.integer()),
                  .precision = parse_precision(query.view()),
                  .problem = {{query.integer(), query.integer(), query.integer()},
                              static_cast<int>(query.integer()),
                              parse_layout(query.view()),
                              query.text(),
                              query.integer(),
                              query.text()},
                  .fingerprint = query.text(),
                  .source = query.text(),
                  .objective = query.text()};
  head.subject.device = read_device(query);
  return head;
}

}  // namespace

std::string to_string(FindingKind kind) { return kFindingKinds.at(static_cast<std::size_t>(kind)); }

FindingKind parse_finding_kind(std::string_view text) {
  for (std::size_t i = 0; i < kFindingKinds.size(); ++i) {
    if (text == kFindingKinds.at(i)) return static_cast<FindingKind>(i);
  }
  throw bad_input("unknown kind of finding '" + std::string(text) + "'");
}

std::vector<SeriesHead> list_series(Database& database, const Filter& filter, Page page) {
  std::vector<SeriesHead> heads;
  database.read([&] {
    Query query(database.connection().prepared(select_heads(filter)));
    if (filter.library) query.bind(*filter.library);
    if (filter.kernel) query.bind(*filter.kernel);
    if (filter.precision) query.bind(to_string(*filter.precision));
    if (const auto& device = filter.device) {
      query.bind(device->type, device->vendor, device->architecture, device->name);
    }
    if (filter.source) query.bind(*filter.source);
    query.bind(page.after, page.size);
    while (query.next()) heads.push_back(read_head(query));
  });
  return heads;
}

Series load_series(Database& database, const SeriesHead& head, Contents contents) {
  std::string condition = contents.unflagged_only ? "flag = ''" : "1";
  if (contents.winners_only) {
    condition +=
        " AND (method = 'final' OR parameters IN (SELECT parameters FROM findings WHERE series_id = ?1 AND "
        "kind != 'failed'))";
  }
  Series series{head.subject, head.partial};
  database.read([&] {
    series.measurements = select_measurements(database.connection(), head.id, condition);
    for (const StoredFinding& finding : select_findings(database.connection(), head.id)) {
      if (finding.kind == FindingKind::kFastest || (finding.flagged && contents.unflagged_only)) continue;
      series.findings.push_back(finding);
    }
  });
  if (contents.without_details) {
    series.subject.device = without_linux_release(series.subject.device);
    // Which limit a timeout met decides when it is tried again.
    for (Measurement& measurement : series.measurements)
      measurement.detail = is_build_timeout(measurement) ? std::string(kBuildOverrun) + " its limit" : "";
  }
  return series;
}

std::vector<RejectedResult> load_rejected(Database& database, const SeriesHead& head) {
  std::vector<RejectedResult> rejected;
  database.read([&] {
    Query query(database.connection().prepared(
        "SELECT parameters, iif(outcome = 'ok', 'flagged', outcome), iif(outcome = 'ok', flag, detail) "
        "FROM measurements WHERE series_id = ?1 AND (outcome != 'ok' OR flag != '') UNION ALL "
        "SELECT parameters, 'flagged', flag FROM findings WHERE series_id = ?1 AND flag != '' UNION ALL "
        "SELECT parameters, 'wrong_result', 'failed verification' FROM findings WHERE series_id = ?1 AND "
        "kind = 'failed' AND NOT EXISTS (SELECT 1 FROM measurements m WHERE m.series_id = ?1 AND "
        "m.parameters = findings.parameters AND outcome != 'ok')"));
    query.bind(head.id);
    while (query.next()) rejected.push_back({parse_configuration(query.view()), query.text(), query.text()});
  });
  return rejected;
}

std::map<KernelKey, std::string> kernel_versions(Database& database) {
  std::map<KernelKey, std::string> versions;
  database.read([&] {
    Query query(database.connection().prepared(
        "SELECT library, kernel, precision, count(*) || ' ' || max(s.id) || ' ' || total(f.id) FROM series s "
        "LEFT JOIN findings f ON series_id = s.id GROUP BY 1, 2, 3"));
    while (query.next()) {
      const KernelKey key{query.text(), query.text(), parse_precision(query.view())};
      versions[key] = query.text();
    }
  });
  return versions;
}

std::vector<DeviceIdentity> list_devices(Database& database) {
  std::vector<DeviceIdentity> devices;
  database.read([&] {
    Query query(database.connection().prepared(
        "SELECT type, vendor, architecture, name FROM devices ORDER BY 1, 2, 3, 4"));
    while (query.next()) devices.push_back({query.text(), query.text(), query.text(), query.text()});
  });
  return devices;
}

}  // namespace ocltune::db
