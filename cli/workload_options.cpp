#include "cli/workload_options.hpp"

#include "cli/target_options.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::cli {

Option workload_option() {
  return {"--workload", "FILE.csv", "A list of calls, with columns such as routine, m, n, k and calls"};
}

results::Workload chosen_workload(const Arguments& arguments, const std::string& routine) {
  if (arguments.has("--spec")) throw bad_input("a workload names built-in routines; leave out --spec");
  if (!arguments.all("SIZE").empty() || arguments.has("--size"))
    throw bad_input("the file of --workload gives the sizes; leave out the others");
  return results::read_workload(arguments.get("--workload").value_or(""), kernels::catalog(),
                                {.routine = routine,
                                 .precisions = chosen_precisions(arguments),
                                 .layout = parse_layout(arguments.get("--layout").value_or("col")),
                                 .trans = arguments.get("--trans").value_or("")});
}

}  // namespace ocltune::cli
