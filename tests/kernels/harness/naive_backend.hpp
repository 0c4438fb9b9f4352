#pragma once

#include <complex>
#include <functional>
#include <vector>

#include "kernels/harness/backend.hpp"

namespace ocltune::kernels {

// The routines as their definitions state them, on the host. It shares no indexing with the reference.
class NaiveBackend : public Backend {
 public:
  using Backend::Backend;
  using Number = std::complex<double>;
  using Buffers = std::array<std::vector<Number>, 3>;

  void enqueue(const blas::Call& call) override;

  // Faults to inject: into each input as it is read, and into the buffers before they are written back.
  std::function<double(double)> distort_input = [](double number) { return number; };
  std::function<void(const blas::Call&, Buffers&)> spoil = [](const blas::Call&, Buffers&) {};
};

}  // namespace ocltune::kernels
