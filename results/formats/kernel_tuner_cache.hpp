// The cache files of Kernel Tuner, which it leaves unclosed while it runs.
#pragma once

#include <memory>

#include "results/reading.hpp"

namespace ocltune::results {

std::unique_ptr<JsonReader> kernel_tuner_reader(const ReadContext& context);

}  // namespace ocltune::results
