// Finds the output on which most configurations agree, for a kernel with no reference.
#pragma once

#include "kernels/custom/spec.hpp"
#include "tuner_core/loop/journal.hpp"
#include "tuner_core/loop/task.hpp"
#include "tuner_core/worker/pool.hpp"

namespace ocltune::custom {

struct Majority {
  Configuration representative;  // Workers run it to get that output.
  Agreement agreement;
};

// Runs a sample of the space until one output is sure to lead, and counts stored results too. The sample
// follows from the spec and the device alone, so shards and later commands get the same answer. Throws Error
// of the kind kWrongResult, with the reason, if no output has a majority.
Majority find_majority(const Spec& spec, const Task& task, Pool& pool, Journal& journal);

}  // namespace ocltune::custom
