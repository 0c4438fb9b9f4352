// What the writers of all formats share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "db/series.hpp"
#include "results/export_results.hpp"

namespace ocltune::results {

struct WriteContext {
  db::Database& database;
  const Selection& selection;
  std::vector<db::SeriesHead> heads;
  bool wants_one_file = false;
  // Takes a name without its ending, which it makes unique.
  std::function<void(const std::string& stem, const std::string& ending, std::string content)> emit;
  ExportSummary& summary;
};

// Letters, digits and dashes, fit for a file's name.
std::string slug(std::string_view text);
std::string device_slug(const DeviceIdentity& device);

// The series of each subject as one, with one measurement for each configuration: its failure if it ever
// failed, else its latest time, from the search rather than a final round. Flagged results are left out.
void for_each_recording(const WriteContext& context, const std::vector<db::SeriesHead>& heads,
                        const std::function<void(db::Series&)>& visit);

}  // namespace ocltune::results
