// The public calls against plain loops, on random shapes, offsets and strides, with NaN in every gap.
// It takes any device, since CI cannot run the GPUs' kernels. These variables change a run:
//   OCLTUNE_TEST_DEVICE  part of the device's name; by default the CPU
//   OCLTUNE_SEED         which calls are made
//   OCLTUNE_SAMPLES      how many for each routine and precision
//   OCLTUNE_LARGEST      the largest size
//   OCLTUNE_TEST_FALLBACKS  if set, parameters may fail their first-use test and give way to others
#include <gtest/gtest.h>

#include <cmath>
#include <iostream>
#include <random>

#include "kernels/blas/core/handles.hpp"
#include "kernels/blas/families/family.hpp"
#include "kernels/blas/runtime/device.hpp"
#include "kernels/blas/selection/cost_model.hpp"
#include "ocltune/blas.hpp"
#include "tuner_core/platform/environment.hpp"

namespace ocltune::blas {
namespace {

using Number = std::complex<double>;

std::size_t setting(const char* variable, std::size_t fallback) {
  return std::stoul(environment_value(variable).value_or(std::to_string(fallback)));
}

struct TestDevice {
  TestDevice() {
    const auto wanted = environment_value("OCLTUNE_TEST_DEVICE");
    std::array<cl_platform_id, 16> platforms{};
    cl_uint count = 0;
    clGetPlatformIDs(platforms.size(), platforms.data(), &count);
    for (cl_uint i = 0; i < count && !queue; ++i) {
      cl_device_id id = nullptr;
      if (clGetDeviceIDs(platforms.at(i), wanted ? CL_DEVICE_TYPE_ALL : CL_DEVICE_TYPE_CPU, 1, &id,
                         nullptr) != 0)
        continue;
      const std::string name = query_text(clGetDeviceInfo, id, CL_DEVICE_NAME);
      if (name.find(wanted.value_or("")) == std::string::npos) continue;
      std::cout << "On " << name << "\n";
      has_fp64 =
          query_text(clGetDeviceInfo, id, CL_DEVICE_EXTENSIONS).find("cl_khr_fp64") != std::string::npos;
      traits = traits_of(id);
      context.reset(clCreateContext(nullptr, 1, &id, nullptr, nullptr, nullptr));
      queue.reset(clCreateCommandQueue(context.get(), id, 0, nullptr));
    }
  }

  DeviceTraits traits;
  OwnedContext context;
  OwnedQueue queue;
  bool has_fp64 = false;
};

const TestDevice& test_device() {
  static const TestDevice* const device = new TestDevice;
  return *device;
}

template <typename T>
constexpr bool kIsComplex = !std::is_same_v<T, Half> && !std::is_floating_point_v<T>;

template <typename T>
T from_number(Number number) {
  if constexpr (std::is_same_v<T, Half>) {
    return to_half(static_cast<float>(number.real()));
  } else if constexpr (kIsComplex<T>) {
    return T(number);
  } else {
    return static_cast<T>(number.real());
  }
}

template <typename T>
Number to_number(T element) {
  if constexpr (std::is_same_v<T, Half>) {
    return to_float(element);
  } else {
    return Number(element);
  }
}

// A rows x columns matrix in a buffer that is otherwise NaN. A vector is a matrix of one row.
template <typename T>
struct Matrix {
  // About one element in `sparsity` is 1 or -1, and the others are 0. With a sparsity of 0 all are NaN.
  Matrix(std::size_t height, std::size_t width, Layout layout, bool aligned, std::size_t sparsity,
         std::mt19937& random)
      : rows(height), columns(width), by_rows(layout == Layout::kRowMajor) {
    const std::size_t length = by_rows ? columns : rows;
    offset = aligned ? 16 * (random() % 3) : random() % 70;
    ld = aligned ? (length + 15) / 16 * 16 : length + random() % 2 * (random() % 9);
    if (length == 1 && aligned) ld = 1;
    elements.assign(offset + ld * (by_rows ? rows : columns) + 5, from_number<T>({NAN, NAN}));
    const auto draw = [&] { return random() % sparsity != 0 ? 0.0 : (random() % 2 == 0 ? 1.0 : -1.0); };
    for (std::size_t line = 0; line < (by_rows ? rows : columns) && sparsity > 0; ++line) {
      for (std::size_t i = 0; i < length; ++i)
        elements[offset + line * ld + i] = from_number<T>({draw(), draw()});
    }
    buffer.reset(clCreateBuffer(test_device().context.get(), CL_MEM_COPY_HOST_PTR,
                                elements.size() * sizeof(T), elements.data(), nullptr));
  }

  std::size_t index(std::size_t i, std::size_t j) const {
    return offset + (by_rows ? i * ld + j : j * ld + i);
  }
  Number at(std::size_t i, std::size_t j, Transpose op) const {
    const Number value = to_number(elements[op == Transpose::kNo ? index(i, j) : index(j, i)]);
    return op == Transpose::kConjugate ? std::conj(value) : value;
  }
  Operand operand() const { return {buffer.get(), offset, static_cast<std::ptrdiff_t>(ld)}; }
  std::vector<T> read() const {
    std::vector<T> now(elements.size());
    check(clEnqueueReadBuffer(test_device().queue.get(), buffer.get(), CL_TRUE, 0, now.size() * sizeof(T),
                              now.data(), 0, nullptr, nullptr),
          "clEnqueueReadBuffer");
    return now;
  }

  std::size_t rows, columns, offset, ld;
  bool by_rows;
  std::vector<T> elements;
  OwnedBuffer buffer;
};

// C = alpha op(A) op(B) + beta C, where C is turned too if it is a vector.
template <typename T>
struct Product {
  const Matrix<T>&a, &b, &c;
  Transpose op_a, op_b, op_c;
  std::size_t m, n, k;
  Number alpha, beta;

  Number old_share(std::size_t i, std::size_t j) const { return beta == 0.0 ? 0 : beta * c.at(i, j, op_c); }
  std::size_t index(std::size_t i, std::size_t j) const {
    return op_c == Transpose::kNo ? c.index(i, j) : c.index(j, i);
  }

  // Every sum is exact. So a weighted sum of each column finds the wrong ones, at far less than m n k steps.
  void expect_right() const {
    std::vector<T> result = c.read();
    const auto weight = [](std::size_t i) { return static_cast<double>(i * 2654435761U % 1021 + 1); };
    std::vector<Number> weighted(k);
    for (std::size_t p = 0; p < k; ++p) {
      for (std::size_t i = 0; i < m; ++i) weighted[p] += weight(i) * a.at(i, p, op_a);
    }
    for (std::size_t j = 0; j < n; ++j) {
      Number difference;
      for (std::size_t p = 0; p < k; ++p) difference += alpha * weighted[p] * b.at(p, j, op_b);
      for (std::size_t i = 0; i < m; ++i)
        difference += weight(i) * (old_share(i, j) - to_number(result[index(i, j)]));
      for (std::size_t i = 0; i < m && (difference != 0.0 || j + 1 == n); ++i) {
        Number sum;
        for (std::size_t p = 0; p < k; ++p) sum += a.at(i, p, op_a) * b.at(p, j, op_b);
        ASSERT_EQ(to_number(result[index(i, j)]), alpha * sum + old_share(i, j))
            << "element " << i << ", " << j;
      }
      for (std::size_t i = 0; i < m; ++i) result[index(i, j)] = from_number<T>({NAN, NAN});
    }
    for (std::size_t i = 0; i < result.size(); ++i)
      ASSERT_TRUE(std::isnan(to_number(result[i]).real())) << "it wrote into a gap, at " << i;
  }
};

std::string text_of(std::initializer_list<std::size_t> sizes, Layout layout,
                    std::initializer_list<Transpose> ops) {
  std::string text = layout == Layout::kRowMajor ? "row-major " : "column-major ";
  for (const Transpose op : ops) text += "NTC"[static_cast<int>(op)];
  for (const std::size_t size : sizes) text += " " + std::to_string(size);
  return text;
}

template <typename T>
class Differential : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(test_device().queue) << "there is no such device";
    if (std::is_same_v<decltype(std::abs(Scalar<T>{})), double> && !test_device().has_fp64)
      GTEST_SKIP() << "the device has no fp64";
  }

  // Small sizes are as likely as large ones, and some are round.
  std::size_t draw_size() {
    const double largest = std::log(static_cast<double>(setting("OCLTUNE_LARGEST", 700)));
    const auto size =
        static_cast<std::size_t>(std::exp(std::uniform_real_distribution(0.0, largest)(random_)));
    return random_() % 4 == 0 && size > 32 ? size / 32 * 32 : size;
  }
  Transpose draw_transpose() { return static_cast<Transpose>(random_() % 3); }
  Layout draw_layout() { return static_cast<Layout>(random_() % 2); }
  Number draw_scalar(bool may_be_zero) {
    const double real = std::array{1, -2, 1, 0}.at(random_() % (may_be_zero ? 4 : 3));
    return {real, kIsComplex<T> && real != 0 && random_() % 2 == 0 ? 1.0 : 0.0};
  }
  static Scalar<T> scalar(Number number) { return from_number<Scalar<T>>(number); }
  // Keeps the sums within the integers that a half holds.
  static std::size_t sparsity(std::size_t terms) { return std::is_same_v<T, Half> ? terms / 4096 + 1 : 1; }
  Matrix<T> draw_matrix(std::size_t rows, std::size_t columns, Transpose op, Layout layout,
                        std::size_t sparsity) {
    if (op != Transpose::kNo) std::swap(rows, columns);
    return {rows, columns, layout, random_() % 2 == 0, sparsity, random_};
  }

  // A driver with a loop limit may refuse a long sum of halves, but must not get it wrong.
  template <typename Call>
  static void run(const std::string& what, const Product<T>& product, const Call& call) {
    std::string source;
    Launch launch(test_device().queue.get());
    launch.source = &source;
    try {
      call(launch);
    } catch (const Error& error) {
      ASSERT_TRUE((std::is_same_v<T, Half>)&&error.status() == kDeviceLimit) << what << ": " << error.what();
      return;
    }
    SCOPED_TRACE(what + " from " + source);
    product.expect_right();
    // A failed first-use test must not hide behind the fallback's right result.
    if (!environment_value("OCLTUNE_TEST_FALLBACKS")) {
      EXPECT_EQ(source.find("failed"), std::string::npos);
    }
  }

  void check_gemm(Layout layout, Transpose op_a, Transpose op_b, std::size_t m, std::size_t n, std::size_t k,
                  const Parameters* parameters = nullptr) {
    const Number alpha = draw_scalar(false), beta = draw_scalar(true);
    const auto a = draw_matrix(m, k, op_a, layout, sparsity(k));
    const auto b = draw_matrix(k, n, op_b, layout, 1);
    const auto c = draw_matrix(m, n, Transpose::kNo, layout, beta == 0.0 ? 0 : 1);
    run(text_of({m, n, k, a.offset, a.ld, b.offset, b.ld, c.offset, c.ld}, layout, {op_a, op_b}),
        {a, b, c, op_a, op_b, Transpose::kNo, m, n, k, alpha, beta}, [&](Launch& launch) {
          launch.parameters = parameters;
          gemm<T>(layout, op_a, op_b, m, n, k, scalar(alpha), a.operand(), b.operand(), scalar(beta),
                  c.operand(), launch);
        });
  }

  std::mt19937 random_{
      static_cast<unsigned>(setting("OCLTUNE_SEED", 1) * 16 + static_cast<int>(precision_of<T>()))};
};

using Elements = testing::Types<Half, float, double, std::complex<float>, std::complex<double>>;
TYPED_TEST_SUITE(Differential, Elements, );

// Each form needs programs of its own, so it is kept for several calls.
constexpr std::size_t kCallsInOneForm = 8;

TYPED_TEST(Differential, Gemm) {
  for (std::size_t done = 0; done < setting("OCLTUNE_SAMPLES", kCallsInOneForm); done += kCallsInOneForm) {
    const Layout layout = this->draw_layout();
    const Transpose op_a = this->draw_transpose(), op_b = this->draw_transpose();
    for (std::size_t i = 0; i < kCallsInOneForm; ++i) {
      const std::size_t m = this->draw_size(), n = this->draw_size(), k = this->draw_size();
      this->check_gemm(layout, op_a, op_b, m, n, k);
    }
  }
}

// The chooser gives a member only the calls that suit it, but each must be right on any.
TYPED_TEST(Differential, EveryGemmMemberSplitAndWhole) {
  if (is_cpu(test_device().traits)) GTEST_SKIP() << "it compiles too many programs for a quick test";
  const Call form{.precision = precision_of<TypeParam>()};
  for (Member& member : default_members(form, test_device().traits)) {
    const Layout layout = this->draw_layout();
    const Transpose op_a = this->draw_transpose(), op_b = this->draw_transpose();
    for (const int slices : {1, 2, 3, 8, 128}) {
      member.parameters["SPLITK"] = slices;
      if (why_unusable(form, member.parameters, test_device().traits)) continue;
      std::string names;
      for (const auto& [name, value] : member.parameters) names += name + "=" + std::to_string(value) + " ";
      SCOPED_TRACE(names);
      const std::size_t m = this->draw_size(), n = this->draw_size(), k = this->draw_size();
      this->check_gemm(layout, op_a, op_b, m, n, k, &member.parameters);
      // A long sum, or more tiles than a GPU runs at once.
      if (slices == 128) this->check_gemm(layout, op_a, op_b, 37, 41, 20011, &member.parameters);
      if (slices == 2) this->check_gemm(layout, op_a, op_b, 140, 18000, 136, &member.parameters);
    }
  }
}

TYPED_TEST(Differential, Gemv) {
  for (std::size_t done = 0; done < setting("OCLTUNE_SAMPLES", kCallsInOneForm); done += kCallsInOneForm) {
    const Layout layout = this->draw_layout();
    const Transpose op = this->draw_transpose();
    for (std::size_t i = 0; i < kCallsInOneForm; ++i) {
      const std::size_t outputs = this->draw_size(), terms = this->draw_size();
      const Number alpha = this->draw_scalar(false), beta = this->draw_scalar(true);
      const auto a = this->draw_matrix(outputs, terms, op, layout, this->sparsity(terms));
      const auto x = this->draw_matrix(1, terms, Transpose::kNo, Layout::kColumnMajor, 1);
      const auto y = this->draw_matrix(1, outputs, Transpose::kNo, Layout::kColumnMajor, beta == 0.0 ? 0 : 1);
      this->run(text_of({a.rows, a.columns, a.offset, a.ld, x.offset, x.ld, y.offset, y.ld}, layout, {op}),
                {a, x, y, op, Transpose::kYes, Transpose::kYes, outputs, 1, terms, alpha, beta},
                [&](const Launch& launch) {
                  gemv<TypeParam>(layout, op, a.rows, a.columns, this->scalar(alpha), a.operand(),
                                  x.operand(), this->scalar(beta), y.operand(), launch);
                });
    }
  }
}

}  // namespace
}  // namespace ocltune::blas
