#include "kernels/blas/families/common/slices.hpp"

#include <algorithm>
#include <bit>

#include "kernels/blas/core/elements.hpp"

namespace ocltune::blas {
namespace {

constexpr int kMostSlices = 512;
// The loads that a work-item has in flight at a time.
constexpr std::size_t kBurst = 8;

// Rounds down to three significant bits.
int rounded_split(std::size_t slices) {
  slices = std::clamp<std::size_t>(slices, 1, kMostSlices);
  const std::size_t step = std::max<std::size_t>(std::bit_floor(slices) / 4, 1);
  return static_cast<int>(slices / step * step);
}

void add_sum_of_slices(PlanBuilder& plan, const Destination& to, std::size_t slices, const View& parts) {
  const std::size_t group_size = std::bit_floor(std::clamp<std::size_t>(plan.helper_group_size(), 1, 256));
  const bool shares_sums = !is_cpu(plan.device());
  constexpr std::size_t kMostDepth = 32;
  const std::size_t depth =
      sharers_of_sum(slices, to.m * to.n, shares_sums ? std::min(kMostDepth, group_size) : 1, plan.device());
  const Parameters parameters = {{"VW", 1},
                                 {"SPLITK", 1},
                                 {"WGS", static_cast<int>(group_size)},
                                 {"BURST", kBurst},
                                 {"SHARES_SUMS", shares_sums}};
  plan.launch({make_program(plan.precision(), parameters, false, {"output.cl", "sum_slices.cl"}),
               "sum_slices",
               ceil_div(to.m * to.n, group_size / depth),
               group_size,
               {count(to.m), count(to.n), count(slices), count(std::countr_zero(depth)), to.alpha, to.beta,
                parts.memory, parts.stride, to.c, static_cast<cl_int>(to.part)}});
}

}  // namespace

SlicedSum::SlicedSum(PlanBuilder& plan, const Destination& destination, bool split, std::size_t most_slices,
                     std::size_t terms, std::size_t granule)
    : destination_(destination),
      target_(destination),
      split_(split),
      slice_terms_(split ? std::min(terms, round_up(ceil_div(terms, most_slices), granule)) : terms),
      slices_(ceil_div(terms, slice_terms_)) {
  if (!split) return;
  // Columns start on a vector's boundary.
  const std::size_t ld = destination.m == 1 ? 1 : round_up(destination.m, 16);
  const Memory parts = plan.scratch(slices_ * ld * destination.n * facts_of(plan.precision()).value_bytes);
  target_ = {destination.m, destination.n, 1, 0, {parts, 0, static_cast<cl_long>(ld)}};
}

SlicedSum::SlicedSum(PlanBuilder& plan, const Destination& destination, std::size_t most_slices,
                     std::size_t terms, std::size_t granule)
    : SlicedSum(plan, destination, most_slices > 1 && terms > granule, most_slices, terms, granule) {}

void SlicedSum::finish(PlanBuilder& plan) const {
  if (split_) add_sum_of_slices(plan, destination_, slices_, target_.c);
}

std::size_t sharers_of_sum(std::size_t terms, std::size_t outputs, std::size_t most,
                           const DeviceTraits& device) {
  constexpr std::size_t kItemsPerUnit = 1024;
  std::size_t sharers = 1;
  while (sharers < most && sharers * kBurst < terms &&
         sharers * outputs < kItemsPerUnit * device.compute_units)
    sharers *= 2;
  return sharers;
}

Axis fine_split_axis() {
  Axis axis{"SPLITK", {}};
  for (int slices = 1; slices <= kMostSlices; ++slices) {
    if (slices == rounded_split(slices)) axis.values.push_back(slices);
  }
  return axis;
}

std::vector<int> splits_to_fill(std::size_t groups, std::size_t most, const DeviceTraits& device) {
  std::vector<int> splits = {1};
  const auto offer = [&](std::size_t slices) {
    const int rounded = rounded_split(std::min(slices, most));
    if (std::count(splits.begin(), splits.end(), rounded) == 0) splits.push_back(rounded);
  };
  for (const std::size_t per_unit : {1, 2, 3, 4, 6, 8}) offer(per_unit * device.compute_units / groups);
  // A few slices can also even out the last of a few waves.
  if (groups < 8 * device.compute_units) {
    for (const std::size_t slices : {2, 3, 4}) offer(slices);
  }
  std::sort(splits.begin(), splits.end());
  return splits;
}

void plan_scaling(PlanBuilder& plan, const Destination& destination) {
  if (destination.beta.is(1)) return;
  // An infinite alpha times the empty sum would be NaN.
  Destination scaled = destination;
  scaled.alpha = 0;
  add_sum_of_slices(plan, scaled, 0, {});
}

void plan_in_runs(const PlanBuilder& plan, std::size_t terms, std::size_t longest, Factor beta,
                  const std::function<void(std::size_t, std::size_t, Factor)>& add_part) {
  if (terms <= longest) return add_part(0, terms, beta);
  if (plan.precision() == Precision::kHalf) throw sum_is_too_long(plan.device(), longest);
  const std::size_t run = std::bit_floor(longest);  // Keeps the operands aligned.
  for (std::size_t first = 0; first < terms; first += run)
    add_part(first, std::min(run, terms - first), first == 0 ? beta : 1);
}

Error sum_is_too_long(const DeviceTraits& device, std::size_t longest) {
  return {kDeviceLimit, "the driver of " + device.name + " ends a kernel's loops after " +
                            std::to_string(device.loop_limit) + " rounds, so this call can sum at most " +
                            std::to_string(longest) + " terms there"};
}

}  // namespace ocltune::blas
