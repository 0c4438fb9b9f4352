#pragma once

#include <functional>
#include <string>

#include "cli/command.hpp"
#include "db/database.hpp"
#include "tuner_core/loop/task.hpp"

namespace ocltune::cli {

Option set_option();
// What --set asks for. Throws Error for a name that is none of the kernel's parameters.
Configuration chosen_changes(const Arguments& arguments, const KernelInfo& kernel);

// A user who names no size means the device's stored row, even if a call of the default size would not run
// it.
enum class Size { kMeant, kLeftOpen };

// What the kernel's library chooses, given the stored rows. For a kernel with no chooser, the row that a
// look-up gives, else what `untuned` does. `changes` go on top.
// Throws Error if the changes break a rule or a limit. A known defect of CLBlast is let through, to be shown.
SourcedParameters parameters_in_force(db::Database& database, const Task& task, const Device& device,
                                      const Configuration& changes,
                                      const std::function<Configuration()>& untuned,
                                      Size size = Size::kMeant);

// The last step of that: puts `changes` on top of what was chosen, and throws as above.
SourcedParameters with_changes(SourcedParameters chosen, const Configuration& changes, const Task& task,
                               const Device& device);

}  // namespace ocltune::cli
