#include "kernels/blas/families/slices.hpp"

#include <algorithm>

#include "kernels/blas/elements.hpp"

namespace ocltune::blas {
namespace {

void add_sum_of_slices(Plan& plan, const Destination& to, std::size_t slices, const View& parts,
                       std::size_t max_work_group_size) {
  const std::size_t group_size = std::clamp<std::size_t>(max_work_group_size, 1, 128);
  const Parameters parameters = {{"VW", 1}, {"SPLITK", 1}, {"WGS", static_cast<int>(group_size)}};
  plan.steps.push_back(
      {make_program(plan.precision, parameters, false, {"output.cl", "sum_slices.cl"}),
       "sum_slices",
       ceil_div(to.m * to.n, group_size),
       group_size,
       {count(to.m), count(to.n), count(slices), to.alpha, to.beta, parts.memory, parts.stride, to.c}});
}

}  // namespace

SlicedSum::SlicedSum(Plan& plan, const Destination& destination, bool split, std::size_t most_slices,
                     std::size_t terms, std::size_t granule)
    : destination_(destination),
      target_(destination),
      split_(split),
      slice_terms_(split ? std::min(terms, round_up(ceil_div(terms, most_slices), granule)) : terms),
      slices_(ceil_div(terms, slice_terms_)) {
  if (!split) return;
  // Columns start on a vector's boundary.
  const std::size_t ld = destination.m == 1 ? 1 : round_up(destination.m, 16);
  const Memory parts = plan.add_scratch(slices_ * ld * destination.n * facts_of(plan.precision).value_bytes);
  target_ = {destination.m, destination.n, 1, 0, {parts, 0, static_cast<cl_long>(ld)}};
}

void SlicedSum::finish(Plan& plan, std::size_t max_work_group_size) const {
  if (split_) add_sum_of_slices(plan, destination_, slices_, target_.c, max_work_group_size);
}

void plan_scaling(Plan& plan, const Destination& destination, std::size_t max_work_group_size) {
  if (destination.beta == 1.0) return;
  // An infinite alpha times the empty sum would be NaN.
  Destination scaled = destination;
  scaled.alpha = 0;
  add_sum_of_slices(plan, scaled, 0, {cl_mem{}}, max_work_group_size);
}

}  // namespace ocltune::blas
