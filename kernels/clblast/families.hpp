// What is known of CLBlast's kernel families without the library or a device. It holds for 1.5.3 to 1.7.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "tuner_core/records/kernel_info.hpp"
#include "tuner_core/space/space.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::kernels::clblast {

// The largest XGEMM_MIN_INDIRECT_SIZE, whose cube still fits in 63 bits.
inline constexpr std::int64_t kAlwaysDirect = 2097151;

// What a configuration asks of a device.
struct Demand {
  std::array<std::int64_t, 2> work_group{1, 1};
  std::int64_t local_elements = 0;
};

// A problem's sizes are the routine's m, n and k, except in xconvgemm: the image's side, its channels and the
// number of 3x3 kernels, in a batch of 16.
struct TunerFamily {
  KernelInfo info;    // Its broken_rule applies `rules`, then `defects`; its exceeded_limit applies `demand`.
  Upstream upstream;  // upstream.symbol is the name that OverrideParameters takes.
  // Every value that any of upstream's stages tries, in bytewise order of name.
  std::vector<Parameter> parameters;
  std::vector<Constraint> rules;
  // Configurations that break these pass upstream's tuner, yet make a routine give wrong results.
  std::vector<Constraint> defects;
  std::function<Demand(const Configuration&)> demand;
};

const std::vector<TunerFamily>& families();
// Throws Error for a name that is not a family's.
const TunerFamily& family(std::string_view name);

// With GEMMK=1 the output is transposed, but Syrk still skips the tiles of the other triangle, so it leaves
// most of a matrix of three tiles or more unwritten. Check::kSyrk, the last of xgemm's, shows it.
bool breaks_syrk(const std::string& family, const Configuration& configuration);

}  // namespace ocltune::kernels::clblast
