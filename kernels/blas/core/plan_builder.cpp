#include "kernels/blas/core/plan_builder.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "kernels/blas/core/routine.hpp"
#include "kernels/blas/families/starting_points.hpp"

namespace ocltune::blas {

PlanLimits PlanLimits::of(const DeviceTraits& device) {
  return {device.global_memory_bytes > 0 ? device.global_memory_bytes / 4 : SIZE_MAX,
          device.max_work_group_size > 0 ? device.max_work_group_size : SIZE_MAX};
}

void PlanBuilder::add(const Job& job, const Parameters& parameters) {
  add_or_throw([&] { routine_of(job.kernel).plan(*this, job, parameters); });
}

Memory PlanBuilder::scratch(std::size_t bytes) {
  if (scratch_in_use_ == plan_.scratch_bytes.size()) plan_.scratch_bytes.push_back(0);
  std::size_t& size = plan_.scratch_bytes[scratch_in_use_];
  size = std::max(size, bytes);
  return {Memory::kScratch, scratch_in_use_++};
}

Memory PlanBuilder::counters(std::size_t count) {
  plan_.counters = std::max(plan_.counters, count);
  return {Memory::kCounters};
}

bool PlanBuilder::scratch_fits() const {
  const std::vector<std::size_t>& sizes = plan_.scratch_bytes;
  const std::size_t largest = device_.max_allocation_bytes > 0 ? device_.max_allocation_bytes : SIZE_MAX;
  return std::accumulate(sizes.begin(), sizes.end(), std::size_t{0}) <= limits_.scratch_bytes &&
         std::all_of(sizes.begin(), sizes.end(), [&](std::size_t bytes) { return bytes <= largest; });
}

bool PlanBuilder::add_if_it_fits(const std::function<void()>& add_launches) {
  const std::size_t steps = plan_.steps.size(), in_use = scratch_in_use_;
  std::vector<std::size_t> sizes = plan_.scratch_bytes;
  add_launches();
  scratch_in_use_ = in_use;
  if (scratch_fits()) return true;
  plan_.steps.resize(steps);
  plan_.scratch_bytes = std::move(sizes);
  return false;
}

void PlanBuilder::add_or_throw(const std::function<void()>& add_launches) {
  if (!add_if_it_fits(add_launches))
    throw Error(CL_MEM_OBJECT_ALLOCATION_FAILURE, "its scratch memory does not fit on " + device_.name);
}

Plan make_plan(const Call& call, const Parameters& parameters, const DeviceTraits& device) {
  PlanBuilder plan(call.precision, device, PlanLimits::of(device),
                   [&](const Call& inner) { return default_parameters(inner, device); });
  plan.add(job_of(call), parameters);
  return plan.take();
}

}  // namespace ocltune::blas
