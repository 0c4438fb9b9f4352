// CLTune's results, and the tuner files of CLBlast, which grew out of them.
#pragma once

#include <memory>

#include "results/reading.hpp"

namespace ocltune::results {

std::unique_ptr<JsonReader> cltune_reader(const ReadContext& context);

// From the device keys of any generation of these files.
Device read_tuner_device(const JsonField& document);

}  // namespace ocltune::results
