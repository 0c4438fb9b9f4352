#include "kernels/blas/families/gemv/gemv.hpp"

#include "kernels/blas/families/common/slices.hpp"
#include "kernels/blas/families/common/stream.hpp"
#include "kernels/blas/families/gemv/gemv_thin.hpp"

namespace ocltune::blas {
namespace {

std::size_t gemv_outputs(const Call& call) { return call.trans_a == Transpose::kNo ? call.m : call.n; }
std::size_t gemv_terms(const Call& call) { return call.trans_a == Transpose::kNo ? call.n : call.m; }

struct GemvVariant : StreamVariant {
  explicit GemvVariant(StreamDevice device)
      : StreamVariant(device, 1,
                      device == kStreamCpu ? StreamRanges{.most_wpt = 512, .most_cols = 8}
                                           : StreamRanges{.most_wpt = 4, .most_cols = 16},
                      {"output.cl", "gemv.cl", "sum_slices.cl"}) {}

  Axes axes(Precision precision) const override {
    Axes all = StreamVariant::axes(precision);
    all.push_back({"SPLITK", powers_of_two(1, 64)});
    return all;
  }

  void narrow(Axes& axes, const Call& call, const DeviceTraits& device) const override {
    StreamVariant::narrow(axes, call, device);
    cap_axis(axes, "SPLITK", gemv_terms(call) / 64);
    // Summing down a column takes at most four vectors at a time.
    if (sums_along_lines(call.layout, call.trans_a)) cap_axis(axes, "WPT", 4);
  }

  Needs needs(Precision precision, const Parameters& parameters) const override {
    const auto p = StreamParameters::from(parameters);
    Needs all = StreamVariant::needs(precision, parameters);
    if (p.wgs > 1)
      all.local_bytes = p.wgs * (p.depth() > 1 ? p.vw * p.wpt : 1) * facts_of(precision).value_bytes;
    return all;
  }

  std::vector<Parameters> guesses(const Call& call, const DeviceTraits& device) const override {
    const bool along = sums_along_lines(call.layout, call.trans_a);
    // Takes the fewest slices that give each compute unit `groups_per_unit` work-groups.
    const auto of = [&](const StreamParameters& shape, std::size_t groups_per_unit) {
      Parameters parameters = guess(shape, call, device);
      const auto p = StreamParameters::from(parameters);
      const std::size_t groups = ceil_div(gemv_outputs(call), along ? p.depth() * p.cols : p.group_rows());
      int& slices = parameters["SPLITK"] = 1;
      while (slices < 64 && groups * slices < groups_per_unit * device.compute_units &&
             gemv_terms(call) / slices >= 512) {
        slices *= 2;
      }
      return parameters;
    };
    if (on_cpu() && along) return {of({.lanes = 1, .wpt = 2, .cols = 4}, 1), of({.lanes = 1, .cols = 8}, 1)};
    if (on_cpu())
      return {of({.lanes = 1, .wpt = 256, .cols = 4}, 2), of({.lanes = 1, .wpt = 256, .cols = 8}, 2)};
    if (along) {
      return {of({.wgs = 256, .lanes = 128, .wpt = 2, .cols = 2}, 2),
              of({.wgs = 128, .lanes = 128, .wpt = 4, .cols = 1}, 2),
              of({.wgs = 256, .lanes = 32, .wpt = 4, .cols = 1}, 2),
              of({.wgs = 64, .lanes = 64, .wpt = 2, .cols = 2}, 2)};
    }
    return {of({.wgs = 256, .lanes = 32, .cols = 8}, 4), of({.wgs = 1024, .lanes = 8, .cols = 4}, 1),
            of({.wgs = 512, .lanes = 8, .cols = 8}, 1), of({.wgs = 64, .lanes = 32, .cols = 8}, 8)};
  }
};

struct GemvFamily : StreamFamily<GemvVariant> {
  GemvFamily() : StreamFamily(thin_gemv_variant()) {}

  // The best parameters for one class can be 28 times slower for the other.
  std::string_view class_of(const Call& call) const override {
    return sums_along_lines(call.layout, call.trans_a) ? "along" : "across";
  }

  Parameters smallest(int work_group_size) const override {
    Parameters parameters = StreamFamily::smallest(work_group_size);
    parameters["SPLITK"] = 1;
    return parameters;
  }
};

void launch_gemv(PlanBuilder& plan, const GemvJob& job, const Parameters& parameters) {
  if (parameters.at("VARIANT") == thin_gemv_variant().id()) return launch_thin_gemv(plan, job, parameters);
  const auto p = StreamParameters::from(parameters);
  const int group_columns = p.depth() * p.cols, slices = parameters.at("SPLITK");
  const SlicedSum sum(plan, {1, job.outputs, job.alpha, job.beta, job.y}, slices > 1, slices, job.terms,
                      job.transposed ? p.lanes * p.vw : group_columns);
  Program program = stream_program(plan.precision(), parameters, {"output.cl", "gemv.cl"});
  program.define("TRANSPOSED", job.transposed);
  program.define("CONJUGATE", job.conjugated);
  plan.launch({program,
               "gemv",
               ceil_div(job.outputs, job.transposed ? group_columns : p.group_rows()) * sum.slices(),
               static_cast<std::size_t>(p.wgs),
               {count(job.outputs), count(job.terms), count(sum.slice_terms()), sum.target().alpha,
                sum.target().beta, job.a, job.x, sum.target().c}});
  sum.finish(plan);
}

}  // namespace

const Family& gemv_family() { return immortal<GemvFamily>(); }

void plan_gemv(PlanBuilder& plan, const GemvJob& job, const Parameters& parameters) {
  if (job.outputs == 0 || job.terms == 0) return;
  if (job.alpha.is(0)) return plan_scaling(plan, {1, job.outputs, job.alpha, job.beta, job.y});
  const Needs needs = gemv_family().variant_of(parameters).needs(plan.precision(), parameters);
  plan_in_runs(plan, job.terms, longest_sum(needs, plan.device()), job.beta,
               [&](std::size_t first, std::size_t terms, Factor beta) {
                 GemvJob part = job;
                 part.terms = terms;
                 part.beta = beta;
                 part.a = job.transposed ? job.a.from(first, 0) : job.a.from(0, first);
                 part.x = job.x.from(0, first);
                 plan.add_or_throw([&] { launch_gemv(plan, part, parameters); });
               });
}

}  // namespace ocltune::blas
