#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/variant.hpp"

namespace ocltune::blas {

// Which elements of a matrix are written. A triangle's matrix is square. The values are output.cl's slopes.
enum class Part { kUpper = -1, kWhole = 0, kLower = 1 };

// C (m x n) = alpha * sum + beta * C
struct Destination {
  std::size_t m, n;
  Factor alpha, beta;
  View c;
  Part part = Part::kWhole;
};

// The SPLITK of a program that serves every number of slices; see output.cl.
inline constexpr int kSplitAtRunTime = -1;

// A long sum cut into slices that run side by side, each into its own matrix in scratch memory.
class SlicedSum {
 public:
  // With `split` false there is one slice, written straight to `destination`.
  SlicedSum(PlanBuilder& plan, const Destination& destination, bool split, std::size_t most_slices,
            std::size_t terms, std::size_t granule);
  // For a program with SPLITK = kSplitAtRunTime. It splits only if that gives several slices.
  SlicedSum(PlanBuilder& plan, const Destination& destination, std::size_t most_slices, std::size_t terms,
            std::size_t granule);

  std::size_t slices() const { return slices_; }
  std::size_t slice_terms() const { return slice_terms_; }
  // Where the kernel that sums a slice must write.
  const Destination& target() const { return target_; }
  // Adds the launch that brings the slices together, if there is a need.
  void finish(PlanBuilder& plan) const;

 private:
  Destination destination_, target_;
  bool split_;
  std::size_t slice_terms_, slices_;
};

// How many work-items share each output's sum: a power of two that gives each one burst of loads, or fills
// the device.
std::size_t sharers_of_sum(std::size_t terms, std::size_t outputs, std::size_t most,
                           const DeviceTraits& device);

// 1 to 8, then four values in each octave up to 512, for variants in which a new value costs no compiling.
Axis fine_split_axis();
// Those of its values, up to `most`, that fill whole waves when an unsplit sum has `groups` work-groups. The
// first is 1.
std::vector<int> splits_to_fill(std::size_t groups, std::size_t most, const DeviceTraits& device);

// C = beta * C, which is all that is left of a product when alpha is 0 or the sum is empty.
void plan_scaling(PlanBuilder& plan, const Destination& destination);

// Calls `add_part(first, count, beta)` for runs of at most `longest` terms, each of which adds to the last
// one's result. Throws Error if halves would need several, since C cannot hold their partial sums.
void plan_in_runs(const PlanBuilder& plan, std::size_t terms, std::size_t longest, Factor beta,
                  const std::function<void(std::size_t, std::size_t, Factor)>& add_part);
// The error for a sum that cannot be kept within the device's loop limit.
Error sum_is_too_long(const DeviceTraits& device, std::size_t longest);

}  // namespace ocltune::blas
