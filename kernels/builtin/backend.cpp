#include "kernels/builtin/backend.hpp"

#include <set>
#include <tuple>

#include "kernels/blas/runtime/disk_cache.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/harness/winner_checks.hpp"
#include "tuner_core/opencl/objects.hpp"
#include "tuner_core/opencl/status.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune::kernels::builtin {
namespace {

blas::Parameters parameters_of(const Configuration& configuration) {
  auto parameters = to_parameters(configuration);
  if (!parameters) throw CandidateFailure(Outcome::kBuildFailed, "every value must be a 32-bit integer");
  return std::move(*parameters);
}

}  // namespace

BlasBackend::BlasBackend(const Session& session, blas::Kernel kernel, Precision precision, bool uses_cache)
    : Backend(session), kernel_(kernel), precision_(precision) {
  // Candidates are built once each, and must not fill the user's cache.
  blas::set_cache_directory(uses_cache ? blas::default_cache_directory().string() : "");
}

BlasBackend::~BlasBackend() { blas::release(session().context); }

void BlasBackend::build(const Configuration& configuration, const blas::Call& call) {
  parameters_ = parameters_of(configuration);
  try {
    blas::compile(call, parameters_, session().context, session().device_id);
  } catch (const blas::Error& error) {
    throw CandidateFailure(Outcome::kBuildFailed, first_error(error.what()),
                           is_out_of_memory(error.status()));
  }
}

std::vector<Case> BlasBackend::build_checks(const Configuration& configuration, int group) {
  const blas::Call form = check_forms(kernel_, precision_).at(group);
  build(configuration, form);
  std::vector<Case> cases = winner_checks(form, blas::tile_sizes(kernel_, parameters_));
  std::set<std::tuple<Layout, blas::Transpose, blas::Transpose>> built;
  for (const Case& test : cases) {
    if (built.emplace(test.call.layout, test.call.trans_a, test.call.trans_b).second)
      build(configuration, test.call);
  }
  return cases;
}

void BlasBackend::enqueue(const blas::Call& call) {
  blas::Launch launch(session().queue);
  launch.parameters = &parameters_;
  try {
    blas::enqueue(call, launch);
  } catch (const blas::Error& error) {
    throw CandidateFailure(Outcome::kLaunchFailed, error.what(), is_out_of_memory(error.status()));
  }
}

}  // namespace ocltune::kernels::builtin
