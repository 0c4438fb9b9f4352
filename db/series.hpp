#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "db/filter.hpp"
#include "db/origins.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune::db {

inline constexpr std::array kFindingKinds = {"winner", "fastest", "listed", "passed", "failed"};

enum class FindingKind {
  kWinner,   // The verdict of a final round.
  kFastest,  // The least time in another tool's file. Worked out on import.
  kListed,   // Parameters that came without a time.
  kPassed,   // The outcome of a check for wrong results.
  kFailed,
};

std::string to_string(FindingKind kind);
// Throws Error.
FindingKind parse_finding_kind(std::string_view text);

// A conclusion about one configuration. Rows come from findings, never straight from measurements.
struct Finding {
  FindingKind kind = FindingKind::kWinner;
  Configuration configuration;
  double time_ms = 0;
  double default_time_ms = 0;
};

// What one origin says about one subject, oldest first.
struct Series {
  Subject subject;
  // Its configurations set only some of the parameters and time only the kernel that reads those, as each
  // half of CLBlast's xdot does. Such series are joined to make a row.
  bool partial = false;
  std::vector<Measurement> measurements;
  std::vector<Finding> findings;
};

// A stored series without its contents.
struct SeriesHead {
  std::int64_t id = 0;
  std::string origin;
  bool local = false;  // Measured by a run on this database.
  bool partial = false;
  Subject subject;
};

// Oldest first.
std::vector<SeriesHead> list_series(Database& database, const Filter& filter);

struct Contents {
  bool winners_only = false;  // The findings, the measurements of their configurations and the final rounds.
  bool unflagged_only = false;
};
Series load_series(Database& database, const SeriesHead& head, Contents contents = {});

// A measurement that failed or was flagged, or flagged parameters that came without one.
struct Setback {
  Configuration configuration;
  std::string outcome;  // An Outcome, or "flagged".
  std::string reason;
};
std::vector<Setback> load_setbacks(Database& database, const SeriesHead& head);

// In order of identity.
std::vector<DeviceIdentity> list_devices(Database& database);

}  // namespace ocltune::db
