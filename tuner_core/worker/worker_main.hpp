#pragma once

#include "tuner_core/target.hpp"

namespace ocltune {

// The first call in the main() of any program that lists devices or tunes. Such a program starts copies of
// itself as workers; in those, this serves the parent and never returns.
void serve_if_worker(int argc, char** argv, const TargetFactory& factory);

}  // namespace ocltune
