#include "kernels/clblast/routes.hpp"

#include <algorithm>

#include "kernels/clblast/families.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::kernels::clblast {
namespace {

using blas::Kernel;
using blas::Transpose;

const std::vector<Route>& routes() {
  using enum Check;
  static const std::vector<Route> known = {
      {"xgemm",
       Kernel::kGemm,
       {"Xgemm"},
       {{"MWG"}, {"NWG"}, {"KWG", "KREG"}},
       {kOwnRoutine, kBatched, kAroundSwitch, kSyrk}},
      {"xgemm_direct",
       Kernel::kGemmDirect,
       {"XgemmDirectNN", "XgemmDirectNT", "XgemmDirectTN", "XgemmDirectTT"},
       {{"WGD"}},
       {kOwnRoutine, kBatched}},
      {"gemm_routine", Kernel::kGemm, {}, {}, {kAroundSwitch}},
      {"xgemv", Kernel::kGemv, {"Xgemv"}, {{"WGS1"}, {"WGS1", "WPT1"}}},
      {"xgemv_fast",
       Kernel::kGemv,
       {"XgemvFast"},
       {{"WGS2"}, {"WGS2", "WPT2"}},
       {kOwnRoutine},
       {{"WGS2", "WPT2"}, {"WGS2"}},
       16},
      {"xgemv_fast_rot",
       Kernel::kGemv,
       {"XgemvFastRot"},
       {{"WGS3"}, {"WGS3", "WPT3"}},
       {kOwnRoutine},
       {{"WGS3", "WPT3"}, {"WGS3"}},
       16},
      {"xger", Kernel::kGer, {"Xger"}, {{"WGS1", "WPT"}, {"WGS2", "WPT"}}},
      {"xaxpy",
       Kernel::kAxpy,
       {"Xaxpy", "XaxpyFaster", "XaxpyFastest"},
       {{"WPT", "VW"}, {"WGS", "WPT", "VW"}}},
      {"xdot", Kernel::kDot, {"Xdot", "XdotEpilogue"}, {{"WGS1"}, {"WGS2"}}},
      {"copy",
       Kernel::kCopy,
       {"CopyMatrixFast"},
       {{"COPY_VW", "COPY_DIMX"}, {"COPY_WPT", "COPY_DIMY"}},
       {kOwnRoutine},
       {{"COPY_VW", "COPY_DIMX"}, {"COPY_WPT", "COPY_DIMY"}},
       8},
      {"pad",
       Kernel::kCopy,
       {"CopyMatrix", "CopyPadMatrix"},
       {{"PAD_DIMX", "PAD_WPTX"}, {"PAD_DIMY", "PAD_WPTY"}},
       {kOwnRoutine, kInsideGemm}},
      {"transpose",
       Kernel::kTranspose,
       {"TransposeMatrixFast"},
       {{"TRA_DIM", "TRA_WPT"}},
       {kOwnRoutine},
       {{"TRA_DIM", "TRA_WPT"}, {"TRA_DIM", "TRA_WPT"}},
       4},
      {"padtranspose",
       Kernel::kTranspose,
       {"TransposeMatrix", "TransposePadMatrix"},
       {{"PADTRA_TILE", "PADTRA_WPT"}},
       {kOwnRoutine, kInsideGemm}}};
  return known;
}

}  // namespace

const Route* find_route(std::string_view family) {
  const auto route = std::ranges::find(routes(), family, &Route::family);
  return route == routes().end() ? nullptr : &*route;
}

std::optional<std::string> family_of_launch(std::string_view kernel) {
  for (const Route& route : routes()) {
    if (contains(route.launches, kernel)) return route.family;
  }
  // Other routines' kernels, by the start of their names. The first that fits counts.
  constexpr std::pair<std::string_view, const char*> kRelatives[] = {{"XgemmDirect", "xgemm_direct"},
                                                                     {"Xgemm", "xgemm"},
                                                                     {"Xher", "xger"},
                                                                     {"Xaxpy", "xaxpy"},
                                                                     {"Xswap", "xaxpy"},
                                                                     {"Xscal", "xaxpy"},
                                                                     {"Xcopy", "xaxpy"},
                                                                     {"Xhad", "xaxpy"},
                                                                     {"Xnrm2", "xdot"},
                                                                     {"Xasum", "xdot"},
                                                                     {"Xamax", "xdot"},
                                                                     {"Xim2col", "copy"},
                                                                     {"Xcol2im", "copy"}};
  for (const auto& [start, family] : kRelatives) {
    if (kernel.starts_with(start)) return family;
  }
  return std::nullopt;
}

blas::Call steered(const Route& route, blas::Call call) {
  // Any offset rules the fast kernels out, and this one leaves the data as aligned as before.
  constexpr std::size_t kOffset = 64;
  const bool row_major = call.layout == Layout::kRowMajor;
  if (route.family == "xgemv_fast" || route.family == "xgemv_fast_rot") {
    call.trans_a = row_major == (route.family == "xgemv_fast") ? Transpose::kYes : Transpose::kNo;
  } else if (row_major && !route.divisors.empty()) {
    call = mirrored(call);
  }
  if (route.family == "transpose") call.m = call.n = (call.m + call.n) / 2;
  if (route.family == "padtranspose") call.trans_a = Transpose::kConjugate;
  for (std::size_t* extent : {&call.m, &call.n})
    *extent = (*extent + route.granule - 1) / route.granule * route.granule;
  pack_operands(call);
  if (route.family == "xgemv" || route.family == "pad") call.a.offset = kOffset;
  return call;
}

std::vector<Constraint> reach_constraints(const Route& route, const blas::Call& call) {
  std::vector<Constraint> constraints;
  for (const Product& divisor : route.divisors) {
    const auto extent = static_cast<std::int64_t>(constraints.empty() ? call.m : call.n);
    constraints.push_back(
        {"the block must divide the size", divisor, [extent](std::span<const Value> values) {
           std::int64_t block = 1;
           for (const Value& value : values) block *= std::get<std::int64_t>(value);
           return block > 0 && extent % block == 0;
         }});
  }
  return constraints;
}

Configuration threshold_at(std::int64_t size) { return {{"XGEMM_MIN_INDIRECT_SIZE", size}}; }

Settings steering_settings(const std::string& family, const Configuration& configuration) {
  Settings settings{{family, configuration}};
  if (family == "xgemm") settings["gemm_routine"] = threshold_at(0);
  if (family == "xgemm_direct") settings["gemm_routine"] = threshold_at(kAlwaysDirect);
  return settings;
}

}  // namespace ocltune::kernels::clblast
