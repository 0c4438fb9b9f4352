#include "kernels/blas/runtime/self_test.hpp"

#include <algorithm>
#include <cstring>
#include <random>

#include "kernels/blas/families/family.hpp"
#include "ocltune/blas/half.hpp"

namespace ocltune::blas {
namespace {

// Of -1, 0 and 1, so that every sum is exact in every precision.
HostMatrix drawn_matrix(const Extent& extent, Precision precision, unsigned seed) {
  std::minstd_rand random(seed);
  const auto draw = [&] { return static_cast<float>(random() % 3) - 1; };
  HostMatrix matrix{extent.rows, extent.columns,
                    std::vector<std::complex<float>>(extent.rows * extent.columns)};
  const bool complex = facts_of(extent.element(precision)).reals == 2;
  for (std::complex<float>& element : matrix.elements) element = {draw(), complex ? draw() : 0};
  return matrix;
}

// An operand as it lies in a buffer, with ones in the gaps.
struct StoredOperand {
  StoredOperand(const Extent& extent, const Call& call, bool aligned)
      : element(facts_of(extent.element(call.precision))),
        by_rows(!extent.is_matrix() || call.layout == Layout::kRowMajor),
        offset(aligned ? 0 : 1),
        stride(extent.is_matrix() ? round_up(extent.line_length(call.layout), 16) + offset : 1),
        bytes((offset + stride * std::max<std::size_t>(extent.lines(call.layout), 1)) * element.stored_bytes,
              0) {
    for (std::size_t at = 0; at < bytes.size() / element.stored_bytes; ++at) put(at, 1);
  }

  // `value_at` takes a row and a column.
  template <typename ValueAt>
  void fill(const HostMatrix& shape, const ValueAt& value_at) {
    for (std::size_t j = 0; j < shape.columns; ++j) {
      for (std::size_t i = 0; i < shape.rows; ++i)
        put(offset + (by_rows ? i * stride + j : j * stride + i), value_at(i, j));
    }
  }

  void put(std::size_t at, std::complex<double> value) {
    const std::complex<float> single(value);
    const Half half = element.stored_bytes == 2 ? to_half(single.real()) : Half{};
    const void* narrow = element.stored_bytes == 2 ? static_cast<const void*>(&half) : &single;
    std::memcpy(&bytes[at * element.stored_bytes], element.is_double() ? &value : narrow,
                element.stored_bytes);
  }

  ElementFacts element;
  bool by_rows;
  std::size_t offset, stride;
  std::string bytes;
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

class KnownAnswerTest {
 public:
  KnownAnswerTest(cl_context context, const Call& call)
      : context_(context),
        call_(call),
        routine_(routine_of(call.kernel)),
        extents_(routine_.extents(call)),
        host_{drawn_matrix(extents_[0], call.precision, 1), drawn_matrix(extents_[1], call.precision, 2),
              drawn_matrix(extents_[2], call.precision, 3)} {
    for (std::size_t j = 0; j < host_.c.columns; ++j) {
      for (std::size_t i = 0; i < host_.c.rows; ++i)
        answer_.push_back(routine_.known_answer(call, host_, i, j));
    }
  }

  bool passes(const Parameters& parameters, bool aligned, cl_command_queue queue, const TestRun& run) const {
    std::vector<OwnedBuffer> buffers;
    const auto upload = [&](const Extent& extent, const HostMatrix& matrix) {
      StoredOperand stored(extent, call_, aligned);
      stored.fill(matrix, matrix);
      cl_int status = CL_SUCCESS;
      buffers.emplace_back(
          clCreateBuffer(context_, CL_MEM_COPY_HOST_PTR, stored.bytes.size(), stored.bytes.data(), &status));
      check(status, "clCreateBuffer");
      return Operand{buffers.back().get(), stored.offset, static_cast<std::ptrdiff_t>(stored.stride)};
    };
    Call call = call_;
    call.a = upload(extents_[0], host_.a);
    call.b = upload(extents_[1], host_.b);
    call.c = upload(extents_[2], host_.c);
    run(call, parameters, queue);

    StoredOperand expected(extents_[2], call, aligned);
    expected.fill(host_.c, [&](std::size_t i, std::size_t j) { return answer_[j * host_.c.rows + i]; });
    std::string actual(expected.bytes.size(), '\0');
    check(clEnqueueReadBuffer(queue, call.c.buffer, CL_TRUE, 0, actual.size(), actual.data(), 0, nullptr,
                              nullptr),
          "clEnqueueReadBuffer");
    // OpenCL lets a square root be 3 units off.
    return same_reals(actual, expected.bytes, expected.element.stored_bytes / expected.element.reals,
                      routine_.is_exact ? 0 : 4);
  }

 private:
  cl_context context_;
  Call call_;
  const Routine& routine_;
  Extents extents_;
  HostOperands host_;
  std::vector<std::complex<double>> answer_;
};

}  // namespace

void self_test(const Engine& engine, const Call& model, const Parameters& parameters, const Parameters& split,
               const TestRun& run) {
  cl_int status = CL_SUCCESS;
  const OwnedQueue queue(clCreateCommandQueue(engine.context(), engine.device(), 0, &status));
  check(status, "clCreateCommandQueue");
  const KnownAnswerTest test(engine.context(), small_call(model, split));
  for (const bool aligned : {true, false}) {
    if (!test.passes(parameters, aligned, queue.get(), run) ||
        (split != parameters && !test.passes(split, aligned, queue.get(), run))) {
      throw Error(kSelfTestFailed, "it gave a wrong answer in a small test");
    }
  }
}

}  // namespace ocltune::blas
