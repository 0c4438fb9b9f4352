#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/parameters_in_force.hpp"
#include "db/run_journal.hpp"
#include "tuner_core/loop/task.hpp"
#include "tuner_core/measure/checks.hpp"

namespace ocltune::cli {

struct Verification {
  Task task;
  Device device;
  Configuration configuration;
  std::string source;  // Where the configuration came from.
  CheckReport report;
  std::optional<Configuration> cure;
  std::vector<std::string> upstream_report;
};

// Checks the parameters in force, with the changes of --set, and notes the outcome in the database.
class Verifier {
 public:
  // Throws Error for a --set that names no parameter of the targets.
  Verifier(const Arguments& arguments, const std::vector<Task>& targets);

  // Chooses the parameters. Throws Error if they break a rule or limit.
  Verification prepare(Pool& pool, const Task& given);
  // Runs them, and fills in the outcome.
  void check(Pool& pool, Verification& verification);

 private:
  Configuration changes_;
  int jobs_;
  Size size_;
  db::Database database_;
  std::optional<db::RunJournal> journal_;  // Empty while there is no file, and so nothing to mark.
};

}  // namespace ocltune::cli
