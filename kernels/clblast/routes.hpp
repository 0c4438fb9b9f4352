// How each family is reached through CLBlast's public routines.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kernels/clblast/families.hpp"
#include "kernels/clblast/settings.hpp"
#include "kernels/reference/case.hpp"
#include "tuner_core/space/space.hpp"

namespace ocltune::kernels::clblast {

// The routines through which a winner is checked. Each compiles a program of its own.
enum class Check {
  kOwnRoutine,
  kAroundSwitch,  // GEMM on both sides of the size at which the direct kernel gives way.
  kBatched,
  kSyrk,
  kInsideGemm,  // The padding kernels proper run only before and after the indirect GEMM.
};

// The names of parameters whose values multiply to a block size.
using Product = std::vector<std::string>;

struct Route {
  std::string family;
  blas::Kernel kernel;
  std::vector<std::string> launches;  // The kernels that read the family's parameters.
  std::vector<Product> blocks;
  std::vector<Check> checks{Check::kOwnRoutine};
  // A fast kernel runs only if these divide the m and n of a call, which `granule` must therefore divide.
  std::vector<Product> divisors{};
  std::size_t granule = 1;
};

// Null for a family that does not run one of the routines of blas::Call.
const Route* find_route(std::string_view family);
// The family whose parameters a launched kernel reads, if any.
std::optional<std::string> family_of_launch(std::string_view kernel);

// The nearest call that runs the family's kernel and no fallback.
blas::Call steered(const Route& route, blas::Call call);
// What its parameters must meet for that call to do so.
std::vector<Constraint> reach_constraints(const Route& route, const blas::Call& call);
// The family's parameters, and what other families must be set to for the same.
Settings steering_settings(const std::string& family, const Configuration& configuration);

// GEMM runs its direct kernel below threshold^3 multiplications.
Configuration threshold_at(std::int64_t size);

}  // namespace ocltune::kernels::clblast
