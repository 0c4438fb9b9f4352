#pragma once

#include <vector>

#include "cli/command.hpp"
#include "tuner_core/loop/task.hpp"
#include "tuner_core/worker/pool.hpp"

// What tune and verify work on.
namespace ocltune::cli {

// All the options that the functions below read, apart from --all.
std::vector<Option> task_options();

// Checks all that needs no device. The tasks have no problem yet.
// With `every_kernel`, those of the library in each of their precisions, or in those given.
std::vector<Task> chosen_targets(const Arguments& arguments, bool every_kernel);

// One task for each target and size. Refuses what the device cannot run or hold, except that with
// `every_kernel` it leaves such targets out with a notice.
std::vector<Task> tasks_on(const Device& device, const std::vector<Task>& targets, const Arguments& arguments,
                           bool every_kernel);

// "builtin xgemm, precision 32, size 64x64x64".
std::string describe(const Task& task);

// The command as `show --origins` lists it. It may be exported, so it names no folder.
std::string origin_source(std::string command, const Arguments& arguments);

TimeLimits chosen_limits(const Arguments& arguments);
// --jobs, else the cores that the process may use.
int chosen_jobs(const Arguments& arguments);

// ROUTINE and SIZE, as bench takes them.
std::vector<Option> routine_and_size_options();
// Turns those into --kernel, or --routine for CLBlast, and --size. Throws Error.
Arguments with_plain_options(const Arguments& given);
// Whether any option says which kernels are meant.
bool names_kernels(const Arguments& arguments);

}  // namespace ocltune::cli
