// What the library costs on the host: a repeated call without its launches, recording, and loading a table.
#include <benchmark/benchmark.h>
#include <dlfcn.h>

#include <algorithm>

#include "kernels/blas/core/handles.hpp"
#include "kernels/blas/recording/recorder.hpp"
#include "kernels/blas/selection/table_rows.hpp"
#include "ocltune/blas.hpp"
#include "tuner_core/opencl/platforms.hpp"

namespace {

using namespace ocltune;

bool skips_launches = false;

// The first GPU, or else the first device.
const Session& benchmark_session() {
  static auto* const device = [] {
    const std::vector<Device> all = query_devices().devices;
    return new OpenDevice(std::ranges::min(all, {}, &Device::is_cpu));
  }();
  return device->session();
}

void time_calls(benchmark::State& state, bool new_shapes) {
  const Session& session = benchmark_session();
  std::array<blas::OwnedBuffer, 3> buffers;
  for (auto& buffer : buffers) buffer.reset(clCreateBuffer(session.context, 0, 1 << 24, nullptr, nullptr));
  const auto call = [&](std::size_t k) {
    blas::gemm<float>(Layout::kColumnMajor, blas::Transpose::kNo, blas::Transpose::kYes, 300, 200, k, 1,
                      {buffers[0].get(), 0, 300}, {buffers[1].get(), 0, 200}, 0, {buffers[2].get(), 0, 300},
                      session.queue);
  };
  constexpr std::size_t kLeast = 300, kShapes = 3000;
  for (std::size_t k = kLeast; k < kLeast + (new_shapes ? kShapes : 1); k += 50) call(k);
  clFinish(session.queue);
  skips_launches = true;
  std::size_t turn = 0;
  for ([[maybe_unused]] auto each : state) call(kLeast + (new_shapes ? turn++ % kShapes : 0));
  skips_launches = false;
  state.SetLabel(session.device.identity.name);
}

void record_calls(benchmark::State& state) {
  std::size_t turn = 0;
  for ([[maybe_unused]] auto each : state) {
    blas::record({.implementation = "builtin",
                  .routine = "gemm",
                  .precision = 32,
                  .layout = "col",
                  .trans_a = "N",
                  .trans_b = "N",
                  .beta = "zero",
                  .m = 1 + turn++ % static_cast<std::size_t>(state.range()),
                  .n = 8,
                  .k = 8});
  }
  if (!blas::is_recording()) state.SkipWithError("set OCLTUNE_RECORD to a new file");
}

// As many rows as tuning a large workload and the whole device in every precision leaves.
void load_table(benchmark::State& state) {
  std::string text = "ocltune-table\t2\n";
  for (int row = 1; row <= state.range(); ++row) {
    text += "builtin\txgemm\t1\t32\tGPU\tNVIDIA\tSM9.0\tNVIDIA H200\t" + std::to_string(row) +
            "\t64\t64\tcol\tNN\tverified\tGROUP=8,KWG=16,KWI=16,LANES=16,MWG=128,MWI=8,NWG=128,NWI=8,PACK=0,"
            "PREFETCH=0,"
            "SPLITK=1,STAGES=1,UNALIGNED=0,VARIANT=6,VW=4\t1\t\t580.178.04\t57db225eb7a01592\t\ttime\n";
  }
  for ([[maybe_unused]] auto each : state) {
    if (std::ssize(blas::parse_table(text, "")) != state.range())
      state.SkipWithError("a row was passed over");
  }
}

BENCHMARK_CAPTURE(time_calls, repeated, false);
BENCHMARK_CAPTURE(time_calls, new_shape, true)->Iterations(2900);
BENCHMARK(record_calls)->Arg(100)->Arg(900'000)->Iterations(10'000'000);
BENCHMARK(load_table)->Arg(320)->Unit(benchmark::kMillisecond);

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the headers' names vary by version.
extern "C" cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t bytes, const void* value) {
  static const auto real = reinterpret_cast<decltype(&clSetKernelArg)>(dlsym(RTLD_NEXT, "clSetKernelArg"));
  return skips_launches ? CL_SUCCESS : real(kernel, index, bytes, value);
}

extern "C" cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                         const size_t* offset, const size_t* global, const size_t* local,
                                         cl_uint waits, const cl_event* wait_list, cl_event* event) {
  static const auto real =
      reinterpret_cast<decltype(&clEnqueueNDRangeKernel)>(dlsym(RTLD_NEXT, "clEnqueueNDRangeKernel"));
  return skips_launches ? CL_SUCCESS
                        : real(queue, kernel, dimensions, offset, global, local, waits, wait_list, event);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
