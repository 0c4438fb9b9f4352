#include "kernels/blas/families/copy/copy.hpp"

#include "kernels/blas/families/common/stream.hpp"
#include "kernels/blas/families/starting_points.hpp"

namespace ocltune::blas {
namespace {

struct CopyVariant : StreamVariant {
  explicit CopyVariant(StreamDevice device)
      : StreamVariant(device, 1,
                      device == kStreamCpu ? StreamRanges{.most_wpt = 4096, .most_cols = 8}
                                           : StreamRanges{.most_wpt = 4, .most_cols = 16},
                      {"copy.cl"}) {}
};

// A work-item takes square blocks, VW on a side.
struct TransposeVariant : StreamVariant {
  explicit TransposeVariant(StreamDevice device)
      : StreamVariant(device, 1,
                      device == kStreamCpu ? StreamRanges{.most_wpt = 64, .most_cols = 64, .most_vw = 8}
                                           : StreamRanges{.most_wpt = 4, .most_cols = 4},
                      {"transpose.cl"}) {}

  Axes axes(Precision precision) const override {
    Axes all = StreamVariant::axes(precision);
    if (!on_cpu()) all.push_back({"STAGED", {0, 1}});
    return all;
  }

  Needs needs(Precision precision, const Parameters& parameters) const override {
    Needs all = StreamVariant::needs(precision, parameters);
    if (parameters.at("STAGED") != 0)
      all.local_bytes = all.work_group_size * all.item_elements * facts_of(precision).value_bytes;
    return all;
  }

  std::vector<Parameters> guesses(const Call& call, const DeviceTraits& device) const override {
    if (on_cpu()) {
      return {guess({.lanes = 1, .wpt = 8, .cols = 8}, call, device),
              guess({.lanes = 1, .wpt = 2, .cols = 32}, call, device)};
    }
    const auto of = [&](int items, int lanes, bool staged) {
      Parameters parameters = guess({.wgs = items, .lanes = lanes, .cols = 1}, call, device);
      parameters["STAGED"] = staged;
      return parameters;
    };
    return {of(256, 16, true), of(64, 8, true), of(256, 8, false), of(64, 8, false)};
  }

  int item_columns(const StreamParameters& p) const override { return p.cols * p.vw; }
};

}  // namespace

const Family& copy_family() { return immortal<StreamFamily<CopyVariant>>(); }
const Family& transpose_family() { return immortal<StreamFamily<TransposeVariant>>(); }

void plan_copy(PlanBuilder& plan, const MatrixCopy& copy, const Parameters& parameters) {
  if (copy.padded_m == 0 || copy.padded_n == 0) return;
  const auto p = StreamParameters::from(parameters);
  Program program =
      stream_program(plan.precision(), parameters, {copy.transposed ? "transpose.cl" : "copy.cl"});
  program.define("CONJUGATE", copy.conjugated);
  const bool reads = !copy.alpha.is(0);  // As in BLAS.
  plan.launch({program,
               copy.transposed ? "transpose" : "copy",
               p.groups_over(copy.padded_m, copy.padded_n, p.cols * (copy.transposed ? p.vw : 1)),
               static_cast<std::size_t>(p.wgs),
               {count(reads ? copy.m : 0), count(reads ? copy.n : 0), count(copy.padded_m),
                count(copy.padded_n), copy.alpha, copy.from, copy.to}});
}

View plan_repacking(PlanBuilder& plan, const View& matrix, std::size_t m, std::size_t n, bool transposed,
                    std::size_t vector_width) {
  const int element_bytes = facts_of(plan.precision()).stored_bytes;
  // Lines start on cache lines, unless they are so short that most of the copy would be padding.
  const std::size_t length = transposed ? n : m, cache_line = 128 / element_bytes;
  const std::size_t ld = round_up(length, 2 * length > cache_line ? cache_line : vector_width);
  const View packed{plan.scratch(ld * (transposed ? m : n) * element_bytes), 0, static_cast<cl_long>(ld)};
  const Call like{.kernel = transposed ? Kernel::kTranspose : Kernel::kCopy, .precision = plan.precision()};
  DeviceTraits device = plan.device();
  device.max_work_group_size = plan.helper_group_size();
  plan_copy(plan, {m, n, transposed ? m : ld, n, 1, matrix, packed, transposed},
            default_parameters(like, device));
  return packed;
}

}  // namespace ocltune::blas
