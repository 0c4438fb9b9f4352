#pragma once

#include <functional>

#include "kernels/blas/core/device_traits.hpp"
#include "kernels/blas/core/plan.hpp"

namespace ocltune::blas {

struct PlanLimits {
  // What a device reports, with a quarter of its memory for scratch.
  static PlanLimits of(const DeviceTraits& device);

  std::size_t scratch_bytes;
  // For launches that no parameter describes, such as a copy before a GEMM.
  std::size_t helper_group_size;
};

// Collects the launches of a call, and of the routines that it calls in turn.
class PlanBuilder {
 public:
  using Choose = std::function<Parameters(const Call&)>;

  PlanBuilder(Precision precision, const DeviceTraits& device, const PlanLimits& limits, Choose choose)
      : plan_{precision}, device_(device), limits_(limits), choose_(std::move(choose)) {}

  Precision precision() const { return plan_.precision; }
  const DeviceTraits& device() const { return device_; }
  std::size_t helper_group_size() const { return limits_.helper_group_size; }

  // Plans a routine with the parameters that the chooser gives it, or with these. Throws Error if its scratch
  // memory does not fit.
  void add(const Job& job) { add(job, choose_(call_like(job))); }
  void add(const Job& job, const Parameters& parameters);

  void launch(Step step) { plan_.steps.push_back(std::move(step)); }
  Memory scratch(std::size_t bytes);
  Memory counters(std::size_t count);

  // Keeps what `add_launches` adds, unless that takes too much scratch memory. Later launches reuse that
  // memory.
  bool add_if_it_fits(const std::function<void()>& add_launches);
  // The same, or else throws Error.
  void add_or_throw(const std::function<void()>& add_launches);

  Plan take() { return std::move(plan_); }

 private:
  bool scratch_fits() const;

  Plan plan_;
  const DeviceTraits& device_;
  PlanLimits limits_;
  Choose choose_;
  std::size_t scratch_in_use_ = 0;
};

// The plan of a call with these parameters, on an idle device. A routine that it calls gets the defaults.
Plan make_plan(const Call& call, const Parameters& parameters, const DeviceTraits& device);

}  // namespace ocltune::blas
