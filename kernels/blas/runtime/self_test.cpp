#include "kernels/blas/runtime/self_test.hpp"

#include <algorithm>
#include <cstring>
#include <random>

#include "kernels/blas/families/family.hpp"
#include "ocltune/blas/half.hpp"

namespace ocltune::blas {
namespace {

using Number = std::complex<double>;

// An operand on the host, filled with -1, 0 and 1 so that every sum is exact in every precision.
struct HostOperand {
  HostOperand(const Extent& shape, const Call& call, bool aligned, unsigned seed)
      : extent(shape),
        element(facts_of(shape.element(call.precision))),
        by_rows(!shape.is_matrix() || call.layout == Layout::kRowMajor),
        offset(aligned ? 0 : 1),
        stride(shape.is_matrix() ? round_up(shape.line_length(call.layout), 16) + offset : 1),
        values(offset + stride * std::max<std::size_t>(shape.lines(call.layout), 1)) {
    std::minstd_rand random(seed);
    const auto draw = [&] { return static_cast<double>(random() % 3) - 1; };
    for (Number& value : values) value = {draw(), element.reals == 2 ? draw() : 0};
  }

  std::size_t index(std::size_t i, std::size_t j) const {
    return offset + (by_rows ? i * stride + j : j * stride + i);
  }

  Number at(std::size_t i, std::size_t j, Transpose trans) const {
    if (trans != Transpose::kNo) std::swap(i, j);
    const Number value = i < extent.rows && j < extent.columns ? values[index(i, j)] : 0;
    return trans == Transpose::kConjugate ? std::conj(value) : value;
  }

  std::string encoded() const {
    std::string bytes;
    const auto append = [&](auto real) { bytes.append(reinterpret_cast<const char*>(&real), sizeof real); };
    for (const Number& value : values) {
      for (int part = 0; part < element.reals; ++part) {
        const double real = part == 0 ? value.real() : value.imag();
        if (element.is_double()) {
          append(real);
        } else if (element.stored_bytes == 2) {
          append(to_half(static_cast<float>(real)));
        } else {
          append(static_cast<float>(real));
        }
      }
    }
    return bytes;
  }

  Extent extent;
  ElementFacts element;
  bool by_rows;
  std::size_t offset, stride;
  std::vector<Number> values;
};

struct TestOperands : HostOperands {
  TestOperands(const Extents& extents, const Call& call, bool aligned)
      : first(extents[0], call, aligned, 1),
        second(extents[1], call, aligned, 2),
        output(extents[2], call, aligned, 3) {}

  Number a(std::size_t i, std::size_t j, Transpose op) const override { return first.at(i, j, op); }
  Number b(std::size_t i, std::size_t j, Transpose op) const override { return second.at(i, j, op); }
  Number c(std::size_t i, std::size_t j) const override { return output.at(i, j, Transpose::kNo); }

  HostOperand first, second, output;
};

// Within `ulps` units in the last place, or both zero. Every precision keeps its sign in the top bit.
bool same_reals(const std::string& left, const std::string& right, std::size_t real_bytes,
                std::uint64_t ulps) {
  const std::uint64_t magnitude = (std::uint64_t{1} << (8 * real_bytes - 1)) - 1;
  for (std::size_t at = 0; at < left.size(); at += real_bytes) {
    std::uint64_t x = 0, y = 0;
    std::memcpy(&x, &left[at], real_bytes);
    std::memcpy(&y, &right[at], real_bytes);
    if (std::max(x, y) - std::min(x, y) > ulps && ((x | y) & magnitude) != 0) return false;
  }
  return true;
}

// One whole tile and a ragged edge in each dimension.
Call small_call(const Call& model, const Parameters& parameters) {
  const TileSizes tiles = tile_sizes(model.kernel, parameters);
  const auto past_tile = [&](int dimension, std::size_t limit) -> std::size_t {
    const auto& sizes = tiles.at(dimension);
    if (dimension >= routine_of(model.kernel).dimensions) return 1;
    return std::min(limit, sizes.empty() ? 0 : *std::max_element(sizes.begin(), sizes.end())) + 3;
  };
  Call call = model;
  call.m = past_tile(0, tiles[2].empty() ? 4096 : 256);
  call.n = past_tile(1, 256);
  call.k = past_tile(2, 128);
  if (call.layout == Layout::kRowMajor && !tiles[1].empty()) std::swap(call.m, call.n);
  call.padded_m = call.m + 2;
  call.padded_n = call.n + 1;
  call.alpha = 2;
  call.beta = -1;
  return call;
}

bool gives_known_answer(const Engine& engine, Call call, bool aligned, cl_command_queue queue,
                        const std::function<void(const Call&, const Launch&)>& run) {
  const Routine& routine = routine_of(call.kernel);
  TestOperands host(routine.extents(call), call, aligned);
  std::vector<OwnedBuffer> buffers;
  const auto upload = [&](const HostOperand& operand) {
    std::string bytes = operand.encoded();
    cl_int status = CL_SUCCESS;
    buffers.emplace_back(
        clCreateBuffer(engine.context(), CL_MEM_COPY_HOST_PTR, bytes.size(), bytes.data(), &status));
    check(status, "clCreateBuffer");
    return Operand{buffers.back().get(), operand.offset, static_cast<std::ptrdiff_t>(operand.stride)};
  };
  call.a = upload(host.first);
  call.b = upload(host.second);
  call.c = upload(host.output);
  run(call, queue);

  HostOperand answer = host.output;
  for (std::size_t j = 0; j < answer.extent.columns; ++j) {
    for (std::size_t i = 0; i < answer.extent.rows; ++i)
      answer.values[answer.index(i, j)] = routine.known_answer(call, host, i, j);
  }
  const std::string expected = answer.encoded();
  std::string actual(expected.size(), '\0');
  check(clEnqueueReadBuffer(queue, call.c.buffer, CL_TRUE, 0, actual.size(), actual.data(), 0, nullptr,
                            nullptr),
        "clEnqueueReadBuffer");
  // OpenCL lets a square root be 3 units off.
  return same_reals(actual, expected, answer.element.stored_bytes / answer.element.reals,
                    routine.is_exact ? 0 : 4);
}

}  // namespace

void self_test(const Engine& engine, const Call& model, const Parameters& parameters,
               const std::function<void(const Call&, const Launch&)>& run) {
  cl_int status = CL_SUCCESS;
  const OwnedQueue queue(clCreateCommandQueue(engine.context(), engine.device(), 0, &status));
  check(status, "clCreateCommandQueue");
  for (const bool aligned : {true, false}) {
    if (!gives_known_answer(engine, small_call(model, parameters), aligned, queue.get(), run))
      throw Error(kSelfTestFailed, "it gave a wrong answer in a small test");
  }
}

}  // namespace ocltune::blas
