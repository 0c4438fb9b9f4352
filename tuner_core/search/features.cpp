#include "tuner_core/search/features.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ocltune {
namespace {

constexpr double kSwitchWeight = 0.3;
constexpr double kIdentityWeight = 0.03;
constexpr double kOrderWeight = 0.6;
constexpr double kRoundWeight = 0.15;
// With more parameters than this, each is expected to matter less.
constexpr double kUsualParameters = 8;

bool is_round(const Value& value) {
  const auto* number = std::get_if<std::int64_t>(&value);
  return number != nullptr && *number >= 0 && (*number & (*number - 1)) == 0;
}

}  // namespace

std::vector<Feature> features_of(const Space& space, const std::vector<Scale>& scales) {
  std::vector<Feature> features;
  double free_parameters = 0;
  for (std::size_t i = 0; i < scales.size(); ++i) {
    const std::vector<Value>& values = space.parameters()[i].values;
    if (values.size() < 2) continue;
    ++free_parameters;
    const bool ordered = scales[i].numeric && values.size() > 2;
    std::vector<float> identity(values.size()), round(values.size());
    std::iota(identity.begin(), identity.end(), 0.0F);
    features.push_back({i, identity, ordered ? kIdentityWeight : kSwitchWeight});
    if (!ordered) continue;
    features.push_back({i, scales[i].place, kOrderWeight});
    std::transform(values.begin(), values.end(), round.begin(), is_round);
    const auto round_values = std::count(round.begin(), round.end(), 1.0F);
    if (round_values > 1 && round_values < std::ssize(values)) features.push_back({i, round, kRoundWeight});
  }
  for (Feature& feature : features) feature.usual_weight *= std::min(1.0, kUsualParameters / free_parameters);
  return features;
}

double roundness(const Space& space, const Point& point) {
  double round_values = 0;
  for (std::size_t i = 0; i < point.size(); ++i) {
    if (is_round(space.parameters()[i].values[point[i]])) ++round_values;
  }
  return round_values / static_cast<double>(std::max<std::size_t>(1, point.size()));
}

}  // namespace ocltune
