#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "db/series.hpp"

namespace ocltune::db {

// Finds a stored series that already says everything that a new one does. For a subject with many series it
// keeps an index in memory, so that importing N runs of one problem takes time in proportion to N.
class DuplicateFinder {
 public:
  // The origin of such a series of `subject`, or "". Other origins come before runs, then the oldest first.
  std::string earlier_origin(Connection& connection, const Subject& subject, const Series& series);
  // After a rollback, which frees the ids of series that the index may hold.
  void forget() { indexes_.clear(); }

 private:
  struct Index {
    std::int64_t last_id = 0;
    std::vector<std::pair<std::int64_t, std::string>> series;   // Each id with its origin.
    std::unordered_multimap<std::size_t, std::size_t> holders;  // From a record's hash to places in `series`.
  };

  static std::vector<std::pair<std::int64_t, std::string>> candidates(const Index& index,
                                                                      const std::vector<std::string>& keys);

  std::map<std::int64_t, Index> indexes_;  // By the id of the subject's oldest series.
};

}  // namespace ocltune::db
