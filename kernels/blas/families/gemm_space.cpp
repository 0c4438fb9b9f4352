#include <algorithm>
#include <bit>
#include <climits>

#include "kernels/blas/families/gemm.hpp"

namespace ocltune::blas {
namespace {

const Axis kSplit = {"SPLITK", {1, 2, 3, 4, 8, 16, 32, 64, 128}};
const Axis kGroup = {"GROUP", {1, 4, 8, 16}};
const Axis kPrefetch = {"PREFETCH", {0, 1}};

Variant portable_variant(bool direct, const ElementFacts& element) {
  Variant variant{direct ? kDirect : kTiled,
                  direct ? "direct" : "tiled",
                  {{"MWG", direct ? powers_of_two(4, 128) : powers_of_two(16, 256)},
                   {"NWG", direct ? powers_of_two(4, 128) : powers_of_two(16, 256)},
                   {"KWG", {0, 4, 8, 16, 32}},
                   {"MWI", powers_of_two(1, direct ? 32 : 16)},
                   {"NWI", powers_of_two(1, direct ? 8 : 16)},
                   {"KWI", powers_of_two(1, 32)},
                   {"VW", powers_of_two(1, direct ? 64 / element.value_bytes : 16 / element.value_bytes)},
                   {"LANES", powers_of_two(1, 32)},
                   {"STAGES", {0, 1, 2}},
                   kPrefetch}};
  if (!direct) variant.axes.insert(variant.axes.end(), {kGroup, {"PACK", {0, 1}}, kSplit});
  return variant;
}

Variant panel_variant(Precision precision) {
  Variant variant{kPanels,
                  "cpu",
                  {{"MWG", {64, 96, 128, 192, 256, 384, 512, 1024}},
                   {"NWG", {32, 64, 128, 256, 512, 1024, 2048}},
                   {"MWI", {2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64}},
                   {"NWI", {2, 3, 4, 5, 6, 8, 12, 14}},
                   {"KWI", {1, 2, 4, 8}},
                   {"VW", powers_of_two(1, 64 / facts_of(precision).value_bytes)},
                   kPrefetch}};
  if (precision != Precision::kHalf)
    variant.axes.push_back({"KWG", {64, 128, 192, 256, 384, 512, 768, 1024}});
  return variant;
}

Variant mma_variant(const ElementFacts& element) {
  const bool half = element.stored_bytes == 2;
  const int chunk = 16 / element.stored_bytes;
  Variant variant{half ? kMmaHalf : kMmaDouble,
                  half ? "mma-half" : "mma-double",
                  {{"MWG", powers_of_two(half ? 64 : 32, 256)},
                   {"NWG", powers_of_two(half ? 64 : 32, 256)},
                   {"KWG", powers_of_two(4 * chunk, half ? 64 : 16 * chunk)},
                   {"MWI", powers_of_two(half ? 32 : 16, half ? 128 : 64)},
                   {"NWI", powers_of_two(16, 64)},
                   {"VW", {chunk}},
                   {"STAGES", {2, 3, 4, 5}},
                   kPrefetch,
                   kGroup,
                   kSplit}};
  if (!half) variant.axes.push_back({"KWI", {4, 8, 16}});
  return variant;
}

Variant wgmma_variant() {
  return {kWgmma,
          "wgmma",
          {{"MWG", {64, 128, 256}},
           {"NWG", {64, 128, 256}},
           {"KWG", {64}},
           {"MWI", {64, 128, 256}},
           {"NWI", {64, 128}},
           {"VW", {8}},
           {"STAGES", {3, 4, 5, 6}},
           kGroup,
           kSplit}};
}

const char* broken_sharing_rule(const GemmParameters& p) {
  const int round = p.vw * p.work_group_size();
  if (p.kwg < p.vw || p.mwg * p.kwg % round != 0 || p.nwg * p.kwg % round != 0) {
    return "each work-item must copy a whole number of vectors of each tile";
  }
  return nullptr;
}

const char* broken_portable_rule(const GemmParameters& p, const ElementFacts& element) {
  const int items = p.work_group_size();
  if (p.mwi < p.vw) return "VW must divide MWI";
  if (items > 1024 || (p.variant == kTiled && items < 16)) return "the work-group is too large or too small";
  if (p.lanes > p.mwg / p.mwi) return "LANES must not exceed MWG/MWI";
  if (p.mwi * p.nwi * element.value_bytes > 512 || p.mwg * p.nwg * element.value_bytes > 131072) {
    return "the sums do not fit in registers";
  }
  if (p.mwi * p.nwi * p.kwi * element.reals * element.reals > 2048) return "KWI unrolls too much code";
  if (p.stages == 0) {
    const bool pinned = p.kwg == 0 && p.prefetch == 0 && p.kwi <= 8;
    return pinned ? nullptr : "STAGES=0 needs KWG=0, PREFETCH=0 and KWI of at most 8";
  }
  if (p.nwi < p.vw || p.vw * element.value_bytes > 16) return "VW must divide NWI and span at most 16 bytes";
  if (p.kwg < p.kwi) return "KWI must divide KWG";
  if (p.prefetch != 0 && p.kwi != p.kwg) return "PREFETCH needs KWI=KWG";
  if ((p.mwg + p.nwg) * p.kwg * element.value_bytes > 256 * items)
    return "the next tile does not fit in registers";
  return broken_sharing_rule(p);
}

const char* broken_panel_rule(const GemmParameters& p, const ElementFacts& element) {
  if (p.mwi % p.vw != 0 || p.mwi > 4 * p.vw) return "MWI must be one to four times VW";
  const int vectors = p.mwi / p.vw;
  if (vectors * p.nwi < 4) return "there must be at least four vectors of sums";
  if (vectors * (p.nwi + element.reals) + 1 > 32) return "the sums do not fit in 32 registers";
  return nullptr;
}

const char* broken_mma_rule(const GemmParameters& p, const ElementFacts& element) {
  const bool half = p.variant == kMmaHalf;
  if (p.work_group_size() < 64 || p.work_group_size() > 512) return "a work-group must have 2 to 16 warps";
  const int sum_bytes = half ? 4 : 8 * element.reals;
  if (p.mwi * p.nwi * sum_bytes > 32 * 512 || p.mwg * p.nwg * sum_bytes > 131072) {
    return "the sums do not fit in registers";
  }
  if (!half && std::min(p.mwi, p.nwi) < 8 * p.vw) return "MWI and NWI must be at least 8 VW";
  const int step = half ? 16 : std::max(p.kwi / element.reals, 4 * p.vw);
  if (p.kwg < step * (1 + p.prefetch)) return "KWG must hold one step of the sum, or two with PREFETCH";
  if ((p.mwg + p.nwg) * p.kwg > 24 * p.vw * p.work_group_size()) return "a work-item would copy too much";
  return broken_sharing_rule(p);
}

const char* broken_wgmma_rule(const GemmParameters& p) {
  if (p.mwi != p.mwg) return "MWI must equal MWG";
  if (p.nwg > 2 * p.nwi) return "there may be at most two warpgroups";
  return p.mwi * p.nwi > 128 * 128 ? "the sums do not fit in registers" : nullptr;
}

bool suits(const Variant& variant, Precision precision, const DeviceTraits& device) {
  const int capability = compute_capability(device);
  switch (variant.id) {
    case kTiled:
      return !is_cpu(device);
    case kPanels:
      return is_cpu(device);
    case kMmaDouble:
      // Elsewhere double precision is far too slow to stand in for single.
      return facts_of(precision).is_double() ? capability >= 80 : capability == 80 || capability == 90;
    case kMmaHalf:
      return capability >= 80;
    case kWgmma:
      return capability == 90;
    default:
      return true;
  }
}

class GemmSpace : public ParameterSpace {
 public:
  explicit GemmSpace(bool direct_only) : direct_only_(direct_only) {}

  std::vector<Variant> variants(Precision precision) const override {
    const ElementFacts element = facts_of(precision);
    std::vector<Variant> all = {portable_variant(true, element)};
    if (direct_only_) return all;
    all.insert(all.end(), {portable_variant(false, element), panel_variant(precision), mma_variant(element)});
    if (precision == Precision::kHalf) all.push_back(wgmma_variant());
    return all;
  }

  void narrow(std::vector<Variant>& variants, const Call& given, const DeviceTraits& device) const override {
    const Call call = in_column_major(given);
    // On large problems the direct variant is a subset of better ones.
    const bool large =
        static_cast<double>(call.m * call.n) * static_cast<double>(call.k) > (is_cpu(device) ? 2e7 : 5e8);
    // A long sum into a handful of elements would be packed into panels many times its size, of mostly zeros.
    const bool needle = is_cpu(device) && call.m + call.n < 16 && call.k > (1 << 16);
    std::erase_if(variants, [&](const Variant& variant) {
      if (needle) return variant.id != kDirect;
      return !suits(variant, call.precision, device) || (variant.id == kDirect && large && !direct_only_);
    });
    for (Variant& variant : variants) {
      cap_axis(variant, "MWG", std::max<std::size_t>(std::bit_ceil(call.m), 32));
      cap_axis(variant, "NWG", std::max<std::size_t>(std::bit_ceil(call.n), 32));
      cap_axis(variant, "SPLITK", std::min(most_gemm_slices(call, device), call.k / 64));
      if (call.trans_a == Transpose::kNo && call.trans_b != Transpose::kNo) cap_axis(variant, "PACK", 0);
      if (is_cpu(device)) {
        narrow_for_cpu(variant, native_width(call.precision, device));
      } else if (variant.id == kDirect) {
        cap_axis(variant, "VW", 16 / facts_of(call.precision).value_bytes);
        cap_axis(variant, "MWI", 8);
      }
    }
  }

  const char* broken_rule(Precision precision, const Parameters& parameters) const override {
    const auto p = GemmParameters::from(parameters);
    const ElementFacts element = facts_of(precision);
    if (p.variant == kPanels) return broken_panel_rule(p, element);
    if (p.mwi > p.mwg || p.nwi > p.nwg) return "MWI must divide MWG, and NWI must divide NWG";
    if (p.variant == kWgmma) return broken_wgmma_rule(p);
    return p.variant <= kTiled ? broken_portable_rule(p, element) : broken_mma_rule(p, element);
  }

  Needs needs(Precision precision, const Parameters& parameters) const override {
    const auto p = GemmParameters::from(parameters);
    const ElementFacts element = facts_of(precision);
    const int items = p.work_group_size(), depth = p.stages * p.kwg;
    if (p.variant <= kPanels) return {items, depth * (p.mwg + p.nwg + 2 * p.vw) * element.value_bytes};
    const int tiles = depth * (p.mwg + p.nwg) * element.stored_bytes;
    // Hopper's kernel also keeps barriers and tensor maps there, and slack for alignment.
    return p.variant == kWgmma ? Needs{items, tiles + 1536, 90, 90} : Needs{items, tiles, 80, INT_MAX};
  }

  TileSizes tile_sizes(const Parameters& parameters) const override {
    const auto p = GemmParameters::from(parameters);
    const auto sizes = [](std::initializer_list<int> values) {
      std::vector<std::size_t> positive;
      std::copy_if(values.begin(), values.end(), std::back_inserter(positive),
                   [](int value) { return value > 0; });
      return positive;
    };
    return {sizes({p.mwi, p.mwg}), sizes({p.nwi, p.nwg}),
            sizes({p.kwi, p.kwg, p.kwg * p.stages,
                   p.splitk > 1 ? std::max(p.kwg, 8) * std::min(p.splitk, 8) : 0})};
  }

  std::vector<Parameters> guesses(const Call& call, const DeviceTraits& device) const override {
    std::vector<Parameters> all;
    for (const GemmParameters& p : gemm_guesses(call, device)) {
      all.push_back(p.named());
    }
    return all;
  }

  Parameters refitted(Parameters parameters, const Call& call, const DeviceTraits& device) const override {
    auto p = GemmParameters::from(parameters);
    split_to_fill(p, in_column_major(call), device);
    if (p.splitk > 0) parameters["SPLITK"] = p.splitk;
    return parameters;
  }

  Parameters smallest(int work_group_size) const override {
    const int side = work_group_size == 1 ? 1 : 4;
    return GemmParameters{kDirect, 4 * side, 4 * side, 0, 4, 4, 1, 1, side}.named();
  }

 private:
  static void narrow_for_cpu(Variant& variant, int width) {
    cap_axis(variant, "VW", width);
    if (variant.id == kDirect) {
      for (const char* name : {"STAGES", "KWG", "PREFETCH", "LANES"}) cap_axis(variant, name, 0);
      return;
    }
    // Narrower vectors than half a register never pay.
    for (Axis& axis : variant.axes) {
      if (axis.name == "VW") std::erase_if(axis.values, [&](int value) { return value < width / 2; });
    }
  }

  bool direct_only_;
};

}  // namespace

const ParameterSpace& gemm_space() {
  static const GemmSpace kSpace(false);
  return kSpace;
}

const ParameterSpace& direct_gemm_space() {
  static const GemmSpace kSpace(true);
  return kSpace;
}

}  // namespace ocltune::blas
