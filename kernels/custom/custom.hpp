// Users' own kernels, described in T1 files.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "tuner_core/loop/task.hpp"

namespace ocltune {
class Pool;
}

namespace ocltune::custom {

inline constexpr const char* kLibrary = "custom";

// Reads and checks a T1 file. `reference` is empty or "FILE.cl:KERNEL". Throws Error.
TargetSpec describe(const std::filesystem::path& file, const std::string& reference);

// For a spec from describe(). Throws Error if its files have changed since.
std::unique_ptr<Target> make_target(const TargetSpec& spec);

// A kernel with no reference is compared with its first configuration that runs. This finds that one in
// workers, so that each can then repeat it safely, and notes it in the task. Any other task comes back as it
// is. Throws Error if none runs.
Task with_anchor(Task task, Pool& pool);

}  // namespace ocltune::custom
