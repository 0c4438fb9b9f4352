#pragma once

#include "cli/bench/result.hpp"
#include "tuner_core/worker/pool.hpp"

namespace ocltune::cli::bench {

// Takes about a second. A ceiling whose kernel fails stays zero.
Ceilings measure_ceilings(Pool& pool, Precision precision);

}  // namespace ocltune::cli::bench
