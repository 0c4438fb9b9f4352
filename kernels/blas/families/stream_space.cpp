#include <algorithm>

#include "kernels/blas/families/stream.hpp"

namespace ocltune::blas {
namespace {

class StreamSpace : public ParameterSpace {
 public:
  explicit StreamSpace(Kernel kernel) : kernel_(kernel) {}

  std::vector<Variant> variants(Precision precision) const override {
    const ElementFacts element = facts_of(precision);
    const int widest_on_cpu = std::min(64 / element.value_bytes, kernel_ == Kernel::kTranspose ? 8 : 16);
    Variant gpu{kStreamGpu,
                "gpu",
                {{"WGS", powers_of_two(16, 1024)},
                 {"VW", powers_of_two(1, 16 / element.stored_bytes)},
                 {"WPT", powers_of_two(1, kernel_ == Kernel::kDot ? 8 : 4)}}};
    Variant cpu{kStreamCpu,
                "cpu",
                {{"WGS", {1}},
                 {"VW", powers_of_two(1, widest_on_cpu)},
                 {"WPT", powers_of_two(1, longest_cpu_run())}}};
    if (has_columns()) {
      gpu.axes.push_back({"LANES", powers_of_two(1, 1024)});
      cpu.axes.push_back({"LANES", {1}});
      gpu.axes.push_back({"COLS", powers_of_two(1, kernel_ == Kernel::kTranspose ? 4 : 16)});
      cpu.axes.push_back({"COLS", powers_of_two(1, kernel_ == Kernel::kTranspose ? 64 : 8)});
    }
    if (kernel_ == Kernel::kTranspose) gpu.axes.push_back({"STAGED", {0, 1}});
    for (Variant* variant : {&gpu, &cpu}) {
      if (kernel_ == Kernel::kGemv) variant->axes.push_back({"SPLITK", powers_of_two(1, 64)});
      if (kernel_ == Kernel::kDot) variant->axes.push_back({"GROUPS", powers_of_two(1, 64)});
    }
    return {gpu, cpu};
  }

  void narrow(std::vector<Variant>& variants, const Call& call, const DeviceTraits& device) const override {
    const bool single_items =
        is_cpu(device) || (device.max_work_group_size > 0 && device.max_work_group_size < 16);
    std::erase_if(variants,
                  [&](const Variant& variant) { return (variant.id == kStreamCpu) != single_items; });
    Variant& variant = variants.front();
    if (single_items) cap_axis(variant, "VW", native_width(call.precision, device));
    if (kernel_ != Kernel::kGemv) return;
    cap_axis(variant, "SPLITK", (call.trans_a == Transpose::kNo ? call.n : call.m) / 64);
    // Summing down a column takes at most four vectors at a time.
    if (sums_along_lines(call)) cap_axis(variant, "WPT", 4);
  }

  const char* broken_rule(Precision precision, const Parameters& parameters) const override {
    const StreamParameters p(parameters);
    if (p.lanes > p.work_group_size) return "LANES must not exceed WGS";
    const int block = p.width * (kernel_ == Kernel::kTranspose ? p.width : 1);
    if (p.variant == kStreamGpu && block * p.vectors * p.columns * facts_of(precision).value_bytes > 512) {
      return "a work-item may hold at most 512 bytes of the matrix";
    }
    return nullptr;
  }

  Needs needs(Precision precision, const Parameters& parameters) const override {
    const StreamParameters p(parameters);
    int values_per_item = kernel_ == Kernel::kDot ? 1 : 0;
    if (kernel_ == Kernel::kGemv && p.work_group_size > 1) {
      values_per_item = p.depth() > 1 ? p.width * p.vectors : 1;
    }
    if (p.staged != 0) values_per_item = p.width * p.width * p.vectors * p.columns;
    return {p.work_group_size, p.work_group_size * values_per_item * facts_of(precision).value_bytes};
  }

  TileSizes tile_sizes(const Parameters& parameters) const override {
    const StreamParameters p(parameters);
    const std::size_t width = p.width, columns = p.columns * (kernel_ == Kernel::kTranspose ? p.width : 1);
    TileSizes sizes{{{width, width * p.lanes, static_cast<std::size_t>(p.group_rows())}}};
    if (has_columns()) sizes[1] = {columns, columns * p.depth()};
    return sizes;
  }

  std::vector<Parameters> guesses(const Call& call, const DeviceTraits& device) const override {
    return is_cpu(device) ? cpu_guesses(call, device) : gpu_guesses(call, device);
  }

  Parameters smallest(int work_group_size) const override {
    const bool single = work_group_size == 1;
    return make(single ? kStreamCpu : kStreamGpu, work_group_size, work_group_size, 1, 4, 2, 1);
  }

 private:
  bool has_columns() const { return kernel_ != Kernel::kAxpy && kernel_ != Kernel::kDot; }

  int longest_cpu_run() const {
    if (kernel_ == Kernel::kDot) return 8;
    if (kernel_ == Kernel::kTranspose) return 64;
    return kernel_ == Kernel::kGemv ? 512 : 4096;
  }

  // `extra` is the kernel's own parameter, if it has one.
  Parameters make(int variant, int items, int lanes, int width, int vectors, int columns, int extra) const {
    Parameters parameters = {{"VARIANT", variant}, {"WGS", items}, {"VW", width}, {"WPT", vectors}};
    if (has_columns()) parameters.insert({{"LANES", lanes}, {"COLS", columns}});
    if (kernel_ == Kernel::kGemv) parameters["SPLITK"] = extra;
    if (kernel_ == Kernel::kDot) parameters["GROUPS"] = extra;
    if (kernel_ == Kernel::kTranspose) parameters["STAGED"] = extra > 1;
    return parameters;
  }

  // The fewest slices that give `wanted` work-groups, when the outputs alone give `groups`.
  static int slices_for(const Call& call, std::size_t groups, std::size_t wanted) {
    const std::size_t terms = call.trans_a == Transpose::kNo ? call.n : call.m;
    std::size_t slices = 1;
    while (slices < 64 && groups * slices < wanted && terms / slices >= 512) slices *= 2;
    return static_cast<int>(slices);
  }

  std::vector<Parameters> cpu_guesses(const Call& call, const DeviceTraits& device) const {
    const int width = native_width(call.precision, device);
    const auto cpu = [&](int vectors, int columns, int extra) {
      return make(kStreamCpu, 1, 1, kernel_ == Kernel::kTranspose ? std::min(width, 8) : width, vectors,
                  columns, extra);
    };
    if (kernel_ == Kernel::kDot) return {cpu(4, 1, 4)};
    if (kernel_ == Kernel::kTranspose) return {cpu(8, 8, 0), cpu(2, 32, 0)};
    if (kernel_ != Kernel::kGemv) return {cpu(1024, 2, 0), cpu(4096, 1, 0)};
    const std::size_t outputs = call.trans_a == Transpose::kNo ? call.m : call.n;
    if (sums_along_lines(call)) {
      const int slices = slices_for(call, ceil_div(outputs, 4), device.compute_units);
      return {cpu(2, 4, slices), cpu(1, 8, slices)};
    }
    const int slices = slices_for(call, ceil_div(outputs, 256 * width), 2 * device.compute_units);
    return {cpu(256, 4, slices), cpu(256, 8, slices)};
  }

  std::vector<Parameters> gpu_guesses(const Call& call, const DeviceTraits& device) const {
    const int width = 16 / facts_of(call.precision).stored_bytes;
    const auto gpu = [&](int items, int lanes, int vectors, int columns, int extra) {
      return make(kStreamGpu, items, lanes, width, vectors, columns, extra);
    };
    if (kernel_ == Kernel::kTranspose) {
      return {gpu(256, 16, 1, 1, 2), gpu(64, 8, 1, 1, 2), gpu(256, 8, 1, 1, 1), gpu(64, 8, 1, 1, 1)};
    }
    if (kernel_ != Kernel::kGemv) {
      return {gpu(256, 64, 2, 2, 8), gpu(512, 128, 4, 1, 4), gpu(128, 128, 1, 4, 16), gpu(64, 64, 2, 2, 8)};
    }
    const std::size_t outputs = call.trans_a == Transpose::kNo ? call.m : call.n;
    const auto slices = [&](std::size_t group_outputs, std::size_t groups_per_unit) {
      return slices_for(call, ceil_div(outputs, group_outputs), groups_per_unit * device.compute_units);
    };
    if (sums_along_lines(call)) {
      return {gpu(256, 128, 2, 2, slices(4, 2)), gpu(128, 128, 4, 1, slices(1, 2)),
              gpu(256, 32, 4, 1, slices(8, 2)), gpu(64, 64, 2, 2, slices(2, 2))};
    }
    return {gpu(256, 32, 1, 8, slices(32 * width, 4)), gpu(1024, 8, 1, 4, slices(8 * width, 1)),
            gpu(512, 8, 1, 8, slices(8 * width, 1)), gpu(64, 32, 1, 8, slices(32 * width, 8))};
  }

  Kernel kernel_;
};

}  // namespace

StreamParameters::StreamParameters(const Parameters& parameters)
    : variant(parameters.at("VARIANT")),
      work_group_size(parameters.at("WGS")),
      lanes(value_or(parameters, "LANES", work_group_size)),
      width(parameters.at("VW")),
      vectors(parameters.at("WPT")),
      columns(value_or(parameters, "COLS", 1)),
      split(value_or(parameters, "SPLITK", 0)),
      groups_per_unit(value_or(parameters, "GROUPS", 0)),
      staged(value_or(parameters, "STAGED", 0)) {}

const ParameterSpace& stream_space(Kernel kernel) {
  static const auto kSpaces = [] {
    std::map<Kernel, StreamSpace> spaces;
    for (const Kernel each : kKernels) spaces.emplace(each, each);
    return spaces;
  }();
  return kSpaces.at(kernel);
}

}  // namespace ocltune::blas
