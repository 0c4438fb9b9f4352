// Winners going out, as files for programs.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "db/rows.hpp"
#include "io/archives.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::results {

struct RowRequest {
  db::Filter filter;
  bool verified_only = false;
  // These are for CLBlast, which holds one row for each device.
  std::optional<std::string> size;
  bool recompute_defaults = false;
  std::filesystem::path folder;  // The kernels folder to update, which need not exist; empty for none.
  std::function<bool(const Row&)> is_stale;  // As in db::RowOptions.
};

struct RowExport {
  std::vector<io::NamedFile> files;  // Only those that would change, named relative to the output folder.
  std::int64_t rows = 0;             // Without the failed ones.
  std::int64_t failed = 0;
  std::int64_t device_rows = 0;
  std::int64_t unverified = 0;  // Among the device rows, with those that are stale or only agreed.
  std::int64_t stale = 0;
  std::int64_t added = 0;  // These three describe a CLBlast folder.
  std::int64_t replaced = 0;
  std::int64_t known_bad = 0;
  std::vector<std::string> notes;
};

// The one format that is a tree of files: the headers in a CLBlast checkout.
inline constexpr const char* kCheckoutFormat = "clblast";

// "header", "table", "clblast" and "clblast-overrides".
std::vector<std::string> row_formats();

// Writes nothing. Throws Error if the rows would make an empty file.
RowExport export_rows(db::Database& database, const std::string& format, const RowRequest& request);

// Names the command that produces them.
Error no_clblast_results(bool verified_only);

}  // namespace ocltune::results
