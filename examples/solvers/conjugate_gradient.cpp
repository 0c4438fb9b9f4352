// Solves a heat equation on a square grid by conjugate gradients, wholly on the device. Even the step lengths
// stay there, so the host waits only to look at the residual now and then. It fails unless the residual is
// small.

#include <iostream>

#include "device.hpp"

namespace {

using namespace ocltune::blas;

constexpr std::size_t kSide = 24, kOrder = kSide * kSide;
constexpr Layout kLayout = Layout::kColumnMajor;

// The lower band of the matrix. A point is coupled to its neighbours in the grid.
std::vector<double> grid_matrix() {
  std::vector<double> band((kSide + 1) * kOrder);
  for (std::size_t j = 0; j < kOrder; ++j) {
    double* column = &band[j * (kSide + 1)];
    column[0] = 4;
    column[1] = (j + 1) % kSide != 0 ? -1 : 0;
    column[kSide] = -1;
  }
  return band;
}

}  // namespace

int main() try {
  Device device;
  const auto vector_of = [&](double value) { return Operand{device.upload(std::vector(kOrder, value))}; };
  const auto number = [&] { return Operand{device.upload({0})}; };
  const Operand a{device.upload(grid_matrix()), 0, kSide + 1};
  const Operand b = vector_of(1), x = vector_of(0), r = vector_of(1), ap = vector_of(0);
  Operand p = vector_of(1), next_p = vector_of(0), rr = number(), next_rr = number();
  const Operand curvature = number(), ratio = number();
  cl_command_queue queue = device.queue;

  // To divide is to solve a system of order 1.
  const auto set_ratio = [&](const Operand& above, const Operand& below) {
    copy<double>(1, above, ratio, queue);
    trsv<double>(kLayout, Triangle::kLower, Transpose::kNo, Diagonal::kNonUnit, 1, below, ratio, queue);
  };
  // And to scale a vector by a number on the device is to take their outer product.
  const auto add_scaled = [&](double sign, const Operand& vector, const Operand& to) {
    ger<double>(kLayout, kOrder, 1, sign, vector, ratio, {to.buffer, 0, kOrder}, queue);
  };

  dot<double>(kOrder, r, r, rr, queue);
  std::size_t steps = 0;
  for (; steps < kOrder && (steps % 8 != 0 || device.read(rr) > 1e-20); ++steps) {
    sbmv<double>(kLayout, Triangle::kLower, kOrder, kSide, 1, a, p, 0, ap, queue);
    dot<double>(kOrder, p, ap, curvature, queue);
    set_ratio(rr, curvature);
    add_scaled(1, p, x);
    add_scaled(-1, ap, r);
    dot<double>(kOrder, r, r, next_rr, queue);
    set_ratio(next_rr, rr);
    copy<double>(kOrder, r, next_p, queue);
    add_scaled(1, p, next_p);
    std::swap(p, next_p);
    std::swap(rr, next_rr);
  }

  sbmv<double>(kLayout, Triangle::kLower, kOrder, kSide, -1, a, x, 1, b, queue);
  nrm2<double>(kOrder, b, rr, queue);
  const double residual = device.read(rr);
  std::cout << "Conjugate gradients: |b - A x| = " << residual << " after " << steps << " steps\n";
  return residual < 1e-9 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
