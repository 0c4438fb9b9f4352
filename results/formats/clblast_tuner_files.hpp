#pragma once

#include "results/writing.hpp"

namespace ocltune::results {

// One file for each of upstream's tuning stages, such as its database.py takes, with a warning for whatever
// would not suit upstream. The context must hold only CLBlast's results.
void write_clblast_tuner_files(const WriteContext& context);

}  // namespace ocltune::results
