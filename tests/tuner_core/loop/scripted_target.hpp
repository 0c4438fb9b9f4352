#pragma once

#include <memory>

#include "tuner_core/target.hpp"

namespace ocltune::test {

// A target that compiles nothing, for testing the loop through real workers. Its one parameter X runs from 1
// to the option "count" and claims to take 10 X ms; the last value is the untuned one. An option named after
// a value of X says how that candidate misbehaves, and "build_ms" how long each build sleeps. The workers
// share files in the option "folder".
std::unique_ptr<Target> make_scripted_target(const TargetSpec& spec);

}  // namespace ocltune::test
