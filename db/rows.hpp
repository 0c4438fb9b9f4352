#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "db/filter.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::db {

struct RowOptions {
  // Leaves unverified winners out, also from the fallbacks.
  bool verified_only = false;
  // If set, verdicts reached with this fingerprint come first, and only checks made with it verify a row.
  std::optional<std::string> fingerprint;
};

// Each device's winner for each problem. A verdict reached here outranks an imported verdict, which outranks
// another tool's fastest time, which outranks parameters without a time. Flagged configurations, those that
// failed a check and those of another revision are passed over.
std::vector<Row> device_rows(Database& database, const Filter& filter, const RowOptions& options = {});

// Those, and for each problem the fallbacks for architectures, vendors and all devices. Every kernel and
// precision in the catalog also gets its safe default. The order depends only on the contents.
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
