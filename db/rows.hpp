#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "db/filter.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::db {

inline constexpr const char* kTimeObjective = "time";

// `kernel` is null for a user's kernel.
std::string class_of(const KernelInfo* kernel, const Problem& problem);

struct RowOptions {
  // Leaves out winners that are unverified, only agreed or stale, also from the fallbacks.
  bool verified_only = false;
  // The kernel's present fingerprint, in place of KernelInfo::fingerprint. Verdicts reached with it come
  // first, and a row that was checked with other code is stale.
  std::optional<std::string> fingerprint;
  // Says whether a checked row is stale for a reason that the database cannot see, such as a new driver.
  std::function<bool(const Row&)> is_stale;
};

// Each device's winner for each problem. A verdict reached here outranks an imported verdict, which outranks
// another tool's fastest time, which outranks parameters without a time. Configurations that are flagged,
// failed a check, have a side effect or are of another revision are passed over.
std::vector<Row> device_rows(Database& database, const Filter& filter, const RowOptions& options = {});

// The members of each device's newest fitted set, one fitted here before an imported one. A set is passed
// over whole if a member is flagged or has failed a check.
std::vector<Row> member_rows(Database& database, const Filter& filter, const RowOptions& options = {});

// Both of those, one device's set for each architecture, and for each problem the fallbacks for
// architectures, vendors and all devices. Every kernel and precision in the catalog also gets its safe
// default. Last comes a failed row for each failure in force. The order depends only on the contents.
std::vector<Row> all_rows(Database& database, const Filter& filter, const RowOptions& options = {});

// For a library that knows nothing of sizes.
struct SizelessRows {
  std::vector<Row> rows;  // One for each device, architecture and vendor, and a generic one.
  int devices_with_several_sizes = 0;
};

// A device gets the winner with the least slowdown over its problems, or the one tuned nearest to `size`, in
// the form that --size takes. Kernels and precisions without results get no rows.
SizelessRows sizeless_rows(Database& database, const Filter& filter, const RowOptions& options = {},
                           const std::optional<std::string>& size = std::nullopt);

}  // namespace ocltune::db
