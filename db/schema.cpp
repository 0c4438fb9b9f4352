#include "db/schema.hpp"

#include <array>

#include "db/sources.hpp"
#include "db/tables.hpp"
#include "tuner_core/records/identity.hpp"

namespace ocltune::db {
namespace {

void create_version_1(Connection& connection) {
  connection.handle.exec(R"sql(
CREATE TABLE origins (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  source TEXT NOT NULL,
  created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
);
CREATE TABLE devices (
  id INTEGER PRIMARY KEY,
  type TEXT NOT NULL, vendor TEXT NOT NULL, architecture TEXT NOT NULL, name TEXT NOT NULL,
  UNIQUE (type, vendor, architecture, name)
);
-- What one origin says about one subject. The device's details live here, so that they leave with the origin.
CREATE TABLE series (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  origin_id INTEGER NOT NULL REFERENCES origins ON DELETE CASCADE,
  device_id INTEGER NOT NULL REFERENCES devices,
  library TEXT NOT NULL, kernel TEXT NOT NULL, precision TEXT NOT NULL, revision INTEGER NOT NULL,
  m INTEGER NOT NULL, n INTEGER NOT NULL, k INTEGER NOT NULL, dimensions INTEGER NOT NULL,
  layout TEXT NOT NULL, trans TEXT NOT NULL,
  fingerprint TEXT NOT NULL, driver TEXT NOT NULL, partial INTEGER NOT NULL,
  compute_units INTEGER NOT NULL, clock_mhz INTEGER NOT NULL, max_work_group_size INTEGER NOT NULL,
  max_work_items_0 INTEGER NOT NULL, max_work_items_1 INTEGER NOT NULL, max_work_items_2 INTEGER NOT NULL,
  local_memory_bytes INTEGER NOT NULL, global_memory_bytes INTEGER NOT NULL,
  max_allocation_bytes INTEGER NOT NULL, native_float_width INTEGER NOT NULL,
  shares_host_memory INTEGER NOT NULL, has_fp64 INTEGER NOT NULL,
  raw_name TEXT NOT NULL, raw_vendor TEXT NOT NULL, platform TEXT NOT NULL, version TEXT NOT NULL,
  extensions TEXT NOT NULL
);
CREATE INDEX series_by_origin ON series (origin_id);
CREATE INDEX series_by_device ON series (device_id, library, kernel, precision, m, n, k);
CREATE INDEX series_by_kernel ON series (library, kernel, precision);
CREATE TABLE measurements (
  id INTEGER PRIMARY KEY,
  series_id INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
  parameters TEXT NOT NULL, outcome TEXT NOT NULL, method TEXT NOT NULL, time_ms REAL NOT NULL,
  flag TEXT NOT NULL,  -- Why it may never win; empty if it may.
  compile_ms REAL NOT NULL, limit_ms REAL NOT NULL, out_of_memory INTEGER NOT NULL,
  samples_ms BLOB,  -- Little-endian doubles.
  detail TEXT NOT NULL
);
CREATE INDEX measurements_by_series ON measurements (series_id);
CREATE TABLE findings (
  id INTEGER PRIMARY KEY,
  series_id INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
  kind TEXT NOT NULL, parameters TEXT NOT NULL, time_ms REAL NOT NULL, default_time_ms REAL NOT NULL,
  flag TEXT NOT NULL
);
CREATE INDEX findings_by_series ON findings (series_id);
CREATE TABLE tokens (name TEXT PRIMARY KEY, digest TEXT NOT NULL);
)sql");
}

// Version 1 filed some devices under names that change with the driver. Those that now share a name merge.
void rename_devices(Connection& connection) {
  std::vector<std::pair<std::int64_t, Device>> stored;
  for (Query query(connection.prepared("SELECT s.id, type, vendor, architecture, name, raw_name, driver "
                                       "FROM series s JOIN devices d ON d.id = device_id"));
       query.next();) {
    stored.push_back({query.integer(),
                      {.identity = {query.text(), query.text(), query.text(), query.text()},
                       .raw_name = query.text(),
                       .driver = query.text()}});
  }
  for (const auto& [series, device] : stored) {
    const Device filed = filed_device(device);
    connection.execute("UPDATE series SET device_id = ?, raw_name = ?, driver = ? WHERE id = ?",
                       device_id(connection, filed.identity), filed.raw_name, filed.driver, series);
  }
  connection.execute("DELETE FROM devices WHERE id NOT IN (SELECT device_id FROM series)");
}

void add_stand_in_sources(Connection& connection) {
  std::vector<std::pair<std::int64_t, std::string>> sources;
  for (Query query(connection.prepared(
           "SELECT id, coalesce((SELECT parameters FROM measurements WHERE series_id = s.id ORDER BY id), "
           "(SELECT parameters FROM findings WHERE series_id = s.id ORDER BY id), '') FROM series s "
           "WHERE library = 'custom'"));
       query.next();) {
    sources.push_back({query.integer(), stand_in_source(parse_configuration(query.view()))});
  }
  for (const auto& [id, source] : sources)
    connection.execute("UPDATE series SET source = ? WHERE id = ?", source, id);
}

void upgrade_to_version_2(Connection& connection) {
  connection.handle.exec(R"sql(
ALTER TABLE series ADD COLUMN batch INTEGER NOT NULL DEFAULT 1;
ALTER TABLE series ADD COLUMN class TEXT NOT NULL DEFAULT '';
ALTER TABLE series ADD COLUMN source TEXT NOT NULL DEFAULT '';
ALTER TABLE series ADD COLUMN objective TEXT NOT NULL DEFAULT 'time';
ALTER TABLE findings ADD COLUMN agreed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE findings ADD COLUMN costs TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN public_name TEXT NOT NULL DEFAULT '';
ALTER TABLE origins ADD COLUMN credit TEXT NOT NULL DEFAULT '';
-- Version 1 did not record whether a user's kernel had a reference, so none of them counts as verified.
UPDATE findings SET agreed = 1
  WHERE kind IN ('winner', 'passed') AND series_id IN (SELECT id FROM series WHERE library = 'custom');
)sql");
  rename_devices(connection);
  add_stand_in_sources(connection);
}

// Step i takes version i to version i + 1. A released step never changes: add another, and a sample of the
// old version to tests/db/released/.
constexpr std::array<void (*)(Connection&), kSchemaVersion> kSteps = {create_version_1, upgrade_to_version_2};

}  // namespace

void migrate(Connection& connection) {
  for (auto version = connection.integer("PRAGMA user_version"); version < kSchemaVersion; ++version) {
    kSteps.at(version)(connection);
    connection.handle.exec("PRAGMA user_version = " + std::to_string(version + 1));
    connection.handle.exec("PRAGMA application_id = " + std::to_string(kApplicationId));
  }
}

}  // namespace ocltune::db
