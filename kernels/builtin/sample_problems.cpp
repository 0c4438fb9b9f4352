#include "kernels/builtin/sample_problems.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "kernels/harness/routine.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/space/chance.hpp"

namespace ocltune::kernels::builtin {
namespace {

struct ShapeKind {
  Shape least, most;
  double longest_ms = 1;  // By estimated_ms().
  bool is_square = false;
};

constexpr ShapeKind kAnyGemm{{1, 1, 1}, {16000, 16000, 16000}};
constexpr ShapeKind kMiddlingGemm{{64, 64, 64}, {3000, 3000, 3000}};
constexpr ShapeKind kFewColumns{{512, 8, 512}, {16000, 160, 16000}};
constexpr std::array kGemmKinds = {
    kAnyGemm,
    kMiddlingGemm,
    kFewColumns,
    ShapeKind{{256, 1, 256}, {32000, 8, 16000}},            // Nearly a GEMV.
    ShapeKind{{128, 128, 16}, {8000, 8000, 256}, 1, true},  // A factorization's update.
    kAnyGemm,
    ShapeKind{{1500, 1500, 1000}, {12000, 12000, 8000}, 12},  // Large.
    kFewColumns,
    kMiddlingGemm,
    ShapeKind{{4, 4, 8000}, {1024, 256, 500000}},          // A long sum.
    ShapeKind{{1000, 128, 500}, {16000, 2048, 8000}, 3}};  // A layer of a network, on a batch.
constexpr std::array kGemvKinds = {ShapeKind{{256, 256, 1}, {12000, 12000, 1}},
                                   ShapeKind{{4000, 8, 1}, {400000, 1000, 1}}};

std::int64_t draw_extent(Random& random, std::int64_t least, std::int64_t most) {
  const double span = static_cast<double>(most + 1) / static_cast<double>(least);
  return static_cast<std::int64_t>(static_cast<double>(least) * std::pow(span, draw_fraction(random)));
}

}  // namespace

std::vector<Problem> sample_problems(blas::Kernel kernel, Precision precision, const Device& device,
                                     std::uint64_t seed) {
  const bool is_product = dimensions_of(kernel) == 3;
  const std::span<const ShapeKind> kinds = is_product ? std::span<const ShapeKind>(kGemmKinds) : kGemvKinds;
  // A CPU has one member to fit, and compiles slowly.
  const std::size_t count = !is_product || device.is_cpu() ? 44 : 154;
  // Each needs builds of its own. TT is the rarest in programs.
  const std::vector<std::string> forms = is_product ? std::vector<std::string>{"NN", "TN", "NN", "NT", "NN"}
                                                    : std::vector<std::string>{"N", "T", "T", "N", "N"};
  const double speed = precision == Precision::kHalf && !device.is_cpu() ? 6 : 1;  // Of tensor cores.
  // Leaves room for many workers, each of which also works out the reference result.
  const double most_bytes =
      std::min(device.is_cpu() ? 64e6 : 800e6, static_cast<double>(device.limits.global_memory_bytes) / 64);
  Random random(seed);
  std::vector<Problem> problems;
  for (std::size_t turn = 0; turn < count; ++turn) {
    const ShapeKind& kind = kinds[turn % kinds.size()];
    Problem problem{.dimensions = dimensions_of(kernel), .trans = forms[turn % forms.size()]};
    Shape& size = problem.size;
    for (std::size_t i = 0; i < size.size(); ++i)
      size.at(i) = draw_extent(random, kind.least.at(i), kind.most.at(i));
    if (kind.is_square) size[1] = size[0];
    // A row-major program has its few columns as few rows.
    if (draw_below(random, 3) == 0) std::swap(size[0], size[1]);
    while (std::ranges::max(size) > 1 &&
           (estimated_ms(kernel, precision, device, problem) > kind.longest_ms * speed ||
            work_of(kernel, precision, problem).bytes > most_bytes)) {
      for (std::int64_t& extent : size)
        extent -= extent > 128 || extent == std::ranges::max(size) ? (extent + 4) / 5 : 0;
    }
    if (draw_below(random, 2) == 0) {
      for (std::int64_t& extent : size) extent -= extent % (extent >= 512 ? 64 : extent >= 8 ? 8 : 1);
    }
    add_once(problems, problem);
  }
  return problems;
}

}  // namespace ocltune::kernels::builtin
