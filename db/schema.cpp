#include "db/schema.hpp"

#include <array>

#include "db/sql.hpp"

namespace ocltune::db {
namespace {

// Step i takes version i to version i + 1. A released step never changes: add another, and a sample of the
// old version to tests/db/released/.
constexpr std::array<const char*, kSchemaVersion> kSteps = {R"sql(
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
)sql"};

}  // namespace

void migrate(Connection& connection) {
  for (auto version = connection.integer("PRAGMA user_version"); version < kSchemaVersion; ++version) {
    connection.handle.exec(kSteps.at(version));
    connection.handle.exec("PRAGMA user_version = " + std::to_string(version + 1));
    connection.handle.exec("PRAGMA application_id = " + std::to_string(kApplicationId));
  }
}

}  // namespace ocltune::db
