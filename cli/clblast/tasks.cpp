#include "cli/clblast/tasks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cli/clblast/tuned_rows.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/options.hpp"
#include "cli/target_options.hpp"
#include "cli/tuning/tasks.hpp"
#include "kernels/clblast/backends.hpp"
#include "kernels/clblast/runners.hpp"
#include "kernels/clblast/target.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/measure/attempt.hpp"
#include "tuner_core/measure/capacity.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/worker/batch.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune::cli {
namespace {

namespace clblast = kernels::clblast;

const std::map<std::string, std::string> kFamilyOfRoutine = {
    {"gemm", "xgemm"},          {"gemv", "xgemv"},        {"ger", "xger"},
    {"axpy", "xaxpy"},          {"dot", "xdot"},          {"copy", "copy"},
    {"transpose", "transpose"}, {"trsv", "trsv_routine"}, {"convgemm", "xconvgemm"}};

// The others have no family of their own, and are called as the built-in kernel of that name describes them.
std::vector<std::string> routine_names() {
  std::vector<std::string> names = keys_of(kFamilyOfRoutine);
  for (const std::string& name : builtin_routines()) {
    if (kernels::catalog().find(clblast::kLibrary, kernel_of_routine(name).name) == nullptr)
      add_once(names, name);
  }
  return names;
}

TargetSpec family_spec(const Arguments& arguments, const std::string& family, Precision precision) {
  return make_spec(arguments, find_kernel(kernels::catalog(), clblast::kLibrary, family), precision);
}

clblast::Settings tuned_settings(const TargetSpec& spec, const Device& device, const Arguments& arguments) {
  db::Database database = open_database(arguments, db::Access::kRead);
  return tuned_clblast_settings(database, device, spec);
}

// Makes the plain call of a task's routine, as `exec` would let it run, with the launches held back.
std::vector<std::string> families_run_by(Pool& pool, const Task& task, const Arguments& arguments) {
  const bool is_family = task.spec.library == clblast::kLibrary;
  const clblast::Route* route = clblast::find_route(task.spec.kernel);
  if (is_family && (route == nullptr || route->launches.empty())) return {task.spec.kernel};
  const TargetSpec any_family = is_family ? task.spec : family_spec(arguments, "xgemm", task.spec.precision);
  TargetSpec call{clblast::kCallLibrary, is_family ? blas::name_of(route->kernel) : task.spec.kernel,
                  task.spec.precision, any_family.options};
  call.options[clblast::kDryOption] = "";
  const Configuration in_force = clblast::flattened(tuned_settings(any_family, pool.device(), arguments));
  pool.resize(1);
  try {
    return run_job<std::vector<std::string>>(pool, [call, in_force, problem = task.problem](Worker& worker) {
      worker.use(call, {});
      worker.build(in_force, problem);
      std::vector<std::string> families;
      for (const KernelTime& launch : worker.breakdown(problem, kInitialRunLimitSeconds)) {
        const auto family = clblast::family_of_launch(launch.kernel);
        if (family && !contains(families, *family)) families.push_back(*family);
      }
      return families;
    });
  } catch (const CandidateFailure& failure) {
    if (!is_family) throw Error(ErrorKind::kFailed, fmt::format("CLBlast's call fails: {}", failure.what()));
    print_warning(fmt::format("cannot see which kernels run at {}, since the call fails: {}",
                              to_string(task.problem), failure.what()));
    return {task.spec.kernel};
  }
}

// The size of the general product or update that another routine has CLBlast's kernels work on.
Problem as_general(const Task& call) {
  const KernelInfo& kernel = call.target->info();
  if (call.spec.library == clblast::kLibrary) return call.problem;
  const auto [first, second, third] = call.problem.size;
  if (contains(kernel.flags, "side"))
    return {.size = {first, second, call.problem.call_class.starts_with("right") ? second : first}};
  // The rank-k updates, such as syrk and her2k, work out one triangle of a product, as gemmt does.
  if (kernel.routine.ends_with('k') || kernel.routine == "gemmt") return {.size = {first, first, second}};
  if (contains(kernel.flags, "uplo")) return {.size = {first, first, 1}, .dimensions = 2};
  if (kernel.routine == "gbmv") return {.size = {first, second, 1}, .dimensions = 2};
  return {.size = call.problem.size, .dimensions = kernel.dimensions};
}

// GEMM's helpers move whole operands, so they are tuned at the size of its largest.
Problem problem_for(const KernelInfo& family, const Task& task) {
  Problem call = as_general(task);
  if (family.dimensions != call.dimensions) {
    std::sort(call.size.begin(), call.size.end(), std::greater());
    call = {.size = {call.size[0], family.dimensions > 1 ? call.size[1] : 1, 1},
            .dimensions = family.dimensions};
  }
  call.trans.resize(family.transposable_operands, 'N');
  return call;
}

void estimate_upstream(const std::vector<Task>& tasks, const Device& device, int jobs) {
  constexpr double kFinalRoundSeconds = 6;
  double configurations = 0;
  double seconds = 0;
  for (const Task& task : tasks) {
    const double count = task.target->space(device, task.problem).size().configurations;
    // Typical of PoCL and of NVIDIA's driver. The program that holds GEMM is by far the largest.
    const bool large = task.spec.kernel.starts_with("xgemm") || task.spec.kernel == "xconvgemm";
    configurations += count;
    seconds += (kFinalRoundSeconds + count * (large ? 3.0 : 0.5) / jobs) * (device.is_cpu() ? 10 : 1);
  }
  print_notice(
      fmt::format("Upstream's stages hold {:.0f} configurations: roughly {} with {} workers, less what is "
                  "stored already. Stop at any time; the same command resumes.",
                  configurations,
                  seconds < 5400 ? fmt::format("{:.0f} min", std::ceil(seconds / 60))
                                 : fmt::format("{:.1f} h", seconds / 3600),
                  jobs));
}

}  // namespace

Option routine_option() {
  return {.name = "--routine",
          .value_name = "NAME",
          .help = "With --library clblast, every family that this BLAS routine runs, as in gemm or trsm",
          .choices = routine_names()};
}

Option upstream_option() {
  return {"--upstream", "",
          "With --library clblast, use the sizes, stages and timing of CLBlast's own tuners"};
}

std::vector<TargetSpec> routine_specs(const Arguments& arguments) {
  if (arguments.has("--kernel") || arguments.has("--spec"))
    throw bad_input("--routine chooses the kernels; leave out --kernel and --spec");
  if (chosen_library(arguments) != clblast::kLibrary) {
    throw bad_input(
        "--routine is for CLBlast; add --library clblast, or name a built-in kernel with --kernel");
  }
  const std::string routine = one_of(arguments.get("--routine").value_or(""), routine_names(), "routine");
  const KernelInfo& kernel =
      kFamilyOfRoutine.contains(routine) && !arguments.has("--batch")
          ? find_kernel(kernels::catalog(), clblast::kLibrary, kFamilyOfRoutine.at(routine))
          : batched_if_asked(arguments, kernel_of_routine(routine));
  return mapped(chosen_precisions(arguments, kernel),
                [&](Precision precision) { return make_spec(arguments, kernel, precision); });
}

void apply_upstream_option(const Arguments& arguments, std::vector<TargetSpec>& specs) {
  if (!arguments.has("--upstream")) return;
  for (const std::string& flag : with_form_options({"--size", "--routine"})) {
    if (arguments.has(flag))
      throw bad_input(fmt::format("--upstream fixes the problems; leave out {}", flag));
  }
  for (TargetSpec& spec : specs) {
    if (spec.library != clblast::kLibrary)
      throw bad_input("--upstream is for CLBlast; add --library clblast");
    spec.options[clblast::kUpstreamOption] = "";
  }
}

std::vector<Task> families_of_routines(const std::vector<Task>& calls, const Device& device,
                                       const Arguments& arguments) {
  Pool pool({device}, 0, chosen_limits(arguments));
  std::vector<Task> tasks;
  for (const Task& call : calls) {
    const std::vector<std::string> families = families_run_by(pool, call, arguments);
    if (families.empty())
      throw Error(ErrorKind::kFailed,
                  "this CLBlast runs no kernel that we know; name a family with --kernel");
    print_notice(fmt::format("{} at {}, precision {}, runs {}", arguments.get("--routine").value_or(""),
                             to_string(call.problem), to_string(call.spec.precision),
                             joined(families, ", ")));
    for (const std::string& family : families) {
      Task task = call;
      task.spec = family_spec(arguments, family, call.spec.precision);
      task.target = kernels::make_target(task.spec);
      task.problem = problem_for(task.target->info(), call);
      const auto same = [&](const Task& other) {
        return other.spec == task.spec && other.problem == task.problem;
      };
      if (std::none_of(tasks.begin(), tasks.end(), same)) tasks.push_back(std::move(task));
    }
  }
  return tasks;
}

Task clblast_task_for(const Task& ours, Pool& pool, const Arguments& arguments) {
  const auto task_of = [&](const std::string& family) {
    Task task{family_spec(arguments, family, ours.spec.precision)};
    task.target = kernels::make_target(task.spec);
    const bool is_same_call =
        kFamilyOfRoutine.contains(ours.target->info().routine) && clblast::find_route(family) != nullptr;
    task.problem = is_same_call ? ours.problem : problem_for(task.target->info(), ours);
    return task;
  };
  require_support(*task_of("xgemm").target, ours.spec.precision, pool.device());
  const auto own = kFamilyOfRoutine.find(ours.target->info().routine);
  const bool has_own = own != kFamilyOfRoutine.end() && clblast::find_route(own->second) != nullptr;
  // The others that a call runs only copy or pad its operands.
  const std::vector<std::string> families =
      families_run_by(pool, has_own ? task_of(own->second) : ours, arguments);
  for (const std::string& start :
       has_own ? std::vector{own->second} : std::vector<std::string>{"xgemm", "xgemv", "x"}) {
    for (const std::string& family : families) {
      if (family.starts_with(start)) return task_of(family);
    }
  }
  if (!has_own) throw bad_input("CLBlast has no parameters to tune for " + ours.target->info().routine);
  return task_of(own->second);
}

void announce_clblast(const std::vector<Task>& tasks, const Device& device, const Arguments& arguments,
                      int jobs) {
  if (tasks.empty() || tasks.front().spec.library != clblast::kLibrary) return;
  print_notice("Using " + clblast::Library::of(tasks.front().spec).description());
  if (arguments.has("--upstream")) estimate_upstream(tasks, device, jobs);
  if (!arguments.has("--kernel") || !arguments.has("--size")) return;
  Pool pool({device}, 0, chosen_limits(arguments));
  for (const Task& task : tasks) {
    const std::vector<std::string> families = families_run_by(pool, task, arguments);
    if (contains(families, task.spec.kernel)) continue;
    print_warning(
        fmt::format("a plain call of size {} does not reach {}, but runs {}; {} is tuned on the nearest call "
                    "that does, so use --routine to speed up this one",
                    to_string(task.problem), task.spec.kernel, joined(families, ", "), task.spec.kernel));
  }
}

Task with_companions(Task task, const Device& device, const Arguments& arguments) {
  if (task.spec.library != clblast::kLibrary || !task.spec.kernel.ends_with("_routine")) return task;
  task.spec.options[clblast::kCompanionsOption] =
      to_string(clblast::flattened(tuned_settings(task.spec, device, arguments)));
  return task;
}

}  // namespace ocltune::cli
