#include "results/export_rows.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "codegen/tables.hpp"
#include "db/series.hpp"
#include "db/sources.hpp"
#include "results/clblast_checkout.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::results {
namespace {

RowExport tallied(const std::vector<Row>& rows, std::vector<std::string> notes = {}) {
  RowExport result{.notes = std::move(notes)};
  for (const Row& row : rows) {
    ++(row.status == RowStatus::kFailed ? result.failed : result.rows);
    if (row.level != Level::kDevice || row.status == RowStatus::kFailed) continue;
    ++result.device_rows;
    if (!row.is_verified()) ++result.unverified;
    if (row.stale) ++result.stale;
  }
  if (result.stale > 0) {
    result.notes.push_back(fmt::format(
        "the driver or kernel has changed, so the export has {} as unverified; `ocltune show` marks which to "
        "verify or tune again",
        counted(result.stale, "stale row")));
  }
  return result;
}

// One note for each name that several users' kernels share and that alone means none of them.
std::vector<std::string> notes_on_shared_names(const std::vector<Row>& rows) {
  std::map<std::string, std::set<std::string>> labels;
  for (const Row& row : rows) {
    if (row.level == Level::kDevice && row.status != RowStatus::kFailed)
      labels[row.kernel].insert(db::kernel_label(row));
  }
  std::vector<std::string> notes;
  for (const auto& [name, choices] : labels) {
    if (choices.contains(name)) continue;
    notes.push_back(fmt::format("several kernels are named {}, so give find() or --kernel {}", name,
                                joined({choices.begin(), choices.end()}, " or ")));
  }
  return notes;
}

db::RowOptions row_options(const RowRequest& request) {
  return {.verified_only = request.verified_only, .is_stale = request.is_stale};
}

RowExport own_format(db::Database& database, const RowRequest& request, const std::string& name,
                     const std::function<std::string(const std::vector<Row>&)>& text_of) {
  if (request.size || request.recompute_defaults) {
    throw bad_input("--size and --recompute-defaults are for CLBlast's formats; this one keeps every size");
  }
  const std::vector<Row> rows = db::all_rows(database, request.filter, row_options(request));
  RowExport result = tallied(rows, notes_on_shared_names(rows));
  if (result.rows == 0)
    throw bad_input("there are no such results to export; `ocltune show` lists what there is");
  result.files.push_back({name, text_of(rows)});
  return result;
}

std::vector<Row> clblast_rows(db::Database& database, RowRequest request, std::vector<std::string>& notes) {
  if (request.filter.library && request.filter.library != kClblastLibrary.name) {
    throw bad_input("only results measured on CLBlast go out in its formats; leave out --library");
  }
  request.filter.library = kClblastLibrary.name;
  db::SizelessRows chosen = db::sizeless_rows(database, request.filter, row_options(request), request.size);
  if (chosen.devices_with_several_sizes > 0) {
    notes.push_back(fmt::format(
        "CLBlast holds one row per device, so where several sizes were tuned ({} of the rows) this took {}",
        chosen.devices_with_several_sizes,
        request.size ? "the winner nearest to size " + *request.size
                     : "the winner with the least slowdown over them; --size chooses instead"));
  }
  return std::move(chosen.rows);
}

RowExport overrides(db::Database& database, const RowRequest& request) {
  std::vector<std::string> notes;
  std::vector<Row> rows = clblast_rows(database, request, notes);
  std::erase_if(rows, [](const Row& row) { return row.level != Level::kDevice; });
  if (rows.empty()) throw no_clblast_results(request.verified_only);
  std::vector<std::pair<std::string, Row>> named;
  named.reserve(rows.size());
  for (const Row& row : rows)
    named.emplace_back(database.catalog().find(row.library, row.kernel)->upstream->symbol, row);
  RowExport result = tallied(rows, notes);
  result.files.push_back({"ocltune_clblast_overrides.hpp", codegen::overrides_header(named)});
  return result;
}

// Where a driver's name for a device has changed, the latest run here decides, else the latest import.
void rename_for_clblast(db::Database& database, std::vector<Row>& rows) {
  std::map<DeviceIdentity, db::SeriesHead> latest;
  for (db::SeriesHead& head : db::list_series(database, {.library = kClblastLibrary.name})) {
    db::SeriesHead& known = latest[head.subject.device.identity];
    if (head.local || !known.local) known = std::move(head);
  }
  for (Row& row : rows) {
    if (row.level == Level::kDevice) row.device.name = name_in_clblast(latest.at(row.device).subject.device);
  }
}

RowExport checkout(db::Database& database, const RowRequest& request) {
  std::vector<std::string> notes;
  std::vector<Row> rows = clblast_rows(database, request, notes);
  RowExport result = tallied(rows, notes);
  rename_for_clblast(database, rows);
  update_checkout(database.catalog(), rows, request, result);
  return result;
}

// One line for each format.
const std::map<std::string, std::function<RowExport(db::Database&, const RowRequest&)>> kExporters = {
    {"header",
     [](db::Database& database, auto& request) {
       return own_format(database, request, "ocltune_db.hpp", [&](const std::vector<Row>& rows) {
         return codegen::database_header(rows, database.catalog());
       });
     }},
    {"table",
     [](auto& database, auto& request) {
       return own_format(database, request, "ocltune_db.table", codegen::database_table);
     }},
    {kCheckoutFormat, checkout},
    {"clblast-overrides", overrides},
};

}  // namespace

Error no_clblast_results(bool verified_only) {
  return bad_input(
      fmt::format("no {}results measured on CLBlast to export; run `ocltune tune --library clblast --kernel "
                  "xgemm`, or {}",
                  verified_only ? "verified " : "",
                  verified_only ? "`ocltune verify --library clblast`" : "import some"));
}

std::vector<std::string> row_formats() { return keys_of(kExporters); }

RowExport export_rows(db::Database& database, const std::string& format, const RowRequest& request) {
  return kExporters.at(format)(database, request);
}

}  // namespace ocltune::results
