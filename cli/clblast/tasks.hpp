// What is particular to tuning CLBlast: --routine, --upstream, and families that depend on others.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "tuner_core/loop/task.hpp"
#include "tuner_core/worker/pool.hpp"

namespace ocltune::cli {

Option routine_option();
Option upstream_option();

// For --routine: in each precision, a spec of one family that takes the routine's sizes. Throws Error.
std::vector<TargetSpec> routine_specs(const Arguments& arguments);
// Marks the specs if --upstream is given. Throws Error for options that do not go with it.
void apply_upstream_option(const Arguments& arguments, std::vector<TargetSpec>& specs);

// Replaces the tasks of routine_specs by those of the families that each call is seen to run.
std::vector<Task> families_of_routines(const std::vector<Task>& calls, const Device& device,
                                       const Arguments& arguments);

// For a task of a built-in kernel, that of the CLBlast family which does the main work of the same call.
// Throws Error if there is none.
Task clblast_task_for(const Task& ours, Pool& pool, const Arguments& arguments);

// Names the library, warns of a --size that does not reach the --kernel, and estimates an --upstream run.
void announce_clblast(const std::vector<Task>& tasks, const Device& device, const Arguments& arguments,
                      int jobs);

// Gives a routine-level family the tuned parameters of the kernels that it chooses between.
Task with_companions(Task task, const Device& device, const Arguments& arguments);

}  // namespace ocltune::cli
