#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "db/database.hpp"

namespace ocltune::db {

// Adds to `target` every result of `source` that it lacks, in one transaction, and returns how many
// measurements that was. Unlike an import, this keeps origins as they are, so runs still count as measured
// here. Tokens are not copied. With `only_source`, just the origins of that source are.
std::int64_t merge(Database& source, Database& target, const std::optional<std::string>& only_source = {});

}  // namespace ocltune::db
