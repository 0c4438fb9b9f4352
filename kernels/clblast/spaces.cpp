#include "kernels/clblast/spaces.hpp"

#include <fmt/core.h>

#include <limits>
#include <set>

#include "tuner_core/records/text.hpp"
#include "tuner_core/space/enumerator.hpp"

namespace ocltune::kernels::clblast {
namespace {

bool is_sampled(const Configuration& configuration, int one_in) {
  return std::stoull(content_hash(to_string(configuration)).substr(0, 8), nullptr, 16) % one_in == 0;
}

// Tiles staged in local memory, with a block of each in every work-item's registers.
Configuration staged_gemm(int rows, int columns, int depth, int row_items, int column_items, int width) {
  return parse_configuration(
      fmt::format("GEMMK=0,KREG=1,KWG={},KWI=2,MDIMA=16,MDIMC={},MWG={},NDIMB=16,NDIMC={},NWG={},SA=1,SB=1,"
                  "STRM=1,STRN=1,VWM={},VWN={}",
                  depth, row_items, rows, column_items, columns, width, width));
}

}  // namespace

Space family_space(const TunerFamily& family, Precision precision, const Device& device,
                   std::vector<Constraint> extra) {
  extra.insert(extra.begin(), family.defects.begin(), family.defects.end());
  extra.insert(extra.begin(), family.rules.begin(), family.rules.end());
  extra.push_back({"the device's limits", family.info.parameter_names,
                   [&family, precision, device](std::span<const Value> values) {
                     return !family.info.exceeded_limit(precision, named(family.info.parameter_names, values),
                                                        device);
                   }});
  return {family.parameters, std::move(extra)};
}

Space upstream_space(const TunerFamily& family, const Space& whole) {
  // Stages that each set only some parameters are covered by all their combinations.
  if (family.upstream.stages.front().parameters.size() != family.parameters.size()) return whole;
  std::set<Point> points;
  for (const UpstreamStage& stage : family.upstream.stages) {
    const Space staged(stage.parameters, stage.constraints);
    Enumerator all(staged);
    while (const auto point = all.next(std::numeric_limits<Effort>::max())) {
      const Configuration configuration = staged.configuration(*point);
      if (!is_sampled(configuration, stage.sampled_one_in)) continue;
      if (const auto place = whole.locate(configuration)) points.insert(*place);
    }
  }
  return Space::of_points(family.parameters, {points.begin(), points.end()});
}

std::vector<Configuration> rules_of_thumb(const TunerFamily& family, const Device& device) {
  if (family.info.name != "xgemm") return {};
  if (device.is_cpu()) {
    // A CPU wants unstrided vectors of its own width.
    std::vector<Configuration> guesses = {staged_gemm(128, 32, 32, 8, 8, 4),
                                          staged_gemm(128, 64, 32, 8, 16, 4),
                                          staged_gemm(64, 64, 32, 8, 8, 8)};
    const Configuration unstrided = parse_configuration("MDIMA=8,NDIMB=8,STRM=0,STRN=0,VWM=8");
    for (Configuration& guess : guesses) guess = guess.with(unstrided);
    return guesses;
  }
  return {staged_gemm(64, 128, 32, 8, 16, 2),   staged_gemm(128, 128, 16, 16, 16, 4),
          staged_gemm(128, 64, 32, 16, 8, 2),   staged_gemm(64, 128, 16, 8, 16, 4),
          staged_gemm(128, 128, 32, 16, 16, 2), staged_gemm(64, 64, 16, 8, 8, 4),
          staged_gemm(64, 64, 16, 16, 16, 2)};
}

}  // namespace ocltune::kernels::clblast
