#include "kernels/blas/selection/cost_model.hpp"

#include <algorithm>
#include <cmath>

namespace ocltune::blas {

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
  for (std::size_t i = 0; i < members.size(); ++i) {
    Prediction prediction = predict(call, members[i], device);
    prediction.member = i;
    if (std::isfinite(prediction.microseconds)) predictions.push_back(std::move(prediction));
  }
  std::stable_sort(predictions.begin(), predictions.end(),
                   [](const Prediction& a, const Prediction& b) { return a.microseconds < b.microseconds; });
  return predictions;
}

}  // namespace ocltune::blas
