#pragma once

#include <optional>
#include <string>

#include "tuner_core/measure/comparison.hpp"

namespace ocltune {

struct CheckReport {
  int cases = 0;
  std::optional<Measurement> failure;  // The first.
};

// Runs every group of a winner's checks on each of the pool's cards, shared out among the workers.
// The problem itself is checked on the cards from `first_unchecked_card` on.
CheckReport check_thoroughly(Pool& pool, const Candidate& candidate, const Problem& problem, int groups,
                             std::size_t first_unchecked_card);

// Tries a configuration that has worked, or else a small known kernel, and again in a fresh process if it
// fails. Throws Error if that fails too, since then the device is at fault and no candidate is.
void require_working_device(Worker& worker, const std::optional<Candidate>& known_good,
                            const Problem& problem);
// The same for each of a pool's cards, with the small kernel.
void require_working_devices(Pool& pool);

}  // namespace ocltune
