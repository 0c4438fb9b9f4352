#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/device_options.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/parameters_in_force.hpp"
#include "cli/tuning/task_json.hpp"
#include "cli/tuning/tasks.hpp"
#include "cli/verification/stored_rows.hpp"
#include "cli/verification/verifier.hpp"
#include "tuner_core/platform/interrupt.hpp"

namespace ocltune::cli {
namespace {

Json verification_json(const Verification& verification) {
  const std::optional<Measurement>& failure = verification.report.failure;
  Json json = task_json(verification.task, verification.device);
  const bool by_agreement = verification.task.agreement.has_value();
  json.update({{"parameters", parameters_json(verification.configuration)},
               {"source", verification.source},
               {"verified", !failure && !by_agreement},
               {"agreed", !failure && by_agreement},
               {"outcome", to_string(failure ? failure->outcome : Outcome::kOk)},
               {"cases", verification.report.cases}});
  if (failure) json["detail"] = failure->detail;
  if (verification.cure) json["cure"] = parameters_json(*verification.cure);
  if (!verification.upstream_report.empty()) json["report"] = joined(verification.upstream_report, "\n");
  return json;
}

void print_verification(const Verification& verification) {
  print_line("  Parameters  " + to_string(verification.configuration));
  print_line("  From        " + verification.source);
  if (const auto& failure = verification.report.failure) {
    print_line(fmt::format("  FAILED      {}: {}", to_string(failure->outcome), failure->detail));
  } else {
    print_line("  Passed      " + counted(verification.report.cases, "case"));
    if (const auto& agreement = verification.task.agreement)
      print_line("  Status      agreed, not verified: " + agreement->reason);
  }
  if (!verification.upstream_report.empty()) print_line();
  for (const std::string& line : verification.upstream_report) print_line(line);
}

int run_verify(const Arguments& given) {
  const Arguments arguments = with_plain_options(given);
  if (!names_kernels(arguments) && !arguments.has("--library")) {
    verify_stored_rows(arguments);
    return 0;
  }
  const bool json = wants_json(arguments);
  const bool every_kernel =
      arguments.has("--all") ||
      (arguments.has("--library") && !arguments.has("--kernel") && !arguments.has("--routine"));
  if (every_kernel && arguments.has("--set"))
    throw bad_input("--set changes one kernel's parameters; add --kernel");
  const TimeLimits limits = chosen_limits(arguments);
  const std::vector<Task> targets = chosen_targets(arguments, every_kernel);
  Verifier verifier(arguments, targets);
  catch_interrupts();

  std::vector<Json> results;
  int failed = 0;
  bool by_agreement = false;
  with_devices(arguments, [&](const std::vector<Device>& devices) {
    for (const Device& device : devices) {
      Pool pool({device}, 0, limits);
      for (const Task& task : tasks_on(device, targets, arguments, every_kernel)) {
        Verification verification = verifier.prepare(pool, task);
        if (results.empty()) announce_fallback(arguments, device);
        (json ? print_notice
              : print_line)(fmt::format("Verifying {} on {}", describe(task), device.identity.name));
        for (const std::string& caveat : task.target->caveats(device, task.problem)) print_warning(caveat);
        verifier.check(pool, verification);
        results.push_back(verification_json(verification));
        if (verification.report.failure) ++failed;
        if (verification.task.agreement) by_agreement = true;
        if (!json) print_verification(verification);
      }
    }
    return 0;
  });
  if (json) answer_with({{"verified", failed == 0 && !by_agreement}, {"results", results}});
  if (failed == 0) return 0;
  throw Error(
      ErrorKind::kWrongResult,
      fmt::format("{} of {} failed; do not use those parameters, and run 'ocltune tune' to find others",
                  failed, results.size()));
}

}  // namespace

Command verify_command() {
  std::vector<Option> options = routine_and_size_options();
  append(options, task_options());
  options.push_back(set_option());
  options.push_back({"--all", "", "Check every kernel of the library, as --library without --kernel does"});
  return {"verify",
          "Check imported rows and put them to use, or check one kernel's parameters",
          "ocltune verify --kernel xgemm --precision 32 --size 130x293x237",
          options,
          run_verify,
          true};
}

}  // namespace ocltune::cli
