// Rules of thumb for a device that has no measurements. Each list runs from the most ambitious down, since
// those that the device or the precision cannot take are dropped.

#include <algorithm>

#include "kernels/blas/families/gemm.hpp"

namespace ocltune::blas {
namespace {

using Guesses = std::vector<GemmParameters>;

// The columns in these tables are VARIANT, MWG, NWG, KWG, MWI, NWI, KWI, VW, LANES, STAGES, PREFETCH, GROUP,
// PACK and SPLITK.

Guesses for_cpu(const Call& call, const DeviceTraits& device) {
  const ElementFacts element = facts_of(call.precision);
  const int vw = native_width(call.precision, device);
  const int depth = call.precision == Precision::kHalf ? 0 : (element.value_bytes == 4 ? 384 : 256);
  // Blocks shrink until every core has a few.
  int mwg = element.value_bytes == 4 ? 256 : 128, nwg = 512;
  while (ceil_div(call.m, mwg) * ceil_div(call.n, nwg) < 4 * device.compute_units && nwg > 32) {
    (mwg > std::max(nwg, 64) ? mwg : nwg) /= 2;
  }
  const int columns = element.reals == 1 ? 6 : 4;
  Guesses guesses = {{kPanels, mwg, nwg, depth, 2 * vw, columns, 4, vw, 0, 0, 1},
                     {kPanels, mwg, nwg, depth, 3 * vw, columns - 2, 4, vw, 0, 0, 1}};
  if (device.native_float_width >= 16) {  // AVX-512 has twice the registers too.
    guesses.insert(guesses.begin(), {{kPanels, mwg, nwg, depth, 4 * vw, columns, 4, vw, 0, 0, 1},
                                     {kPanels, 128, 128, 2 * depth, 4 * vw, columns, 4, vw, 0, 0, 1},
                                     {kPanels, mwg, nwg, depth, 2 * vw, 2 * columns, 4, vw, 0, 0, 1}});
  }
  const GemmParameters direct{kDirect, std::max(2 * vw, 32), 32, 0, 2 * vw, 4, 2, vw, 1};
  const bool tiny = std::max({call.m, call.n, call.k}) <= 128;
  guesses.insert(tiny ? guesses.begin() : guesses.end(), direct);
  return guesses;
}

Guesses portable(const ElementFacts& element) {
  const int vw = 16 / element.value_bytes;
  return {{kTiled, 128, 128, 16, 8, 8, 16, vw, 8, 2, 0, 8, 0, 1},
          {kTiled, 128, 128, 16, 8, 8, 16, vw, 8, 2, 1, 8, 1, 1},
          {kTiled, 128, 128, 8, 16, 8, 8, vw, 4, 2, 1, 8, 1, 1},
          {kTiled, 256, 128, 8, 16, 8, 8, vw, 8, 2, 1, 8, 1, 1},
          {kTiled, 128, 64, 16, 8, 8, 16, vw, 8, 2, 1, 8, 0, 1},
          {kTiled, 128, 64, 8, 8, 4, 8, vw, 8, 2, 0, 8, 0, 1},
          {kTiled, 64, 64, 8, 8, 4, 8, vw, 8, 2, 0, 8, 0, 1},
          {kTiled, 64, 64, 8, 4, 4, 8, std::min(vw, 2), 8, 2, 0, 8, 0, 1},
          {kTiled, 32, 32, 0, 4, 4, 4, vw, 8, 0, 0, 4, 1, 1},
          {kDirect, 32, 32, 16, 4, 2, 16, std::min(vw, 2), 8, 2},
          {kDirect, 16, 16, 16, 2, 2, 16, 1, 8, 2},
          {kDirect, 32, 16, 0, 4, 2, 4, vw, 8}};
}

Guesses tensor_cores(const ElementFacts& element) {
  const int vw = 16 / element.stored_bytes;
  if (element.stored_bytes == 2) {
    return {{kWgmma, 256, 128, 64, 256, 64, 0, vw, 0, 4, 0, 8, 0, 1},
            {kWgmma, 128, 256, 64, 128, 128, 0, vw, 0, 4, 0, 16, 0, 1},
            {kWgmma, 128, 128, 64, 128, 64, 0, vw, 0, 5, 0, 8, 0, 1},
            {kWgmma, 128, 64, 64, 128, 64, 0, vw, 0, 6, 0, 8, 0, 1},
            {kMmaHalf, 256, 128, 64, 64, 64, 0, vw, 0, 3, 1, 8, 0, 1},
            {kMmaHalf, 128, 128, 32, 64, 64, 0, vw, 0, 4, 1, 8, 0, 1},
            {kMmaHalf, 64, 64, 32, 32, 32, 0, vw, 0, 4, 1, 8, 0, 1}};
  }
  const int rows = 64 / element.reals, depth = 8 * vw;
  return {{kMmaDouble, 2 * rows, 64, depth, rows, 32, 8, vw, 0, 3, 0, 8, 0, 1},
          {kMmaDouble, 2 * rows, 128, 2 * depth, rows, 32, 8, vw, 0, 3, 0, 8, 0, 1},
          {kMmaDouble, 2 * rows, 128, depth, rows, 32, 4, vw, 0, 4, 1, 8, 0, 1},
          {kMmaDouble, 64, 64, depth, std::max(rows / 2, 8 * vw), 32, 8, vw, 0, 3, 0, 8, 0, 1},
          {kMmaDouble, 64, 32, depth, 32, 32, 16, vw, 0, 4, 1, 8, 0, 1}};
}

std::size_t tiles_of(const GemmParameters& p, const Call& call) {
  return ceil_div(call.m, p.mwg) * ceil_div(call.n, p.nwg);
}

Guesses for_gpu(const Call& call, const DeviceTraits& device) {
  Guesses guesses = portable(facts_of(call.precision));
  const Guesses tensor = tensor_cores(facts_of(call.precision));
  guesses.insert(guesses.end(), tensor.begin(), tensor.end());
  for (GemmParameters& p : guesses) {
    if (call.trans_a == Transpose::kNo && call.trans_b != Transpose::kNo) p.pack = 0;
    split_to_fill(p, call, device);
  }
  // Those that leave half the device idle go last, the smallest tiles first.
  const auto idle_units = [&](const GemmParameters& p) {
    return device.compute_units / 2 -
           std::min(device.compute_units / 2, tiles_of(p, call) * std::max(p.splitk, 1));
  };
  std::stable_sort(guesses.begin(), guesses.end(),
                   [&](const auto& a, const auto& b) { return idle_units(a) < idle_units(b); });
  return guesses;
}

}  // namespace

void split_to_fill(GemmParameters& p, const Call& call, const DeviceTraits& device) {
  while (p.splitk != 0 && p.splitk < 128 && tiles_of(p, call) * p.splitk <= device.compute_units &&
         call.k / p.splitk >= 1024 &&
         2 * static_cast<std::size_t>(p.splitk) <= most_gemm_slices(call, device)) {
    p.splitk = p.splitk == 3 ? 4 : 2 * p.splitk;  // There is no 6.
  }
}

std::vector<GemmParameters> gemm_guesses(const Call& call, const DeviceTraits& device) {
  return (is_cpu(device) ? for_cpu : for_gpu)(in_column_major(call), device);
}

}  // namespace ocltune::blas
