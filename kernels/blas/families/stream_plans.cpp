#include <algorithm>

#include "kernels/blas/families/slices.hpp"
#include "kernels/blas/families/stream.hpp"

namespace ocltune::blas {
namespace {

Program stream_program(const Plan& plan, const Parameters& parameters, std::vector<std::string_view> files) {
  files.insert(files.begin(), "stream.cl");
  Program program = make_program(plan.precision, parameters, parameters.at("VARIANT") == kStreamCpu, files);
  if (!parameters.contains("LANES")) program.define("LANES", parameters.at("WGS"));
  return program;
}

std::size_t groups_over(const StreamParameters& p, std::size_t rows, std::size_t columns, int item_columns) {
  return ceil_div(rows, p.group_rows()) * ceil_div(columns, p.depth() * item_columns);
}

// In column-major terms.
struct Copy {
  std::size_t m, n, padded_m, padded_n;
  std::complex<double> alpha;
  View from, to;
  bool transposed = false, conjugated = false;
};

void add_copy(Plan& plan, const Copy& copy, const Parameters& parameters) {
  const StreamParameters p(parameters);
  Program program = stream_program(plan, parameters, {copy.transposed ? "transpose.cl" : "copy.cl"});
  program.define("CONJUGATE", copy.conjugated);
  const int item_columns = p.columns * (copy.transposed ? p.width : 1);
  plan.steps.push_back({program,
                        copy.transposed ? "transpose" : "copy",
                        groups_over(p, copy.padded_m, copy.padded_n, item_columns),
                        static_cast<std::size_t>(p.work_group_size),
                        {count(copy.m), count(copy.n), count(copy.padded_m), count(copy.padded_n), copy.alpha,
                         copy.from, copy.to}});
}

}  // namespace

void plan_axpy(Plan& plan, const Call& call, const Parameters& parameters, const DeviceTraits& /*device*/) {
  if (call.m == 0 || call.alpha == 0.0) return;
  const StreamParameters p(parameters);
  plan.steps.push_back(
      {stream_program(plan, parameters, {"axpy.cl"}),
       "axpy",
       ceil_div(call.m, p.group_rows()),
       static_cast<std::size_t>(p.work_group_size),
       {count(call.m), call.alpha, vector_view(call.a, call.m), vector_view(call.c, call.m)}});
}

void plan_dot(Plan& plan, const Call& call, const Parameters& parameters, const DeviceTraits& device) {
  const StreamParameters p(parameters);
  const auto group_size = static_cast<std::size_t>(p.work_group_size);
  const std::size_t terms = std::max<std::size_t>(call.m, 1);
  const std::size_t most_shares = std::max<std::size_t>(device.compute_units, 1) * p.groups_per_unit;
  const std::size_t share = round_up(ceil_div(terms, most_shares), p.group_rows());
  const std::size_t shares = ceil_div(terms, share);
  const Memory parts = plan.add_scratch(shares * facts_of(plan.precision).value_bytes);
  Program program = stream_program(plan, parameters, {"dot.cl"});
  program.define("CONJUGATE", call.trans_a == Transpose::kConjugate);
  plan.steps.push_back({program,
                        "dot_shares",
                        shares,
                        group_size,
                        {count(call.m), static_cast<cl_long>(share), vector_view(call.a, call.m),
                         vector_view(call.b, call.m), parts}});
  plan.steps.push_back({program,
                        "dot_total",
                        1,
                        group_size,
                        {count(shares), parts, Memory(call.c.buffer), static_cast<cl_long>(call.c.offset)}});
}

void plan_gemv(Plan& plan, const Call& call, const Parameters& parameters, const DeviceTraits& device) {
  if (call.m == 0 || call.n == 0) return;
  const bool plain = call.trans_a == Transpose::kNo, transposed = sums_along_lines(call);
  const std::size_t outputs = plain ? call.m : call.n, terms = plain ? call.n : call.m;
  const Destination y{1, outputs, call.alpha, call.beta, vector_view(call.c, outputs)};
  if (call.alpha == 0.0) return plan_scaling(plan, y, device.max_work_group_size);

  const StreamParameters p(parameters);
  const int group_columns = p.depth() * p.columns;
  const SlicedSum sum(plan, y, p.split > 1, p.split, terms, transposed ? p.lanes * p.width : group_columns);
  Program program = stream_program(plan, parameters, {"output.cl", "gemv.cl"});
  program.define("TRANSPOSED", transposed);
  program.define("CONJUGATE", call.trans_a == Transpose::kConjugate);
  plan.steps.push_back(
      {program,
       "gemv",
       ceil_div(outputs, transposed ? group_columns : p.group_rows()) * sum.slices(),
       static_cast<std::size_t>(p.work_group_size),
       {count(outputs), count(terms), count(sum.slice_terms()), sum.target().alpha, sum.target().beta,
        matrix_view(call.a), vector_view(call.b, terms), sum.target().c}});
  sum.finish(plan, device.max_work_group_size);
}

void plan_ger(Plan& plan, const Call& call, const Parameters& parameters, const DeviceTraits& /*device*/) {
  if (call.m == 0 || call.n == 0 || call.alpha == 0.0) return;
  const StreamParameters p(parameters);
  const bool by_rows = call.layout == Layout::kRowMajor, conjugated = call.trans_b == Transpose::kConjugate;
  std::size_t m = call.m, n = call.n;
  View x = vector_view(call.a, m), y = vector_view(call.b, n);
  if (by_rows) {
    std::swap(m, n);
    std::swap(x, y);
  }
  Program program = stream_program(plan, parameters, {"ger.cl"});
  program.define("X_CONJUGATE", conjugated && by_rows);
  program.define("Y_CONJUGATE", conjugated && !by_rows);
  plan.steps.push_back({program,
                        "ger",
                        groups_over(p, m, n, p.columns),
                        static_cast<std::size_t>(p.work_group_size),
                        {count(m), count(n), call.alpha, x, y, matrix_view(call.c)}});
}

void plan_copy(Plan& plan, const Call& call, const Parameters& parameters, const DeviceTraits& /*device*/) {
  const bool pads = call.kernel == Kernel::kPad || call.kernel == Kernel::kPadTranspose;
  Copy copy{call.m,
            call.n,
            pads ? call.padded_m : call.m,
            pads ? call.padded_n : call.n,
            call.alpha,
            matrix_view(call.a),
            matrix_view(call.c)};
  if (copy.padded_m == 0 || copy.padded_n == 0) return;
  copy.transposed = call.kernel == Kernel::kTranspose || call.kernel == Kernel::kPadTranspose;
  copy.conjugated = copy.transposed && call.trans_a == Transpose::kConjugate;
  if (call.alpha == 0.0) copy.m = copy.n = 0;  // As in BLAS, the input is then not read.
  if (call.layout == Layout::kRowMajor) {
    std::swap(copy.m, copy.n);
    std::swap(copy.padded_m, copy.padded_n);
  }
  add_copy(plan, copy, parameters);
}

View plan_repacking(Plan& plan, const View& matrix, std::size_t m, std::size_t n, bool transposed,
                    std::size_t vector_width, const DeviceTraits& device) {
  const int element_bytes = facts_of(plan.precision).stored_bytes;
  // Lines start on cache lines, unless they are so short that most of the copy would be padding.
  const std::size_t length = transposed ? n : m, cache_line = 128 / element_bytes;
  const std::size_t ld = round_up(length, 2 * length > cache_line ? cache_line : vector_width);
  const View packed{plan.add_scratch(ld * (transposed ? m : n) * element_bytes), 0, static_cast<cl_long>(ld)};
  const Call like{.kernel = transposed ? Kernel::kTranspose : Kernel::kCopy, .precision = plan.precision};
  add_copy(plan, {m, n, transposed ? m : ld, n, 1, matrix, packed, transposed},
           default_parameters(like, device));
  return packed;
}

}  // namespace ocltune::blas
