#include "kernels/blas/families/gemm.hpp"

#include <algorithm>

namespace ocltune::blas {
namespace {

using G = GemmParameters;
constexpr std::array<std::pair<const char*, int G::*>, 14> kFields = {{{"VARIANT", &G::variant},
                                                                       {"MWG", &G::mwg},
                                                                       {"NWG", &G::nwg},
                                                                       {"KWG", &G::kwg},
                                                                       {"MWI", &G::mwi},
                                                                       {"NWI", &G::nwi},
                                                                       {"KWI", &G::kwi},
                                                                       {"VW", &G::vw},
                                                                       {"LANES", &G::lanes},
                                                                       {"STAGES", &G::stages},
                                                                       {"PREFETCH", &G::prefetch},
                                                                       {"GROUP", &G::group},
                                                                       {"PACK", &G::pack},
                                                                       {"SPLITK", &G::splitk}}};

}  // namespace

GemmParameters GemmParameters::from(const Parameters& parameters) {
  GemmParameters p;
  for (const auto& [name, field] : kFields) p.*field = value_or(parameters, name, 0);
  return p;
}

Parameters GemmParameters::named() const {
  Parameters parameters;
  for (const auto& [name, field] : kFields) parameters[name] = this->*field;
  return parameters;
}

int GemmParameters::work_group_size() const {
  if (variant == kPanels) return 1;
  if (variant == kWgmma) return nwg / nwi * 128 + 32;
  const int parts = (mwg / mwi) * (nwg / nwi);
  return variant == kMmaDouble || variant == kMmaHalf ? parts * 32 : parts;
}

Call in_column_major(const Call& call) {
  Call turned = call;
  if (call.layout == Layout::kRowMajor) {
    turned.layout = Layout::kColumnMajor;
    std::swap(turned.m, turned.n);
    std::swap(turned.a, turned.b);
    std::swap(turned.trans_a, turned.trans_b);
  }
  return turned;
}

std::size_t most_gemm_slices(const Call& call, const DeviceTraits& device) {
  constexpr std::size_t kOutputsPerUnit = 4 * 128 * 128;
  return std::max<std::size_t>(
      1, device.compute_units * kOutputsPerUnit / std::max<std::size_t>(1, call.m * call.n));
}

}  // namespace ocltune::blas
