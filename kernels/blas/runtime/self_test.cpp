#include "kernels/blas/runtime/self_test.hpp"

#include <algorithm>
#include <cstring>
#include <random>

#include "kernels/blas/families/family.hpp"
#include "ocltune/blas/half.hpp"

namespace ocltune::blas {
namespace {

// Of -1, 0 and 1, so that every sum is exact in every precision. In a triangle, only elements in an odd row
// and an even column lie beside the diagonal of 1 and -1, so that its inverse is as simple.
HostMatrix drawn_matrix(const Extent& extent, Precision precision, unsigned seed) {
  std::minstd_rand random(seed);
  const auto draw = [&] { return static_cast<float>(random() % 3) - 1; };
  HostMatrix matrix{extent.rows, extent.columns,
                    std::vector<std::complex<float>>(extent.rows * extent.columns)};
  const bool complex = facts_of(extent.element(precision)).reals == 2;
  for (std::size_t j = 0; j < extent.columns; ++j) {
    for (std::size_t i = extent.first_row(j); i < extent.end_row(j); ++i) {
      std::complex<float> element = {
          draw(), complex && !(extent.structure == Extent::kHermitian && i == j) ? draw() : 0};
      if (extent.structure == Extent::kTriangular && i == j)
        element = extent.has_unit_diagonal || i % 3 == 0 ? 1 : -1;
      if (extent.structure == Extent::kTriangular && i != j && (i % 2 == 0 || j % 2 != 0)) element = 0;
      matrix.elements[j * extent.rows + i] = element;
      if (extent.is_mirrored())
        matrix.elements[i * extent.rows + j] =
            extent.structure == Extent::kHermitian ? std::conj(element) : element;
    }
  }
  return matrix;
}

// An operand as it lies in a buffer, with ones in the gaps. The members of a batch are all the same.
class StoredOperand {
 public:
  // `value_at` takes a row and a column.
  template <typename ValueAt>
  StoredOperand(const Extent& extent, const Call& call, std::size_t copies, bool aligned,
                const ValueAt& value_at)
      : element_(facts_of(extent.element(call.precision))), is_index_(extent.kind == Extent::kIndex) {
    const std::size_t length = extent.line_length(call.layout), offset = aligned ? 0 : 1;
    const std::size_t stride = extent.is_matrix() ? round_up(length, 16) + offset : 1;
    const std::size_t size = offset + length + stride * extent.lines(call.layout);
    operand = {nullptr, offset, static_cast<std::ptrdiff_t>(stride), size};
    bytes.resize(copies * size * element_.stored_bytes);
    for (std::size_t at = 0; at < copies * size; ++at) put(at, 1);
    for (std::size_t j = 0; j < extent.columns; ++j) {
      for (std::size_t i = extent.first_row(j); i < extent.end_row(j); ++i) {
        for (std::size_t copy = 0; copy < copies && extent.is_stored(i, j); ++copy)
          put(copy * size + offset + extent.position(i, j, call.layout, operand.stride), value_at(i, j));
      }
    }
  }

  std::size_t real_bytes() const { return element_.stored_bytes / element_.reals; }

  Operand operand;
  std::string bytes;

 private:
  void put(std::size_t at, std::complex<double> value) {
    const std::complex<float> single(value);
    const Half half = element_.stored_bytes == 2 ? to_half(single.real()) : Half{};
    const auto index = static_cast<cl_uint>(is_index_ ? std::abs(value) : 0);
    const void* narrow = element_.stored_bytes == 2 ? static_cast<const void*>(&half) : &single;
    if (is_index_) narrow = &index;
    std::memcpy(&bytes[at * element_.stored_bytes], element_.is_double() ? &value : narrow,
                element_.stored_bytes);
  }

  ElementFacts element_;
  bool is_index_;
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
  const Signature& signature = signature_of(model.kernel);
  const bool is_square = !tiles[2].empty() || signature.has(ArgumentInfo::kUplo);
  call.m = past_tile(0, signature.has(ArgumentInfo::kWindow) ? 16 : (is_square ? 256 : 4096));
  call.n = past_tile(1, 256);
  call.k = past_tile(2, 128);
  if (call.layout == Layout::kRowMajor && !tiles[1].empty()) std::swap(call.m, call.n);
  call.padded_m = call.m + 2;
  call.padded_n = call.n + 1;
  call.alpha = 2;
  call.beta = -1;
  call.ku = call.filters = 2;
  call.batch = signature.is_batched() ? 2 : 1;
  call.items.clear();
  call.window = {.height = 2, .width = 3, .pad_w = 1, .stride_h = 2};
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
        answer_.push_back(extents_[2].is_stored(i, j) ? routine_.known_answer(call, host_, i, j) : 0);
    }
  }

  bool passes(const Parameters& parameters, bool aligned, cl_command_queue queue, const TestRun& run) const {
    const Signature& signature = signature_of(call_.kernel);
    const std::size_t copies = signature.has(ArgumentInfo::kWindow) ? 1 : call_.batch;
    std::vector<OwnedBuffer> buffers;
    const auto upload = [&](const Extent& extent, const HostMatrix& matrix) {
      StoredOperand stored(extent, call_, copies, aligned, matrix);
      cl_int status = CL_SUCCESS;
      buffers.emplace_back(
          clCreateBuffer(context_, CL_MEM_COPY_HOST_PTR, stored.bytes.size(), stored.bytes.data(), &status));
      check(status, "clCreateBuffer");
      stored.operand.buffer = buffers.back().get();
      return stored.operand;
    };
    Call call = call_;
    call.a = upload(extents_[0], host_.a);
    call.b = upload(extents_[1], host_.b);
    call.c = upload(extents_[2], host_.c);
    for (std::size_t i = 0; i < call.batch && signature.has(ArgumentInfo::kItems); ++i) {
      call.items.push_back(
          {call.alpha, call.beta, i * call.a.batch_stride, i * call.b.batch_stride, i * call.c.batch_stride});
    }
    run(call, parameters, queue);

    const StoredOperand expected(extents_[2], call, copies, aligned,
                                 [&](std::size_t i, std::size_t j) { return answer_[j * host_.c.rows + i]; });
    std::string actual(expected.bytes.size(), '\0');
    check(clEnqueueReadBuffer(queue, call.c.buffer, CL_TRUE, 0, actual.size(), actual.data(), 0, nullptr,
                              nullptr),
          "clEnqueueReadBuffer");
    // OpenCL lets a square root be 3 units off.
    return same_reals(actual, expected.bytes, expected.real_bytes(), routine_.is_exact ? 0 : 4);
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
