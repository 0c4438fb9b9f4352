#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "db/database.hpp"
#include "db/filter.hpp"
#include "db/origins.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune::db {

inline constexpr std::array kFindingKinds = {"winner", "fastest", "listed", "passed", "failed", "member"};

enum class FindingKind {
  kWinner,   // The verdict of a final round.
  kFastest,  // The least time in another tool's file. Worked out on import.
  kListed,   // Parameters that came without a time.
  kPassed,   // The outcome of a check for wrong results.
  kFailed,
  kMember,  // It passed every check, and forms a fitted set with the other members of its series.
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
  bool agreed = false;  // Of a verdict or a pass, as in Verdict.
  CostConstants costs;  // Of a member.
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

struct Page {
  std::int64_t after = 0;  // A series' id.
  std::int64_t size = -1;  // Negative for all.
};

// Oldest first.
std::vector<SeriesHead> list_series(Database& database, const Filter& filter, Page page = {});

struct Contents {
  bool winners_only = false;  // The findings, the measurements of their configurations and the final rounds.
  bool unflagged_only = false;
  // For all that leaves this machine: no compiler logs, which hold paths and user names, and no Linux
  // release.
  bool without_details = false;
};
Series load_series(Database& database, const SeriesHead& head, Contents contents = {});

// A measurement that failed or was flagged, or flagged parameters that came without one.
struct RejectedResult {
  Configuration configuration;
  std::string outcome;  // An Outcome, or "flagged".
  std::string reason;
};
std::vector<RejectedResult> load_rejected(Database& database, const SeriesHead& head);

// A library, kernel and precision.
using KernelKey = std::tuple<std::string, std::string, Precision>;
// Those that have results, each with a text that changes whenever its winners may have.
std::map<KernelKey, std::string> kernel_versions(Database& database);

// In order of identity.
std::vector<DeviceIdentity> list_devices(Database& database);

}  // namespace ocltune::db
