#include "kernels/blas/selection/cost_model.hpp"

#include <algorithm>
#include <cmath>

namespace ocltune::blas {
namespace {

// The few members that serve a series of calls best between them. Its shrinking sizes would otherwise compile
// most of the set, to gain a few percent.
std::vector<bool> members_for(const std::vector<Call>& series, const std::vector<Member>& members,
                              const DeviceTraits& device) {
  constexpr int kMostMembers = 3;
  constexpr double kUnserved = 1e12;
  std::vector<std::vector<double>> times(members.size());
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Member& member = members[i];
    for (const Call& call : series) {
      times[i].push_back(family_of(call.kernel)
                             .variant_of(member.parameters)
                             .predicted_us(call, member.parameters, member.costs, device));
    }
  }
  std::vector<bool> chosen(members.size());
  std::vector<double> least(series.size(), kUnserved);
  const auto gain_of = [&](const std::vector<double>& own) {
    double gain = 0;
    for (std::size_t j = 0; j < own.size(); ++j) gain += std::log(least[j] / std::min(least[j], own[j]));
    return gain;
  };
  for (int round = 0; round < kMostMembers && !members.empty(); ++round) {
    const auto best = std::ranges::max_element(times, {}, gain_of);
    chosen[best - times.begin()] = true;
    for (std::size_t j = 0; j < least.size(); ++j) least[j] = std::min(least[j], (*best)[j]);
  }
  return chosen;
}

}  // namespace

std::vector<Member> default_members(const Call& call, const DeviceTraits& device) {
  const Family& family = family_of(call.kernel);
  std::vector<Member> members;
  for (const Variant* variant : family.variants()) {
    if (!variant->is_safe_unmeasured(call.precision, device)) continue;
    for (Parameters& parameters : variant->members(call.precision, device)) {
      parameters["VARIANT"] = variant->id();
      parameters = family.completed(std::move(parameters));
      if (why_unusable(call, parameters, device)) continue;
      const Costs costs = variant->default_costs(call.precision, parameters, device);
      members.push_back({std::move(parameters), costs});
    }
  }
  return members;
}

Prediction predict(const Call& call, const Member& member, const DeviceTraits& device) {
  const Variant& variant = family_of(call.kernel).variant_of(member.parameters);
  Prediction best{member.parameters, variant.predicted_us(call, member.parameters, member.costs, device)};
  // A portable kernel joins its slices with one more program, which a short sum does not repay.
  const Family& family = family_of(call.kernel);
  if (family.is_portable(member.parameters) && family.is_in_series(call)) return best;
  Parameters split = member.parameters;
  for (const int slices : variant.splits(call, member.parameters, device)) {
    split["SPLITK"] = slices;
    const double microseconds = variant.predicted_us(call, split, member.costs, device);
    if (microseconds < best.microseconds) best = {split, microseconds};
  }
  return best;
}

std::vector<Prediction> ranked(const Call& call, const std::vector<Member>& members,
                               const DeviceTraits& device) {
  std::vector<Prediction> predictions;
  const Family& family = family_of(call.kernel);
  const std::vector<bool> preferred = family.is_in_series(call)
                                          ? members_for(family.series_of(call), members, device)
                                          : std::vector(members.size(), true);
  for (std::size_t i = 0; i < members.size(); ++i) {
    Prediction prediction = predict(call, members[i], device);
    prediction.member = i;
    if (std::isfinite(prediction.microseconds)) predictions.push_back(std::move(prediction));
  }
  std::ranges::stable_sort(predictions, {}, [&](const Prediction& each) {
    return std::pair(!preferred[each.member], each.microseconds);
  });
  return predictions;
}

}  // namespace ocltune::blas
