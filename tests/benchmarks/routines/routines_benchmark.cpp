// Every routine with its shipped parameters, beside its peers, and what checking a candidate costs.
// OCLTUNE_DEVICE names the device; by default it is the first.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "cli/device_options.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/peers/peers.hpp"
#include "kernels/reference/reference.hpp"
#include "kernels/registry.hpp"
#include "tests/benchmarks/routines/viennacl_backend.hpp"
#include "tuner_core/opencl/platforms.hpp"
#include "tuner_core/platform/environment.hpp"

namespace ocltune::kernels {
namespace {

const Session& session() {
  // Never closed, since the driver may be unloaded first.
  static auto* const device = new OpenDevice(
      cli::match_devices(query_devices().devices, environment_value("OCLTUNE_DEVICE").value_or("0")).front());
  return device->session();
}

// With `checked`, an iteration is a whole checked run, and the counter tells how much of it is the check.
void run_routine(benchmark::State& state, const TargetFactory& factory, const TargetSpec& spec,
                 const Problem& problem, bool checked) {
  try {
    const auto target = factory(spec);
    const auto runner = target->open(session());
    runner->build(target->untuned(session().device, problem, false), problem);
    runner->run_checked(problem);
    runner->time(problem, 1);
    double routine_ms = 0;
    while (state.KeepRunning())
      routine_ms += checked ? runner->run_checked(problem) : runner->time(problem, 1);
    const Work work = target->info().work(spec.precision, problem);
    if (checked) {
      state.counters["routine_ms"] = benchmark::Counter(routine_ms, benchmark::Counter::kAvgIterations);
      return;
    }
    state.counters["FLOP"] = benchmark::Counter(work.flops, benchmark::Counter::kIsIterationInvariantRate);
    state.counters["bytes"] = benchmark::Counter(work.bytes, benchmark::Counter::kIsIterationInvariantRate);
  } catch (const std::runtime_error& error) {
    state.SkipWithError(error.what());
  }
}

void add(const std::string& group, const TargetFactory& factory, const TargetSpec& spec,
         const Problem& problem) {
  const std::string name = fmt::format("{}/{}/{}/{}{}/{}", group, spec.kernel, to_string(spec.precision),
                                       size_text(problem), problem.trans, spec.library);
  benchmark::RegisterBenchmark(name.c_str(), run_routine, factory, spec, problem, group == "checked")
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond);
}

void add_routine(blas::Kernel kernel, Precision precision) {
  if (!blas::signature_of(kernel).has(precision)) return;
  const std::string name = blas::name_of(kernel);
  const TargetSpec ours{builtin::kLibrary, name, precision};
  for (const Problem& problem : make_target(ours)->default_problems(session().device)) {
    add("routine", make_target, ours, problem);
    if (precision != Precision::kSingle) continue;
    add("checked", make_target, ours, problem);
    if (kernel == blas::Kernel::kPad || kernel == blas::Kernel::kPadTranspose) continue;
    for (const char* peer :
         {session().device.identity.vendor == "NVIDIA" ? "cublas" : "cblas", "clblast-call"}) {
      add("routine", make_target, {peer, name, precision}, problem);
    }
#ifdef VIENNACL_WITH_OPENCL
    if (kernel == blas::Kernel::kGemm || kernel == blas::Kernel::kGemv) {
      add("routine", peers::targets_of(open_viennacl), {"viennacl", name, precision}, problem);
    }
#endif
  }
}

void host_reference(benchmark::State& state, blas::Kernel kernel) {
  const Reference reference({call_for(kernel, Precision::kSingle, plain_problem(kernel, state.range(0)))});
  while (state.KeepRunning()) benchmark::DoNotOptimize(reference.checksums());
}
BENCHMARK_CAPTURE(host_reference, xgemm, blas::Kernel::kGemm)
    ->Arg(1024)
    ->Arg(8192)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(host_reference, xaxpy, blas::Kernel::kAxpy)->Arg(1 << 26)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(host_reference, xdot, blas::Kernel::kDot)->Arg(1 << 26)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ocltune::kernels

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  for (const auto kernel : ocltune::blas::kKernels) {
    for (const auto precision : ocltune::kBlasPrecisions) ocltune::kernels::add_routine(kernel, precision);
  }
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
