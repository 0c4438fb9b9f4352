#include "cli/bench/contenders.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/clblast/tuned_rows.hpp"
#include "cli/options.hpp"
#include "cli/parameters_in_force.hpp"
#include "cli/target_options.hpp"
#include "db/look_up.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/clblast/families.hpp"
#include "kernels/clblast/library.hpp"
#include "kernels/clblast/target.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::cli::bench {
namespace {

void choose_own_parameters(Contender& contender, const Arguments& arguments, db::Database& database,
                           const Device& device, const Problem& problem) {
  const Task task{contender.spec, kernels::make_target(contender.spec), problem};
  const Configuration changes = chosen_changes(arguments, task.target->info());
  SourcedParameters chosen;
  if (contender.spec.library == kernels::builtin::kLibrary) {
    if (!contender.stored_rows) contender.stored_rows = db::rows_for(database, subject_of(task, device));
    chosen = with_changes(task.target->choose(*contender.stored_rows, device, problem).value_or(chosen),
                          changes, task, device);
  } else {
    chosen = parameters_in_force(database, task, device, changes,
                                 [&] { return task.target->untuned(device, problem, false); });
  }
  contender.configuration = chosen.configuration;
  contender.source = chosen.source;
}

void choose_clblast_parameters(Contender& contender, db::Database& database, const Device& device) {
  try {
    contender.source = "the parameters of " + kernels::clblast::Library::of(contender.spec).description();
  } catch (const Error&) {
    return;  // Its worker reports the absence, as for any peer.
  }
  if (contender.implementation != kernels::clblast::kLibrary) return;
  contender.configuration =
      kernels::clblast::flattened(tuned_clblast_settings(database, device, contender.spec));
  contender.source +=
      contender.configuration.empty() ? ", since nothing is tuned yet" : " with what 'ocltune exec' applies";
}

}  // namespace

const std::vector<std::string>& peer_names() {
  static const std::vector<std::string> names = {"cblas", "clblast", "cublas", "copy"};
  return names;
}

std::vector<Contender> chosen_contenders(const Arguments& arguments, const TargetSpec& spec) {
  std::vector<Contender> contenders;
  std::vector<std::string> words = list_option(arguments, "--compare");
  if (chosen_library(arguments) != kernels::clblast::kLibrary) {
    contenders.push_back({spec.library, spec});
  } else if (arguments.has("--set")) {
    throw bad_input(
        "--set changes built-in or a spec's parameters; check CLBlast's with 'ocltune verify --set'");
  } else {
    words.insert(words.begin(), kernels::clblast::kLibrary);
  }
  for (const std::string& word : words) {
    const std::string peer = one_of(word, peer_names(), "peer");
    if (spec.library != kernels::builtin::kLibrary) {
      throw bad_input("a kernel from --spec has no peers; leave out --compare and --library");
    }
    if (peer == "copy" && spec.kernel != "copy" && spec.kernel != "transpose") {
      throw bad_input("the peer 'copy' suits only copy and transpose; leave it out of --compare");
    }
    if (std::ranges::find(contenders, peer, &Contender::implementation) != contenders.end()) continue;
    if (peer != kernels::clblast::kLibrary) {
      contenders.push_back({peer, {peer, spec.kernel, spec.precision}});
      continue;
    }
    const TargetSpec call{
        kernels::clblast::kCallLibrary, spec.kernel, spec.precision,
        make_spec(arguments, kernels::clblast::family("xgemm").info, spec.precision).options};
    contenders.insert(contenders.end(), {{peer, call}, {"clblast-untuned", call}});
  }
  return contenders;
}

void choose_parameters(Contender& contender, const Arguments& arguments, db::Database& database,
                       const Device& device, const Problem& problem) {
  if (contender.spec.library == kernels::clblast::kCallLibrary) {
    // They are the same for every problem.
    if (contender.source.empty()) choose_clblast_parameters(contender, database, device);
  } else if (!contains(peer_names(), contender.implementation)) {
    choose_own_parameters(contender, arguments, database, device, problem);
  }
}

}  // namespace ocltune::cli::bench
