#include "kernels/blas/selection/self_test.hpp"

#include <algorithm>
#include <cstring>
#include <random>

#include "kernels/blas/families/family.hpp"
#include "kernels/blas/operands.hpp"
#include "ocltune/blas/half.hpp"

namespace ocltune::blas {
namespace {

using Number = std::complex<double>;

// An operand on the host, filled with -1, 0 and 1 so that every sum is exact in every precision.
struct HostOperand {
  HostOperand(const Extent& shape, const Call& call, unsigned seed)
      : extent(shape),
        by_rows(!shape.is_matrix || call.layout == Layout::kRowMajor),
        stride(shape.is_matrix ? round_up(shape.line_length(call.layout), 16) : 1),
        values(stride * std::max<std::size_t>(shape.lines(call.layout), 1)) {
    std::minstd_rand random(seed);
    const auto draw = [&] { return static_cast<double>(random() % 3) - 1; };
    for (Number& value : values) value = {draw(), facts_of(call.precision).reals == 2 ? draw() : 0};
  }

  std::size_t index(std::size_t i, std::size_t j) const { return by_rows ? i * stride + j : j * stride + i; }

  Number at(std::size_t i, std::size_t j = 0, Transpose trans = Transpose::kNo) const {
    if (trans != Transpose::kNo) std::swap(i, j);
    const Number value = i < extent.rows && j < extent.columns ? values[index(i, j)] : 0;
    return trans == Transpose::kConjugate ? std::conj(value) : value;
  }

  Extent extent;
  bool by_rows;
  std::size_t stride;
  std::vector<Number> values;
};

Number expected_at(const Call& call, const HostOperand& a, const HostOperand& b, Number old, std::size_t i,
                   std::size_t j) {
  const auto sum = [&](std::size_t terms, Transpose trans_a, Transpose trans_b) {
    Number total;
    for (std::size_t p = 0; p < terms; ++p) total += a.at(i, p, trans_a) * b.at(p, j, trans_b);
    return total;
  };
  const auto turned = [](Transpose trans) { return std::max(trans, Transpose::kYes); };
  switch (call.kernel) {
    case Kernel::kGemm:
    case Kernel::kGemmDirect:
      return call.alpha * sum(call.k, call.trans_a, call.trans_b) + call.beta * old;
    case Kernel::kGemv:
      return call.alpha * sum(b.extent.rows, call.trans_a, Transpose::kNo) + call.beta * old;
    case Kernel::kGer:
      return call.alpha * sum(1, Transpose::kNo, turned(call.trans_b)) + old;
    case Kernel::kAxpy:
      return call.alpha * a.at(i) + old;
    case Kernel::kDot:
      return sum(call.m, turned(call.trans_a), Transpose::kNo);
    case Kernel::kCopy:
    case Kernel::kPad:
      return call.alpha * a.at(i, j);
    case Kernel::kTranspose:
    case Kernel::kPadTranspose:
      return call.alpha * a.at(i, j, turned(call.trans_a));
  }
  throw Error(kInvalidArgument, "not a kernel");
}

template <typename Real>
void append(std::string& bytes, Real real) {
  bytes.append(reinterpret_cast<const char*>(&real), sizeof real);
}

std::string encoded(const std::vector<Number>& values, const ElementFacts& element) {
  std::string bytes;
  for (const Number& value : values) {
    for (int part = 0; part < element.reals; ++part) {
      const double real = part == 0 ? value.real() : value.imag();
      if (element.is_double()) {
        append(bytes, real);
      } else if (element.stored_bytes == 2) {
        append(bytes, to_half(static_cast<float>(real)));
      } else {
        append(bytes, static_cast<float>(real));
      }
    }
  }
  return bytes;
}

// Bit for bit, but for the sign of a zero. Every precision keeps its sign in the top bit.
bool same_reals(const std::string& left, const std::string& right, std::size_t real_bytes) {
  const std::uint64_t magnitude = (std::uint64_t{1} << (8 * real_bytes - 1)) - 1;
  for (std::size_t at = 0; at < left.size(); at += real_bytes) {
    std::uint64_t x = 0, y = 0;
    std::memcpy(&x, &left[at], real_bytes);
    std::memcpy(&y, &right[at], real_bytes);
    if (x != y && ((x | y) & magnitude) != 0) return false;
  }
  return true;
}

// One whole tile and a ragged edge in each dimension.
Call small_call(const Call& model, const Parameters& parameters) {
  const TileSizes tiles = family_of(model.kernel).space.tile_sizes(parameters);
  const auto past_tile = [&](int dimension, std::size_t limit) {
    const auto& sizes = tiles.at(dimension);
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

}  // namespace

void self_test(Engine& engine, const Call& model, const Parameters& parameters) {
  Call call = small_call(model, parameters);
  const ElementFacts element = facts_of(call.precision);
  const auto extents = extents_of(call);
  const HostOperand a(extents[0], call, 1), b(extents[1], call, 2);
  HostOperand c(extents[2], call, 3);

  cl_int status = CL_SUCCESS;
  const OwnedQueue queue(clCreateCommandQueue(engine.context(), engine.device(), 0, &status));
  check(status, "clCreateCommandQueue");
  std::vector<OwnedBuffer> buffers;
  const auto upload = [&](const HostOperand& operand) {
    std::string bytes = encoded(operand.values, element);
    buffers.emplace_back(
        clCreateBuffer(engine.context(), CL_MEM_COPY_HOST_PTR, bytes.size(), bytes.data(), &status));
    check(status, "clCreateBuffer");
    return Operand{buffers.back().get(), 0, static_cast<std::ptrdiff_t>(operand.stride)};
  };
  call.a = upload(a);
  call.b = upload(b);
  call.c = upload(c);
  engine.submit(make_plan(call, parameters, engine.traits()), queue.get());

  for (std::size_t j = 0; j < c.extent.columns; ++j) {
    for (std::size_t i = 0; i < c.extent.rows; ++i) {
      c.values[c.index(i, j)] = expected_at(call, a, b, c.at(i, j), i, j);
    }
  }
  const std::string expected = encoded(c.values, element);
  std::string actual(expected.size(), '\0');
  check(clEnqueueReadBuffer(queue.get(), call.c.buffer, CL_TRUE, 0, actual.size(), actual.data(), 0, nullptr,
                            nullptr),
        "clEnqueueReadBuffer");
  if (!same_reals(actual, expected, element.stored_bytes / element.reals)) {
    throw Error(kSelfTestFailed, "it gave a wrong answer in a small test");
  }
}

}  // namespace ocltune::blas
