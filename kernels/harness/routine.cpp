#include "kernels/harness/routine.hpp"

#include <algorithm>

#include "kernels/blas/core/gpu_class.hpp"
#include "kernels/reference/data.hpp"
#include "kernels/reference/formula.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::kernels {
namespace {

using blas::Kernel;

blas::Transpose transpose_at(const Problem& problem, std::size_t operand) {
  const char letter = operand < problem.trans.size() ? problem.trans[operand] : 'N';
  if (letter == 'N') return blas::Transpose::kNo;
  return letter == 'C' ? blas::Transpose::kConjugate : blas::Transpose::kYes;
}

// In doubles, since the largest sizes that users can type overflow 64 bits.
double operand_bytes(const blas::Call& call, Role role) {
  return extent_of(call, role).stored_elements() *
         static_cast<double>(members_of(call) * bytes_of(precision_of(call, role)));
}

// With the elements that are not referenced.
double buffer_bytes(const blas::Call& call, Role role) {
  const Extent extent = extent_of(call, role);
  return static_cast<double>(extent.line_length(call.layout)) *
         static_cast<double>(extent.lines(call.layout)) *
         static_cast<double>(members_of(call) * bytes_of(precision_of(call, role)));
}

void set_flags(blas::Call& call, const Problem& problem) {
  const blas::Routine& routine = blas::routine_of(call.kernel);
  const blas::Signature& signature = blas::signature_of(call.kernel);
  const auto is_set = [&](blas::ArgumentInfo::Kind kind, const char* word) {
    return signature.has(kind) && contains(split(problem.call_class, ' '), word);
  };
  if (is_set(blas::ArgumentInfo::kSide, "right")) call.side = blas::Side::kRight;
  if (is_set(blas::ArgumentInfo::kUplo, "upper")) call.uplo = blas::Triangle::kUpper;
  if (is_set(blas::ArgumentInfo::kDiag, "unit")) call.diag = blas::Diagonal::kUnit;
  if (call.trans_a != blas::Transpose::kNo && routine.trans_a > blas::Flag::kTransposition) {
    const bool conjugates = routine.trans_a == blas::Flag::kConjugateTransposition;
    call.trans_a = conjugates ? blas::Transpose::kConjugate : blas::Transpose::kYes;
  }
  if (signature.is_batched()) call.batch = static_cast<std::size_t>(problem.batch);
  if (call.kernel == Kernel::kGbmv) call.ku = call.k;
  if (call.kernel == Kernel::kRot) std::swap(call.alpha, call.beta);
  if (signature.has(blas::ArgumentInfo::kWindow)) {
    call.window = {.height = 3, .width = 3, .pad_h = 1, .pad_w = 1};
    call.filters = call.k;
  }
}

// The host makes and checks these routines' data for every candidate, so their problems are smaller.
Problem host_checked_problem(Kernel kernel, std::int64_t side) {
  const blas::Signature& signature = blas::signature_of(kernel);
  const bool is_vector = !signature.has(blas::ArgumentInfo::kLayout);
  Problem problem = plain_problem(kernel, is_vector ? side * side : side);
  if (blas::routine_of(kernel).dimensions == 0) return plain_problem(kernel, 1);
  if (signature.has(blas::ArgumentInfo::kWindow)) {
    problem.size = {side / 32, side / 32, 16};
    if (signature.is_batched()) problem.batch = 8;
  } else if (signature.is_batched()) {
    problem = plain_problem(kernel, is_vector ? 4096 : 64);
    problem.batch = std::max<std::int64_t>(side * side / 4096, 2);
  } else if (extent_of({.kernel = kernel}, kA).kind == Extent::kBanded) {
    problem = plain_problem(kernel, 8 * side);
    problem.size.at(problem.dimensions - 1) = 64;
  }
  return problem;
}

std::int64_t saturated(double bytes) { return static_cast<std::int64_t>(std::min(bytes, 0x1p60)); }

}  // namespace

// A routine with no size has problems of size 1.
int dimensions_of(Kernel kernel) { return std::max(blas::routine_of(kernel).dimensions, 1); }
int transposable_operands(Kernel kernel) { return blas::routine_of(kernel).transposable_operands(); }

Problem plain_problem(Kernel kernel, std::int64_t extent) {
  Problem problem{.dimensions = dimensions_of(kernel),
                  .trans = std::string(transposable_operands(kernel), 'N')};
  std::fill_n(problem.size.begin(), problem.dimensions, extent);
  return problem;
}

blas::Call call_for(Kernel kernel, Precision precision, const Problem& problem) {
  blas::Call call{.kernel = kernel,
                  .precision = precision,
                  .layout = problem.layout,
                  .trans_a = transpose_at(problem, 0),
                  .trans_b = transpose_at(problem, 1),
                  .m = static_cast<std::size_t>(problem.size[0]),
                  .n = static_cast<std::size_t>(problem.size[1]),
                  .k = static_cast<std::size_t>(problem.size[2])};
  const blas::Routine& routine = blas::routine_of(kernel);
  // With 1 there would be nothing to do, and with any other size repeated calls would end in 0 or infinity.
  if (routine.output == blas::Output::kScaledByAlpha) call.alpha = -1;
  if (routine.has_padding) {
    call.padded_m = (call.m + 63) / 64 * 64;
    call.padded_n = (call.n + 63) / 64 * 64;
  }
  set_flags(call, problem);
  pack_operands(call);
  return call;
}

Problem problem_of(const blas::Call& call) {
  Problem problem = plain_problem(call.kernel, 1);
  problem.layout = call.layout;
  problem.batch = static_cast<std::int64_t>(call.batch);
  for (int i = 0; i < problem.dimensions; ++i)
    problem.size.at(i) = static_cast<std::int64_t>(call.*blas::kSizeMembers.at(i));
  for (std::size_t i = 0; i < problem.trans.size(); ++i)
    problem.trans[i] = "NTC"[static_cast<int>(call.*blas::kTransposeMembers.at(i))];
  return problem;
}

Work work_of(Kernel kernel, Precision precision, const Problem& problem) {
  const blas::Call call = call_for(kernel, precision, problem);
  Work work{.flops = blas::routine_of(kernel).flops.at(is_complex(precision) ? 1 : 0) * products_in(call)};
  for (const Role role : kAllRoles) {
    const bool is_updated = role == kC ? reads_output(call) : is_written(call, role);
    work.bytes += (is_updated ? 2 : 1) * operand_bytes(call, role);
  }
  return work;
}

double estimated_ms(Kernel kernel, Precision precision, const Device& device, const Problem& problem) {
  const DeviceLimits& limits = device.limits;
  const blas::DeviceTraits traits{
      .vendor = device.identity.vendor,
      .architecture = device.identity.architecture,
      .name = device.identity.name,
      .compute_units = static_cast<std::size_t>(std::max<std::int64_t>(limits.compute_units, 1)),
      .clock_mhz = static_cast<std::size_t>(limits.clock_mhz)};
  const double cycles =
      1e6 * static_cast<double>(traits.compute_units * (traits.clock_mhz > 100 ? traits.clock_mhz : 1000));
  // Tuned kernels reach about twice the cautious rate.
  const double flops_per_second =
      device.is_cpu()
          ? 32 * cycles
          : 4 * blas::cautious_rate(needs_fp64(precision) ? Precision::kDouble : Precision::kSingle, traits);
  return 1e3 * work_of(kernel, precision, problem).flops / flops_per_second;
}

std::vector<Problem> RoutineTarget::default_problems(const Device& device) const {
  const bool large_gpu = !device.is_cpu() && device.limits.compute_units >= 32;
  const bool vector = dimensions_of(kernel_) == 1;
  const auto problem_at = [&](std::int64_t side) {
    if (!has_formula(kernel_)) return host_checked_problem(kernel_, side / 2);
    // The padding kernels exist for ragged sizes.
    const bool ragged = blas::routine_of(kernel_).has_padding;
    return plain_problem(kernel_, vector ? side * side : side - (ragged ? 3 : 0));
  };
  std::int64_t side = large_gpu ? 8192 : 4096;
  if (kernel_ == Kernel::kGemmDirect) side = 256;
  while (side > (device.is_cpu() ? 1024 : 256) &&
         estimated_ms(kernel_, precision_, device, problem_at(side)) > 20)
    side /= 2;
  // Leaves room for many workers.
  const std::int64_t room =
      std::min(device.limits.global_memory_bytes / 32, device.limits.max_allocation_bytes / 2);
  while (side > 64 && room > 0 && footprint(problem_at(side)).largest_buffer_bytes > room) side /= 2;

  std::vector<Problem> problems{problem_at(side)};
  if (kernel_ == Kernel::kGemv) problems.emplace_back(problem_at(side)).trans[0] = 'T';
  return problems;
}

// Only GEMM has one: a smaller memory-bound problem would measure the caches. The sum is shortened first,
// since that leaves the device as full as before.
std::optional<Problem> RoutineTarget::probe(const Device& device, const Problem& problem) const {
  constexpr double kLongMs = 10;
  constexpr double kShortMs = 5;
  if (!is_gemm(kernel_) || estimated_ms(kernel_, precision_, device, problem) < kLongMs) return std::nullopt;
  Shape least = device.is_cpu() ? Shape{1024, 1024, 256} : Shape{2048, 2048, 1024};
  // A slow GPU is full with less.
  if (!device.is_cpu() && estimated_ms(kernel_, precision_, device, {least, 3}) > kLongMs)
    least = {256, 256, 256};
  Problem smaller = problem;
  const auto halve = [&](std::size_t dimension) {
    std::int64_t& extent = smaller.size.at(dimension);
    if (extent < 2 * least.at(dimension) || estimated_ms(kernel_, precision_, device, smaller) < kShortMs)
      return false;
    extent = extent / 512 * 256 + extent % 256;  // As ragged as before.
    return true;
  };
  while (halve(2)) {
  }
  while (halve(smaller.size[0] > smaller.size[1] ? 0 : 1)) {
  }
  if (4 * estimated_ms(kernel_, precision_, device, smaller) >
      estimated_ms(kernel_, precision_, device, problem))
    return std::nullopt;
  return smaller;
}

Footprint RoutineTarget::footprint(const Problem& problem) const {
  constexpr double kSlack = 1 << 16;  // For guards.
  const blas::Call call = call_for(kernel_, precision_, problem);
  double total = 0;
  double largest = 0;
  double written = 0;
  for (const Role role : kRoles) {
    if (is_written(call, role)) written += buffer_bytes(call, role);
    total += buffer_bytes(call, role) + kSlack;
    largest = std::max(largest, buffer_bytes(call, role) + kSlack);
  }
  // The host keeps the checked and the timed data, a peer's copy of it, and two more copies of an output.
  if (!has_formula(kernel_)) {
    return {saturated(total * (blas::routine_of(kernel_).calls_others ? 2 : 1)), saturated(largest),
            saturated(3 * total + 2 * written)};
  }
  // GEMM may keep a packed copy of each operand.
  if (kernel_ == Kernel::kGemm) total *= 2;
  const double checksum_bytes = 4.0 * static_cast<double>(region_of(call, kC).lines);
  return {saturated(total + checksum_bytes), saturated(largest), saturated(6 * checksum_bytes)};
}

}  // namespace ocltune::kernels
