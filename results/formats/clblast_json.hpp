// What CLBlast's tuner files and its aggregate database.json mean.
#pragma once

#include <memory>
#include <vector>

#include "results/reading.hpp"

namespace ocltune::results {

std::unique_ptr<JsonReader> clblast_aggregate_reader(const ReadContext& context);

// `keys` is a tuner file or a section of the aggregate, and `measurements` its results as they were written.
void read_clblast_results(const JsonField& keys, std::vector<Measurement> measurements,
                          const ReadContext& context);

// Drops what the family does not have and supplies what early versions lacked. Throws Error for a value that
// is not a whole number.
Configuration modernised(const KernelInfo& family, const Configuration& configuration);

}  // namespace ocltune::results
