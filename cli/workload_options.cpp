#include "cli/workload_options.hpp"

#include <algorithm>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/target_options.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/records/call_flags.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::cli {

Option workload_option() {
  return {"--workload", "FILE.csv", "A list of calls, with columns such as routine, m, n, k and calls"};
}

results::Workload chosen_workload(const Arguments& arguments, const std::string& routine) {
  if (arguments.has("--spec")) throw bad_input("a workload names built-in routines; leave out --spec");
  if (!arguments.all("SIZE").empty() || arguments.has("--size"))
    throw bad_input("the file of --workload gives the sizes; leave out the others");
  std::map<std::string, std::string> flags;
  for (const CallFlag& flag : kCallFlags) flags[flag.name] = arguments.get(flag.option()).value_or("");
  results::Workload workload =
      results::read_workload(arguments.get("--workload").value_or(""), kernels::catalog(),
                             {.routine = routine,
                              .precisions = chosen_precisions(arguments),
                              .layout = parse_layout(arguments.get("--layout").value_or("col")),
                              .trans = arguments.get("--trans").value_or(""),
                              .flags = flags,
                              .batch = integer_option(arguments, "--batch", 1, kMaxDimension).value_or(1)});
  const std::string others = joined(keys_of(workload.other_routines), ", ");
  if (workload.rows.empty()) {
    throw bad_input("the workload calls only routines that ocltune lacks: " + others +
                    "; tune their kernels with 'ocltune tune --all --library clblast'");
  }
  if (!others.empty()) print_notice("these routines are left out, since ocltune lacks them: " + others);
  if (!workload.ignored_columns.empty())
    print_notice("these columns are ignored: " + joined(workload.ignored_columns, ", "));
  return workload;
}

std::vector<WeighedRow> heaviest_first(const results::Workload& workload, bool on_cpu) {
  // For each microsecond.
  const double flops = on_cpu ? 3e5 : 2e7, bytes = on_cpu ? 3e4 : 1e6;
  constexpr double kLaunchUs = 8;
  double total = 0;
  std::vector<WeighedRow> rows = mapped(workload.rows, [&](const results::WorkloadRow& row) {
    const Work work = row.kernel->work(row.precision, row.problem);
    const double us =
        static_cast<double>(row.calls) * (kLaunchUs + std::max(work.flops / flops, work.bytes / bytes));
    total += us;
    return WeighedRow{&row, us};
  });
  for (WeighedRow& row : rows) row.share /= total;
  std::ranges::stable_sort(rows, std::greater(), &WeighedRow::share);
  return rows;
}

}  // namespace ocltune::cli
