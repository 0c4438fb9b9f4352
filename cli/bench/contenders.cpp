#include "cli/bench/contenders.hpp"

#include <fmt/core.h>

#include "cli/options.hpp"
#include "db/look_up.hpp"
#include "kernels/builtin/kernel_infos.hpp"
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

}  // namespace

const std::vector<std::string>& peer_names() {
  static const std::vector<std::string> names = {"cblas", "cublas", "copy"};
  return names;
}

std::vector<Contender> chosen_contenders(const Arguments& arguments, const TargetSpec& spec) {
  std::vector<Contender> contenders{{spec.library, spec}};
  for (const std::string& word : list_option(arguments, "--compare")) {
    const std::string peer = one_of(word, peer_names(), "peer");
    if (spec.library != kernels::builtin::kLibrary) {
      throw bad_input("a kernel from --spec has no peers; leave out --compare");
    }
    if (peer == "copy" && spec.kernel != "copy" && spec.kernel != "transpose") {
      throw bad_input("the peer 'copy' suits only copy and transpose; leave it out of --compare");
    }
    contenders.push_back({peer, {peer, spec.kernel, spec.precision}});
  }
  return contenders;
}

void choose_parameters(Contender& contender, const Arguments& arguments, db::Database& database,
                       const Device& device, const Problem& problem) {
  const std::vector<std::string>& peers = peer_names();
  if (std::find(peers.begin(), peers.end(), contender.implementation) == peers.end()) {
    choose_own_parameters(contender, arguments, database, device, problem);
  }
}

}  // namespace ocltune::cli::bench
