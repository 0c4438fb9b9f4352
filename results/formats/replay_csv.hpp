#pragma once

#include <string>

#include "db/series.hpp"

namespace ocltune::results {

// What `replay` reads: a column for each parameter, then time_ms, which is empty for a failure.
std::string replay_csv(const db::Series& series);

}  // namespace ocltune::results
