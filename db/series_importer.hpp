#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>

#include "db/duplicates.hpp"
#include "db/series.hpp"

namespace ocltune::db {

using SeriesSink = std::function<void(const Series&)>;

struct ImportCounts {
  std::int64_t added = 0;    // Measurements, and parameters without a time.
  std::int64_t flagged = 0;  // Results and verdicts that may never win.
  std::int64_t new_series = 0;
  std::int64_t known_series = 0;
  std::string first_flag;
  std::string origin;  // Where the results are: the new origin, or an earlier one that had them all.
};

// Stores results that were not measured here, under one origin that is made when first needed.
class SeriesImporter {
 public:
  SeriesImporter(Database& database, OriginKind kind, std::string source);

  // What follows belongs to a new origin.
  void start_origin(std::string source);
  // Stores every series that `produce` hands to its sink, or none if it throws. A series that adds nothing
  // to a stored one is left out.
  ImportCounts take(const std::function<void(const SeriesSink&)>& produce);
  // Those whose series a pull has left out. Any other origin refuses them.
  const std::set<std::string>& unknown_kernels() const { return unknown_kernels_; }

 private:
  void store(const Series& series, ImportCounts& counts);

  Database& database_;
  OriginKind kind_;
  std::string source_;
  std::int64_t origin_ = 0;
  DuplicateFinder duplicates_;
  std::set<std::string> unknown_kernels_;
};

}  // namespace ocltune::db
