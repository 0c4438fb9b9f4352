// The cost model of the tensor-core variants.

#include <algorithm>
#include <cmath>

#include "kernels/blas/families/common/gpu_costs.hpp"
#include "kernels/blas/families/gemm/tensor_gemm.hpp"

namespace ocltune::blas {
namespace {

// Operands that are smaller than this in all stay in the cache from call to call.
constexpr double kCachedOperandBytes = 45e6;
// What a compute unit can take from the cache in a cycle.
constexpr double kCacheBytesPerClock = 49;
// The least that a second launch adds, when the host keeps up.
constexpr double kRealignLaunchUs = 2.5;
// NVIDIA's driver takes longer over a launch with more arguments, and longer again with a split's two
// buffers.
constexpr double kLongerLaunch = 1.06, kLongerSplitLaunch = 1.14;

double unit_count(const DeviceTraits& device) { return static_cast<double>(units_of(device)); }

double clocks_per_us(const DeviceTraits& device) {
  return device.clock_mhz > 0 ? static_cast<double>(device.clock_mhz) : 1980;
}

// The multiply-adds that a compute unit's tensor cores can do in a cycle. The members' own rates hold on
// SM9.0.
double peak_per_clock(Precision precision, int capability) {
  if (capability == 90) return INFINITY;
  const bool for_servers = capability == 80 || capability == 100;
  if (precision == Precision::kHalf) return for_servers ? 1024 : 256;
  const int reals = facts_of(precision).reals;
  return (for_servers ? 64.0 : 2.0) / (reals * reals);
}

// In doublings of the tile's sides. The rest only breaks ties.
double distance_between(const TensorMember& member, const GemmParameters& p) {
  const auto doublings = [](int a, int b) { return std::abs(std::log2(static_cast<double>(a) / b)); };
  return doublings(member.mwg, p.mwg) + doublings(member.nwg, p.nwg) +
         0.1 * (doublings(member.kwg, p.kwg) + std::abs(member.prefetch - p.prefetch) +
                std::abs(member.unaligned - p.unaligned));
}

}  // namespace

GemmGuesses TensorGemm::gemm_members(Precision precision, const DeviceTraits& device) const {
  GemmGuesses members;
  if (!suits(GemmJob{}, precision, device)) return members;
  for (const TensorMember& member : member_table(precision, device)) {
    GemmParameters& p = members.emplace_back();
    p.variant = id();
    p.mwg = member.mwg;
    p.nwg = member.nwg;
    p.kwg = member.kwg;
    p.mwi = member.mwi;
    p.nwi = member.nwi;
    p.kwi = member.kwi;
    p.vw = 16 / facts_of(precision).stored_bytes;
    p.stages = member.stages;
    p.prefetch = member.prefetch;
    p.group = 8;
    p.splitk = 1;
    p.unaligned = member.unaligned;
  }
  return members;
}

TensorMember TensorGemm::nearest_member(const GemmParameters& p, Precision precision,
                                        const DeviceTraits& device) const {
  const std::vector<TensorMember> table = member_table(precision, device);
  return *std::min_element(table.begin(), table.end(), [&](const auto& a, const auto& b) {
    return distance_between(a, p) < distance_between(b, p);
  });
}

// Parameters that are no member's get the constants of the member that is most like them.
Costs TensorGemm::gemm_costs(Precision precision, const GemmParameters& p, const DeviceTraits& device) const {
  const TensorMember like = nearest_member(p, precision, device);
  const int capability = compute_capability(device);
  const double per_clock = std::min(like.per_clock, peak_per_clock(precision, capability));
  // No device reports its bandwidth. These are typical for each compute unit.
  return {.launch = start_us(),
          .floor = kLongerLaunch * kLaunchFloorUs,
          .bandwidth = unit_count(device) * (capability == 90 || capability == 100 ? 30e3 : 13e3),
          .rate = per_clock * clocks_per_us(device),
          .fixed = like.fixed * per_clock / like.per_clock,
          .alone = like.alone,
          .unaligned = like.slowdown * per_clock / like.per_clock,
          .join = precision == Precision::kHalf ? 0.75 : 0.55};
}

double TensorGemm::gemm_us(const GemmJob& job, Precision precision, const GemmParameters& p,
                           const Costs& costs, const DeviceTraits& device) const {
  const auto real = [](std::size_t size) { return static_cast<double>(size); };
  const ElementFacts element = facts_of(precision);
  const TilePieces pieces = pieces_of(job, precision, p, device);
  const double units = unit_count(device), tile = p.mwg * p.nwg,
               parts = real(pieces.split_tiles * pieces.slices);

  // The busiest compute unit's pieces, and the terms that it sums.
  const double whole = std::ceil(real(pieces.whole_tiles) / units), sliced = std::ceil(parts / units);
  const double depth = real(round_up(job.k, p.kwg)), slice_depth = real(round_up(pieces.slice_k, p.kwg));
  const double terms = whole * depth + sliced * slice_depth + costs.alone * (whole > 0 ? depth : slice_depth);
  const double slow_share =
      ((reads_slowly(job.a, job.k, p) ? p.mwg : 0.0) + (reads_slowly(job.b, job.k, p) ? p.nwg : 0.0)) /
      (p.mwg + p.nwg);
  // An unaligned C costs halves far more than the others, which are written one by one anyway.
  const double output = is_aligned(job.c, p.vw) ? 1 : precision == Precision::kHalf ? 4 : 1.1;
  const double arithmetic =
      (terms * (1 + costs.unaligned * slow_share) + (whole + sliced) * costs.fixed * output) * tile /
      costs.rate;

  const double a_bytes = real(job.m) * real(job.k) * element.stored_bytes;
  const double b_bytes = real(job.n) * real(job.k) * element.stored_bytes;
  const double bytes = a_bytes + b_bytes + real(job.m) * real(job.n) * element.stored_bytes;
  const double memory = bytes / costs.bandwidth / (bytes > kCachedOperandBytes ? 1 : 4);
  const double cache = (a_bytes * real(ceil_div(job.n, p.nwg)) + b_bytes * real(ceil_div(job.m, p.mwg))) /
                       (kCacheBytesPerClock * clocks_per_us(device) * units);
  // The three overlap, but not fully.
  double us = costs.launch + std::cbrt(std::pow(arithmetic, 3) + std::pow(memory, 3) + std::pow(cache, 3));

  if (pieces.slices > 1) {
    // The tree's levels, the slices that one warp reads, and those that each compute unit writes.
    const double slices = real(pieces.slices), tile_kib = tile * element.value_bytes / 1024;
    us += costs.join *
          (std::log2(slices) + std::min(slices, 8.0) * tile_kib / 64 + parts / units * tile_kib / 32);
  }
  const double copied =
      (needs_copy(job.a, job.k, p) ? a_bytes : 0) + (needs_copy(job.b, job.k, p) ? b_bytes : 0);
  const double host_us = costs.floor * (pieces.slices > 1 ? kLongerSplitLaunch : 1);
  if (copied == 0) return bound_by_host_us(us, host_us);
  return bound_by_host_us(us + kRealignLaunchUs + 2 * copied / costs.bandwidth, host_us + costs.floor);
}

std::vector<int> TensorGemm::gemm_splits(const GemmJob& job, Precision precision, const GemmParameters& p,
                                         const DeviceTraits& device) const {
  GemmParameters halved = p;
  halved.splitk = 2;
  const TilePieces pieces = pieces_of(job, precision, halved, device);
  if (pieces.split_tiles == 0) return {};
  const std::size_t units = units_of(device);
  const std::size_t at_once = wave(p, precision, device);
  std::vector<std::size_t> wanted = {2, 3, 4, 5, 6, 8};
  if (pieces.whole_tiles == 0) {
    for (const std::size_t groups : {units / 4, units / 2, units, 2 * units, at_once, 2 * at_once})
      wanted.push_back(groups / pieces.split_tiles);
  }
  // A slice takes at least two steps, and four if it only evens out the last wave.
  const std::size_t most = ceil_div(job.k, p.kwg) / (pieces.whole_tiles == 0 ? 2 : 4);
  const std::vector<int> legal = slices_axis().values;
  std::vector<int> splits;
  for (const std::size_t slices : wanted) {
    const auto limit = static_cast<int>(std::min(slices, most));
    if (limit > 1) splits.push_back(*std::prev(std::upper_bound(legal.begin(), legal.end(), limit)));
  }
  std::sort(splits.begin(), splits.end());
  splits.erase(std::unique(splits.begin(), splits.end()), splits.end());
  return splits;
}

GemmGuesses TensorGemm::guesses(const GemmJob& job, Precision precision, const DeviceTraits& device) const {
  GemmJob nonempty = job;
  for (std::size_t* size : {&nonempty.m, &nonempty.n, &nonempty.k}) *size = std::max<std::size_t>(*size, 1);
  const auto is_faster = [&](const GemmParameters& a, const GemmParameters& b) {
    return gemm_us(nonempty, precision, a, gemm_costs(precision, a, device), device) <
           gemm_us(nonempty, precision, b, gemm_costs(precision, b, device), device);
  };
  GemmGuesses all = gemm_members(precision, device);
  for (GemmParameters& p : all) {
    GemmParameters split = p;
    for (const int slices : gemm_splits(nonempty, precision, p, device)) {
      split.splitk = slices;
      if (is_faster(split, p)) p = split;
    }
  }
  std::stable_sort(all.begin(), all.end(), is_faster);
  return all;
}

}  // namespace ocltune::blas
