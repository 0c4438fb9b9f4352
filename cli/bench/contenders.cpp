#include "cli/bench/contenders.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/clblast/tuned_rows.hpp"
#include "cli/options.hpp"
#include "cli/target_options.hpp"
#include "db/look_up.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/clblast/families.hpp"
#include "kernels/clblast/library.hpp"
#include "kernels/clblast/target.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::cli::bench {
namespace {

void apply_changes(Contender& contender, const std::string& changes, const KernelInfo& kernel,
                   const Device& device) {
  for (const auto& [name, value] : parse_configuration(changes)) {
    if (contender.configuration.find(name) == nullptr) {
      throw bad_input(fmt::format("{} has no parameter {}; it has {}", kernel.name, name,
                                  to_string(contender.configuration)));
    }
    contender.configuration.set(name, value);
  }
  auto objection = kernel.broken_rule(contender.spec.precision, contender.configuration);
  if (!objection)
    objection = kernel.exceeded_limit(contender.spec.precision, contender.configuration, device);
  if (objection)
    throw bad_input(fmt::format("--set gives parameters that cannot run: {}; change them", *objection));
  contender.source += ", changed by --set";
}

void choose_own_parameters(Contender& contender, const Arguments& arguments, db::Database& database,
                           const Device& device, const Problem& problem) {
  const auto target = kernels::make_target(contender.spec);
  const KernelInfo& kernel = target->info();
  const auto match = db::look_up(database, {device, kernel.library, kernel.name, kernel.revision,
                                            contender.spec.precision, problem, target->fingerprint()});
  // A user may have taken a stored value out of their spec since.
  if (match && !kernel.broken_rule(contender.spec.precision, match->row.configuration)) {
    contender.configuration = match->row.configuration;
    contender.source = db::describe(*match);
  } else {
    contender.configuration = target->untuned(device, problem, false);
    const bool shipped = contender.configuration != target->untuned(device, problem, true);
    contender.source = shipped ? "shipped parameters" : "untuned defaults";
  }
  if (const auto changes = arguments.get("--set")) apply_changes(contender, *changes, kernel, device);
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
    choose_clblast_parameters(contender, database, device);
  } else if (std::ranges::find(peer_names(), contender.implementation) == peer_names().end()) {
    choose_own_parameters(contender, arguments, database, device, problem);
  }
}

}  // namespace ocltune::cli::bench
