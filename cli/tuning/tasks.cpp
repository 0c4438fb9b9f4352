#include "cli/tuning/tasks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/bench/sizes.hpp"
#include "cli/clblast/tasks.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/target_options.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/measure/capacity.hpp"
#include "tuner_core/platform/host.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::cli {
namespace {

constexpr std::array kKernelFlags = {"--kernel", "--routine", "--spec", "--all"};

std::vector<TargetSpec> every_spec(const Arguments& arguments) {
  for (const char* flag : {"--kernel", "--spec", "--routine"}) {
    if (arguments.has(flag))
      throw bad_input(fmt::format("--all covers every kernel; leave out --all or {}", flag));
  }
  for (const std::string& size : list_option(arguments, "--size")) {
    if (size.find_first_of("xX") != std::string::npos)
      throw bad_input(
          "--all covers kernels of one to three dimensions; give --size one number, or use --kernel");
  }
  const std::string library = chosen_library(arguments);
  const std::vector<Precision> wanted = chosen_precisions(arguments);
  std::vector<TargetSpec> specs;
  for (const KernelInfo& kernel : kernels::catalog().kernels()) {
    if (kernel.library != library) continue;
    for (const Precision precision : kernel.precisions) {
      if (arguments.has("--precision") && !contains(wanted, precision)) continue;
      specs.push_back(make_spec(arguments, kernel, precision));
    }
  }
  if (specs.empty())
    throw bad_input("no " + library + " kernel has that precision; use 16, 32, 64, 3232 or 6464");
  return specs;
}

// Collects what each item gives. With `lenient`, an item that throws is left out, unless all of them do.
template <typename Item, typename Expand>
std::vector<Task> collect(const std::vector<Item>& items, bool lenient, Expand expand) {
  std::vector<Task> tasks;
  std::vector<Error> errors;
  for (const Item& item : items) {
    try {
      for (Task& task : expand(item)) tasks.push_back(std::move(task));
    } catch (const Error& error) {
      if (!lenient) throw;
      const bool repeated = !errors.empty() && std::string_view(errors.back().what()) == error.what();
      if (!repeated) errors.push_back(error);
    }
  }
  if (tasks.empty() && !errors.empty()) throw Error(errors.front());
  for (const Error& error : errors) print_notice(fmt::format("Left out: {}", error.what()));
  return tasks;
}

std::vector<Problem> problems_of(const Task& task, const Device& device, const Arguments& arguments,
                                 bool every_kernel) {
  std::vector<Problem> problems = chosen_problems(arguments, *task.target, device);
  // Our GEMV walks memory differently when transposed, so --all covers both ways.
  if (every_kernel && library_traits(task.spec.library).is_built_in && task.spec.kernel == "xgemv" &&
      !arguments.has("--trans")) {
    for (Problem problem : std::vector(problems)) {
      if (problem.trans != "N") continue;
      problem.trans = "T";
      add_once(problems, problem);
    }
  }
  return problems;
}

}  // namespace

std::vector<Option> task_options() {
  std::vector<Option> options = kernel_options(kernels::catalog());
  options.push_back(routine_option());
  options.push_back(size_option());
  append(options, call_options());
  options.push_back({"--jobs", "N", "How many workers compile at once; by default one for each core"});
  options.push_back({"--timeout", "TIME", "The limit on one run; by default it follows the baseline's time"});
  options.push_back({"--compile-timeout", "TIME", "The limit on one build; 60s by default"});
  return options;
}

std::vector<Option> routine_and_size_options() {
  return {{.name = "ROUTINE",
           .help = "The same as --kernel: a BLAS name such as gemm, trsm or axpy",
           .choices = builtin_routines()},
          {.name = "SIZE", .help = "The same as --size", .repeatable = true}};
}

Arguments with_plain_options(const Arguments& given) {
  Arguments arguments = with_leading_size(given);
  if (arguments.has("SIZE")) {
    std::vector<std::string> sizes = bench::expand_ranges(list_option(arguments, "SIZE"));
    append(sizes, arguments.all("--size"));
    arguments = arguments.without("SIZE").with("--size", sizes);
  }
  const auto word = arguments.get("ROUTINE");
  if (!word) return arguments;
  for (const char* flag : kKernelFlags) {
    if (arguments.has(flag))
      throw bad_input(fmt::format("'{}' names the routine; leave out it or {}", *word, flag));
  }
  const bool is_clblast_call = library_traits(chosen_library(arguments)).is_external &&
                               !arguments.has("--workload") &&
                               contains(routine_option().choices, lower_case(*word));
  return arguments.without("ROUTINE").with(is_clblast_call ? "--routine" : "--kernel", {*word});
}

bool names_kernels(const Arguments& arguments) {
  return std::ranges::any_of(kKernelFlags, [&](const char* flag) { return arguments.has(flag); });
}

std::vector<Task> chosen_targets(const Arguments& arguments, bool every_kernel) {
  std::vector<TargetSpec> specs = every_kernel                 ? every_spec(arguments)
                                  : arguments.has("--routine") ? routine_specs(arguments)
                                                               : chosen_specs(arguments, kernels::catalog());
  apply_upstream_option(arguments, specs);
  std::vector<Task> targets = collect(specs, every_kernel, [](const TargetSpec& spec) {
    return std::vector<Task>{{spec, kernels::make_target(spec)}};
  });
  for (const Task& task : targets) given_problems(arguments, task.target->info());
  return targets;
}

std::vector<Task> tasks_on(const Device& device, const std::vector<Task>& targets, const Arguments& arguments,
                           bool every_kernel) {
  const std::vector<Task> sized = collect(targets, every_kernel, [&](const Task& target) {
    require_support(*target.target, target.spec.precision, device);
    std::vector<Task> tasks;
    for (const Problem& problem : problems_of(target, device, arguments, every_kernel)) {
      require_fit(*target.target, problem, device);
      tasks.push_back({target.spec, target.target, problem});
    }
    return tasks;
  });
  return arguments.has("--routine") ? families_of_routines(sized, device, arguments) : sized;
}

std::string describe(const Task& task) {
  const KernelInfo& info = task.target->info();
  const std::string precision =
      task.spec.precision == Precision::kNone ? "" : ", precision " + to_string(task.spec.precision);
  return fmt::format("{} {}{}, size {}", info.library, info.name, precision, to_string(task.problem));
}

std::string origin_source(std::string command, const Arguments& arguments) {
  if (arguments.has("--all")) command += " --all";
  for (const char* flag : {"--spec", "--workload"}) {
    if (const auto file = arguments.get(flag))
      command += fmt::format(" {} {}", flag, std::filesystem::path(*file).filename().string());
  }
  for (const char* flag : {"--library", "--kernel", "--routine", "--precision", "--size", "--shard"}) {
    for (const std::string& value : arguments.all(flag)) command += fmt::format(" {} {}", flag, value);
  }
  return command;
}

TimeLimits chosen_limits(const Arguments& arguments) {
  TimeLimits limits{.run_seconds = duration_option(arguments, "--timeout")};
  limits.build_seconds = duration_option(arguments, "--compile-timeout").value_or(limits.build_seconds);
  return limits;
}

int chosen_jobs(const Arguments& arguments) {
  constexpr int kMostJobs = 256;
  constexpr int kMostByDefault = 32;  // Beyond this the device, not the compiler, sets the pace.
  return static_cast<int>(
      integer_option(arguments, "--jobs", 1, kMostJobs).value_or(std::min(usable_cores(), kMostByDefault)));
}

}  // namespace ocltune::cli
