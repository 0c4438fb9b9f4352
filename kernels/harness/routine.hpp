// How the tuner's problems map to calls, whichever library runs them.
#pragma once

#include <optional>
#include <vector>

#include "kernels/reference/case.hpp"
#include "tuner_core/target.hpp"

namespace ocltune::kernels {

// Tightly packed, with alpha 1 (-1 for SCAL) and beta 0. The padding kernels round each dimension up to a
// multiple of 64. A band has as many diagonals above as below, a rotation is a quarter turn, and a window is
// 3 x 3, with one pixel of padding and as many filters as channels.
blas::Call call_for(blas::Kernel kernel, Precision precision, const Problem& problem);
// The other way round, for a call with no side, uplo or diag.
Problem problem_of(const blas::Call& call);

int dimensions_of(blas::Kernel kernel);
int transposable_operands(blas::Kernel kernel);
// Column-major and without transposes; `extent` fills every dimension.
Problem plain_problem(blas::Kernel kernel, std::int64_t extent);
Work work_of(blas::Kernel kernel, Precision precision, const Problem& problem);
// A rough time at the device's arithmetic peak. It only sorts problems into short and long.
double estimated_ms(blas::Kernel kernel, Precision precision, const Device& device, const Problem& problem);

// What the Targets of one routine have in common.
class RoutineTarget : public Target {
 public:
  RoutineTarget(blas::Kernel kernel, Precision precision) : kernel_(kernel), precision_(precision) {}

  std::vector<Problem> default_problems(const Device& device) const override;
  std::optional<Problem> probe(const Device& device, const Problem& problem) const override;
  Footprint footprint(const Problem& problem) const override;

 protected:
  blas::Kernel kernel() const { return kernel_; }
  Precision precision() const { return precision_; }

 private:
  blas::Kernel kernel_;
  Precision precision_;
};

}  // namespace ocltune::kernels
