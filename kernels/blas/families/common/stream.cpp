#include "kernels/blas/families/common/stream.hpp"

namespace ocltune::blas {

StreamParameters StreamParameters::from(const Parameters& parameters) {
  return {.wgs = parameters.at("WGS"),
          .lanes = value_or(parameters, "LANES", 0),
          .vw = parameters.at("VW"),
          .wpt = parameters.at("WPT"),
          .cols = value_or(parameters, "COLS", 0)};
}

Parameters StreamParameters::named() const {
  Parameters parameters = {{"WGS", wgs}, {"VW", vw}, {"WPT", wpt}};
  if (cols > 0) parameters.insert({{"LANES", lanes}, {"COLS", cols}});
  return parameters;
}

Axes StreamVariant::axes(Precision precision) const {
  const ElementFacts element = facts_of(precision);
  const int widest = on_cpu() ? 64 / element.value_bytes : 16 / element.stored_bytes;
  Axes all = {{"WGS", on_cpu() ? std::vector{1} : powers_of_two(16, 1024)},
              {"VW", powers_of_two(1, std::min(widest, ranges_.most_vw))},
              {"WPT", powers_of_two(1, ranges_.most_wpt)}};
  if (ranges_.most_cols > 0) {
    all.push_back({"LANES", powers_of_two(1, on_cpu() ? 1 : 1024)});
    all.push_back({"COLS", powers_of_two(1, ranges_.most_cols)});
  }
  return all;
}

bool StreamVariant::suits(const Call& /*call*/, const DeviceTraits& device) const {
  return on_cpu() == takes_cpu_variants(device);
}

void StreamVariant::narrow(Axes& axes, const Call& call, const DeviceTraits& device) const {
  if (on_cpu()) cap_axis(axes, "VW", native_width(call.precision, device));
}

const char* StreamVariant::broken_rule(Precision precision, const Parameters& parameters) const {
  const auto p = StreamParameters::from(parameters);
  if (p.lanes > p.wgs) return "LANES must not exceed WGS";
  if (!on_cpu() && p.vw * p.wpt * item_columns(p) * facts_of(precision).value_bytes > 512)
    return "a work-item may hold at most 512 bytes of the matrix";
  return nullptr;
}

Needs StreamVariant::needs(Precision /*precision*/, const Parameters& parameters) const {
  const auto p = StreamParameters::from(parameters);
  return {.work_group_size = p.wgs, .item_elements = p.vw * p.wpt * item_columns(p)};
}

TileSizes StreamVariant::tile_sizes(const Parameters& parameters) const {
  const auto p = StreamParameters::from(parameters);
  const std::size_t width = p.vw, rows = p.group_rows(), columns = item_columns(p);
  TileSizes sizes{{{width, rows / p.wpt, rows}}};
  if (p.cols > 0) sizes[1] = {columns, columns * p.depth()};
  return sizes;
}

std::vector<Parameters> StreamVariant::guesses(const Call& call, const DeviceTraits& device) const {
  if (on_cpu()) {
    return {guess({.lanes = 1, .wpt = 1024, .cols = 2}, call, device),
            guess({.lanes = 1, .wpt = 4096, .cols = 1}, call, device)};
  }
  return {guess({.wgs = 256, .lanes = 64, .wpt = 2, .cols = 2}, call, device),
          guess({.wgs = 512, .lanes = 128, .wpt = 4, .cols = 1}, call, device),
          guess({.wgs = 128, .lanes = 128, .wpt = 1, .cols = 4}, call, device),
          guess({.wgs = 64, .lanes = 64, .wpt = 2, .cols = 2}, call, device)};
}

Parameters StreamVariant::guess(StreamParameters p, const Call& call, const DeviceTraits& device) const {
  const int width =
      on_cpu() ? native_width(call.precision, device) : 16 / facts_of(call.precision).stored_bytes;
  p.vw = std::min(width, ranges_.most_vw);
  if (ranges_.most_cols == 0) p.cols = 0;
  return p.named();
}

Program stream_program(Precision precision, const Parameters& parameters, Files files) {
  files.insert(files.begin(), "stream.cl");
  Program program = make_program(precision, parameters, parameters.at("VARIANT") == kStreamCpu, files);
  if (!parameters.contains("LANES")) program.define("LANES", parameters.at("WGS"));
  return program;
}

}  // namespace ocltune::blas
