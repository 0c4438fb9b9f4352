#include "kernels/clblast/backends.hpp"

#include <fmt/core.h>

#include "kernels/clblast/checks.hpp"
#include "kernels/clblast/families.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/reference/data.hpp"
#include "tuner_core/opencl/objects.hpp"
#include "tuner_core/opencl/status.hpp"

namespace ocltune::kernels::clblast {

Settings settings_for(const TargetSpec& spec, const Configuration& configuration) {
  Settings settings = steering_settings(spec.kernel, configuration);
  if (spec.options.contains(kCompanionsOption)) {
    settings.merge(unflattened(parse_configuration(spec.options.at(kCompanionsOption))));
  }
  return settings;
}

void CallBackend::build(const Configuration& configuration, const blas::Call& call) {
  routines_.apply(unflattened(configuration));
  routines_.run(compile_only(call));
}

void CallBackend::adapt(Case& test) const { fit_to_library(test); }

FamilyBackend::FamilyBackend(const Session& session, const TargetSpec& spec, const Route& route)
    : Backend(session), routines_(session, spec), spec_(spec), route_(route) {}

void FamilyBackend::build(const Configuration& configuration, const blas::Call& call) {
  check_ = Check::kOwnRoutine;
  routines_.apply(settings_for(spec_, configuration));
  enqueue(compile_only(call));
}

std::vector<Case> FamilyBackend::build_checks(const Configuration& configuration, int group) {
  check_ = route_.checks.at(group);
  const Settings settings = check_settings(check_, settings_for(spec_, configuration));
  std::vector<Case> cases = check_cases(route_, check_, spec_.precision, settings);
  for (Case& test : cases) {
    if (check_ == Check::kBatched) test.via = "GemmStridedBatched, as two batches";
    if (check_ == Check::kSyrk) test.via = "Syrk, once for each triangle";
  }
  routines_.apply(settings);
  enqueue(compile_only(cases.front().call));
  return cases;
}

void FamilyBackend::adapt(Case& test) const {
  blas::Call& call = test.call;
  if (spec_.options.contains(kUpstreamOption)) {
    // Upstream's tuner launches XgemmDirectTN. Exact checks need integers, so its 2+0.5i becomes 2+i.
    if (route_.kernel == blas::Kernel::kGemmDirect) call.layout = Layout::kRowMajor;
    const std::complex<double> scalar(2, is_complex(spec_.precision) ? 1 : 0);
    for (const std::string& name : family(route_.family).upstream.scalars)
      (name == "alpha" ? call.alpha : call.beta) = scalar;
  }
  call = steered(route_, call);
  fit_to_library(test);
}

void FamilyBackend::enqueue(const blas::Call& call) {
  if (check_ == Check::kBatched) {
    enqueue_batches(call);
  } else if (check_ == Check::kSyrk) {
    blas::Call triangle = call;
    triangle.kernel = blas::Kernel::kSyrk;
    triangle.n = call.k;
    for (const blas::Triangle uplo : {blas::Triangle::kUpper, blas::Triangle::kLower}) {
      triangle.uplo = uplo;
      routines_.run(triangle);
    }
  } else {
    routines_.run(call);
  }
}

// Each batch takes half of the output's lines. The library needs its own copy of the shared operand for each.
void FamilyBackend::enqueue_batches(const blas::Call& whole) {
  const bool by_column = whole.layout == Layout::kColumnMajor;
  const Role shared = by_column ? kA : kB;
  const std::size_t bytes = region_of(whole, shared).end() * bytes_of(whole.precision);
  blas::Call half = whole;
  (by_column ? half.n : half.m) /= 2;
  const OwnedBuffer twice = bytes == 0 ? nullptr : create_buffer(session(), 2 * bytes);
  for (std::size_t at = 0; at < 2 * bytes; at += bytes) {
    check(clEnqueueCopyBuffer(session().queue, operand_of(whole, shared).buffer, twice.get(), 0, at, bytes, 0,
                              nullptr, nullptr),
          "clEnqueueCopyBuffer");
  }
  operand_of(half, shared).buffer = twice.get();
  half.kernel = blas::Kernel::kGemmStridedBatched;
  half.batch = 2;
  half.a.batch_stride = half.m * half.k;
  half.b.batch_stride = half.k * half.n;
  half.c.batch_stride = half.m * half.n;
  routines_.run(half);
}

}  // namespace ocltune::kernels::clblast
