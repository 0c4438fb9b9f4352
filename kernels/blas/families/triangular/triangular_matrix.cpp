#include <bit>

#include "kernels/blas/families/common/blocks.hpp"
#include "kernels/blas/families/common/slices.hpp"
#include "kernels/blas/families/common/stream.hpp"
#include "kernels/blas/families/triangular/triangular.hpp"

namespace ocltune::blas {
namespace {

struct TriangularMatrixVariant : StreamVariant {
  explicit TriangularMatrixVariant(StreamDevice device)
      : StreamVariant(
            device, 1,
            device == kStreamCpu ? StreamRanges{.most_wpt = 32} : StreamRanges{.most_wpt = 1, .most_vw = 1},
            {"divide.cl", "triangular_matrix.cl", "output.cl", "sum_slices.cl"}) {}

  Axes axes(Precision precision) const override {
    Axes all = StreamVariant::axes(precision);
    if (!on_cpu()) cap_axis(all, "WGS", 256);
    // On a GPU a work-item holds a column in registers.
    all.push_back({"NB", powers_of_two(4, on_cpu() ? 64 : 256 / facts_of(precision).value_bytes)});
    return all;
  }

  Needs needs(Precision precision, const Parameters& parameters) const override {
    const auto p = StreamParameters::from(parameters);
    const int block = parameters.at("NB");
    return {.work_group_size = p.wgs,
            .local_bytes = on_cpu() ? 0 : block * block * facts_of(precision).value_bytes,
            // Its rounds in all, in the units of a sum of 32 terms.
            .item_elements = std::max(1, p.wpt * block * (block + 4 * p.vw) / 64)};
  }

  TileSizes tile_sizes(const Parameters& parameters) const override {
    const std::size_t block = parameters.at("NB"), columns = StreamParameters::from(parameters).group_rows();
    return {{{block}, {block, columns}}};
  }

  std::vector<Parameters> guesses(const Call& call, const DeviceTraits& device) const override {
    const auto of = [&](const StreamParameters& p, int block) {
      Parameters parameters = guess(p, call, device);
      parameters["NB"] = block;
      return parameters;
    };
    if (on_cpu()) {
      // Each work-item copies the triangle, so it takes as many columns as leaves every core some.
      const std::size_t vectors = std::max(call.m, call.n) / native_width(call.precision, device);
      const auto share = static_cast<int>(std::clamp<std::size_t>(
          std::bit_floor(vectors / (4 * std::max<std::size_t>(device.compute_units, 1))), 4, 32));
      return {of({.wpt = share}, 64), of({.wpt = share}, 32), of({.wpt = 2}, 16)};
    }
    return {of({.wgs = 64}, 32), of({.wgs = 32}, 64), of({.wgs = 64}, 16), of({.wgs = 32}, 8)};
  }
};

struct TriangularMatrixFamily : StreamFamily<TriangularMatrixVariant> {
  Parameters smallest(int work_group_size) const override {
    Parameters parameters = StreamFamily::smallest(work_group_size);
    parameters["WPT"] = 1;
    parameters["NB"] = 4;
    return parameters;
  }
};

// On the right side, B op(A) is (op(A)^T B^T)^T. So this works on T, which is op(A) or its transpose, and on
// B's "rows", which are then its columns.
class TriangularMatrixPlanner {
 public:
  TriangularMatrixPlanner(PlanBuilder& plan, const Job& job, const Parameters& parameters)
      : plan_(plan),
        job_(job),
        parameters_(parameters),
        solves_(routine_of(job.kernel).output == Output::kSolved),
        on_left_(job.side == Side::kLeft),
        is_transposed_((job.trans_a != Transpose::kNo) == on_left_),
        is_lower_((job.uplo == Triangle::kLower) != is_transposed_) {}

  // Works on these rows of B, with T's diagonal block there.
  void plan_rows(Span rows, Factor alpha) {
    const std::size_t block = parameters_.at("NB");
    if (rows.count <= block) return launch_block(rows, alpha);
    auto [source, dependent] = rows.halves(block);
    if (!is_lower_) std::swap(source, dependent);
    if (solves_) {
      plan_rows(source, alpha);
      add_rectangle(dependent, source, -1, alpha);
      plan_rows(dependent, 1);
    } else {
      plan_rows(dependent, alpha);
      add_rectangle(dependent, source, alpha, 1);
      plan_rows(source, alpha);
    }
  }

 private:
  View b_from(std::size_t row) const { return on_left_ ? job_.c.from(row, 0) : job_.c.from(0, row); }

  // B[to] = alpha T[to, from] B[from] + beta B[to]
  void add_rectangle(Span to, Span from, Factor alpha, Factor beta) {
    const View a = is_transposed_ ? job_.a.from(from.first, to.first) : job_.a.from(to.first, from.first);
    plan_.add({.precision = job_.precision,
               .trans_a = on_left_ ? job_.trans_a : Transpose::kNo,
               .trans_b = on_left_ ? Transpose::kNo : job_.trans_a,
               .m = on_left_ ? to.count : job_.m,
               .n = on_left_ ? job_.n : to.count,
               .k = from.count,
               .alpha = alpha,
               .beta = beta,
               .a = on_left_ ? a : b_from(from.first),
               .b = on_left_ ? b_from(from.first) : a,
               .c = b_from(to.first)});
  }

  // An upper triangle is a lower one from its last element backwards.
  void launch_block(Span rows, Factor alpha) {
    const auto p = StreamParameters::from(parameters_);
    const std::size_t start = is_lower_ ? rows.first : rows.end() - 1, columns = on_left_ ? job_.n : job_.m;
    const cl_long direction = is_lower_ ? 1 : -1, lda = job_.a.stride, ldb = job_.c.stride;
    View a = job_.a.from(start, start), b = b_from(start);
    a.stride = direction * (is_transposed_ ? 1 : lda);
    b.stride = on_left_ ? ldb : 1;
    Program program = stream_program(job_.precision, parameters_, {"divide.cl", "triangular_matrix.cl"});
    program.define("SOLVES", solves_);
    plan_.launch({program,
                  "apply_triangle",
                  ceil_div(columns, p.group_rows()),
                  static_cast<std::size_t>(p.wgs),
                  {count(rows.count), count(columns), flag(job_.trans_a == Transpose::kConjugate),
                   flag(job_.diag == Diagonal::kUnit), alpha, a, direction * (is_transposed_ ? lda : 1), b,
                   direction * (on_left_ ? 1 : ldb)}});
  }

  PlanBuilder& plan_;
  const Job& job_;
  const Parameters& parameters_;
  bool solves_, on_left_;
  bool is_transposed_;  // T(i, j) is A(j, i).
  bool is_lower_;       // Of T.
};

}  // namespace

const Family& triangular_matrix_family() { return immortal<TriangularMatrixFamily>(); }

void plan_triangular_matrix(PlanBuilder& plan, const Job& job, const Parameters& parameters) {
  const Job flat = sided_by_columns(job);
  if (flat.m == 0 || flat.n == 0) return;
  if (flat.alpha.is(0)) return plan_scaling(plan, {flat.m, flat.n, 0, 0, flat.c});
  TriangularMatrixPlanner(plan, flat, parameters)
      .plan_rows({0, flat.side == Side::kLeft ? flat.m : flat.n}, flat.alpha);
}

}  // namespace ocltune::blas
