#include "kernels/blas/selection/chooser.hpp"

#include "kernels/blas/families/family.hpp"
#include "kernels/blas/selection/look_up.hpp"
#include "kernels/blas/selection/self_test.hpp"

namespace ocltune::blas {
namespace {

// These say nothing of the parameters, so a later call must be free to try them again.
bool is_no_verdict(const Error& error) {
  return error.status() == kUnsupportedPrecision || error.status() == CL_OUT_OF_HOST_MEMORY ||
         error.status() == CL_MEM_OBJECT_ALLOCATION_FAILURE;
}

}  // namespace

void compile_all(Engine& engine, const Call& call, const Parameters& parameters) {
  Call awkward = call;
  awkward.m = awkward.n = awkward.k = awkward.padded_m = awkward.padded_n = 1;
  awkward.a = awkward.b = awkward.c = {nullptr, 1, 1};
  awkward.beta = 0;
  for (const double alpha : {1, 0}) {
    awkward.alpha = alpha;
    engine.compile(make_plan(awkward, parameters, engine.traits()));
  }
}

std::shared_ptr<const Choice> Chooser::choose(const Call& call) {
  const Form form{call.kernel, call.precision, call.layout, call.trans_a, call.trans_b};
  return choices_.get({form, {call.m, call.n, call.k}, table_generation()},
                      [&] { return std::make_shared<const Choice>(first_that_passes(call, form)); });
}

Choice Chooser::first_that_passes(const Call& call, const Form& form) {
  const DeviceTraits& device = engine_.traits();
  std::vector<Choice> candidates;
  if (auto row = look_up(call, device)) candidates.push_back(std::move(*row));
  candidates.push_back({default_parameters(call, device), "the portable default"});
  candidates.push_back({safe_parameters(call.kernel, call.precision), "the smallest portable parameters"});

  std::string passed_over;
  for (Choice& candidate : candidates) {
    const std::string failure = failure_of(call, form, candidate);
    if (failure.empty()) {
      candidate.source += passed_over;
      return candidate;
    }
    passed_over += "; " + candidate.source + " failed: " + failure;
  }
  throw Error(kSelfTestFailed, name_of(call.kernel) + " does not work on " + device.name + passed_over);
}

std::string Chooser::failure_of(const Call& call, const Form& form, const Choice& candidate) {
  if (auto reason = why_unusable(call, candidate.parameters, engine_.traits())) return *reason;
  return *failures_.get({form, candidate.parameters}, [&] {
    std::string failure;
    try {
      // A table does not say which driver verified a row, and PTX depends on the driver.
      if (candidate.verified && is_portable(call.kernel, candidate.parameters)) {
        compile_all(engine_, call, candidate.parameters);
      } else {
        self_test(engine_, call, candidate.parameters);
      }
    } catch (const Error& error) {
      if (is_no_verdict(error)) throw;
      failure = error.what();
    }
    return std::make_shared<const std::string>(failure);
  });
}

}  // namespace ocltune::blas
