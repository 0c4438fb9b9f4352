#pragma once

#include <tuple>

#include "kernels/blas/runtime/engine.hpp"
#include "ocltune/blas/table.hpp"

namespace ocltune::blas {

// Finds parameters that work for a call on one engine's device, and remembers them. Thread-safe.
class Chooser {
 public:
  explicit Chooser(Engine& engine) : engine_(engine) {}

  // The table's row, else the portable default, else the smallest parameters: the first that passes.
  std::shared_ptr<const Choice> choose(const Call& call);

 private:
  // All of a call that its programs depend on.
  using Form = std::tuple<Kernel, Precision, Layout, Transpose, Transpose>;

  Choice first_that_passes(const Call& call, const Form& form);
  // Why a candidate fails, or empty.
  std::string failure_of(const Call& call, const Form& form, const Choice& candidate);

  Engine& engine_;
  Recent<std::tuple<Form, std::array<std::size_t, 3>, std::uint64_t>, const Choice> choices_{1024};
  Recent<std::pair<Form, Parameters>, const std::string> failures_{1024};
};

// Compiles every program that a call of this kind can need, whatever its sizes and alignment.
void compile_all(Engine& engine, const Call& call, const Parameters& parameters);

}  // namespace ocltune::blas
