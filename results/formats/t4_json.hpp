// T4, the results format of Kernel Tuner and KTT.
#pragma once

#include <memory>
#include <string>

#include "results/reading.hpp"

namespace ocltune::results {

std::unique_ptr<JsonReader> t4_reader(const ReadContext& context);

// T4 has no place for the kernel or device, so they go under metadata.ocltune, where our reader finds them.
std::string t4_document(const db::Series& series);

}  // namespace ocltune::results
