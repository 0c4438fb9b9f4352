#include "kernels/blas/selection/chooser.hpp"

#include "kernels/blas/families/starting_points.hpp"
#include "kernels/blas/selection/cost_model.hpp"
#include "kernels/blas/selection/row_match.hpp"

namespace ocltune::blas {

Choice choose(const Call& call, const DeviceTraits& device, const TableRows& given,
              const Objection& objection) {
  std::string passed_over;
  const auto accepts = [&](Choice& choice) {
    auto reason = why_unusable(call, choice.parameters, device);
    if (!reason && is_known_to_fail(call, choice.parameters, device, given))
      reason = "it has failed a check on this device";
    if (!reason && objection) reason = objection(choice);
    if (reason) {
      passed_over += "; " + choice.source + " failed: " + *reason;
    } else {
      choice.source += passed_over;
    }
    return !reason;
  };

  if (auto row = best_row(call, device, given); row && accepts(*row)) return *row;
  for (Prediction& prediction : ranked(call, default_members(call, device), device)) {
    if (Choice choice{std::move(prediction.parameters), "the cost model"}; accepts(choice)) return choice;
  }
  const char* source = "the portable default";
  for (Parameters& point : starting_points(call, device)) {
    if (!family_of(call.kernel).is_portable(point)) continue;
    if (Choice choice{std::move(point), source}; accepts(choice)) return choice;
    source = "another portable default";
  }
  for (const int work_group_size : {16, 1}) {
    Choice choice{safe_parameters(call.kernel, work_group_size), "the smallest portable parameters"};
    if (accepts(choice)) return choice;
  }
  throw Error(kSelfTestFailed, name_of(call.kernel) + " does not work on " + device.name + passed_over);
}

}  // namespace ocltune::blas
