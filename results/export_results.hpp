// Measurements going out.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "db/series.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::results {

struct Selection {
  db::Filter filter;
  bool all_origins = false;   // Else only what runs on this database measured.
  bool winners_only = false;  // Verdicts, checks, final rounds and imported winners.
};

struct ExportSummary {
  std::vector<std::string> files;
  std::int64_t measurements = 0;
  std::vector<std::string> warnings;
};

// The files that CLBlast's own tuners write.
inline constexpr const char* kClblastResultsFormat = "clblast";

// "ocltune", "clblast", "t4" and "csv".
std::vector<std::string> result_formats();

std::vector<db::SeriesHead> selected_series(db::Database& database, const Selection& selection);
// Names the command that produces results.
Error nothing_to_export(const Selection& selection);

// `output` is a folder, a .zip, a .tar.gz or, where one file can hold it all, a .json or .csv, with or
// without .gz. Throws Error if there are no such results, or Destination refuses a file.
ExportSummary export_results(db::Database& database, const Selection& selection, const std::string& format,
                             const std::filesystem::path& output, bool force = false);

}  // namespace ocltune::results
