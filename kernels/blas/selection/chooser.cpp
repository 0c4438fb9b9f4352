#include "kernels/blas/selection/chooser.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/blas/families/starting_points.hpp"
#include "kernels/blas/selection/cost_model.hpp"
#include "kernels/blas/selection/row_match.hpp"

namespace ocltune::blas {
namespace {

// The model's errors would otherwise decide between a row and a member that are about as fast.
constexpr double kSameSpeed = 1.02, kClearlyFaster = 0.9;
// As a product over the dimensions. Further away, the errors at the two shapes no longer cancel.
constexpr double kFarthestWeighed = 2;

std::string microseconds_text(double microseconds) {
  return std::to_string(std::llround(microseconds)) + " us";
}

std::vector<Member> members_of(const std::vector<RowMatch>& set) {
  std::vector<Member> members;
  members.reserve(set.size());
  for (const RowMatch& match : set)
    members.push_back({match.row->parameters, match.row->costs.value_or(Costs{})});
  return members;
}

class Chooser {
 public:
  Chooser(const Call& call, const DeviceTraits& device, const TableRows& given, const Objection& objection)
      : call_(call),
        family_(family_of(call.kernel)),
        device_(device),
        given_(given),
        objection_(objection),
        fitted_(matching_set(call, device, given)),
        members_(fitted_.empty() ? default_members(call, device) : members_of(fitted_)),
        ranking_(ranked(call, members_, device)) {}

  Choice choose() {
    if (auto choice = from_rows()) return *choice;
    if (auto choice = from_set(ranking_, fitted_)) return *choice;
    if (!fitted_.empty()) {
      if (auto choice = from_set(ranked(call_, default_members(call_, device_), device_), {})) return *choice;
    }
    if (auto choice = from_vendors_code()) return *choice;
    const char* source = "the portable default";
    for (Parameters& point : starting_points(call_, device_)) {
      if (!family_.is_portable(point)) continue;
      if (auto choice = accepted({std::move(point), source, false, true})) return *choice;
      source = "another portable default";
    }
    for (const int work_group_size : {16, 1}) {
      if (auto choice =
              accepted({safe_parameters(call_.kernel, work_group_size), "the smallest portable parameters"}))
        return *choice;
    }
    throw Error(kSelfTestFailed, name_of(call_.kernel) + " does not work on " + device_.name + passed_over_);
  }

 private:
  std::optional<Choice> accepted(Choice choice) {
    auto reason = why_unusable(call_, choice.parameters, device_);
    if (!reason && is_known_to_fail(call_, choice.parameters, device_, given_))
      reason = "it has failed a check on this device";
    if (!reason && objection_) reason = objection_(choice);
    if (reason) {
      passed_over_ += "; " + choice.source + " failed: " + *reason;
      return std::nullopt;
    }
    choice.source += passed_over_;
    return choice;
  }

  // A family with no cost model runs a vendor's code if that is its best guess.
  std::optional<Choice> from_vendors_code() {
    if (!ranking_.empty()) return std::nullopt;
    for (Parameters& guess : family_.guesses(call_, device_)) {
      if (why_unusable(call_, guess, device_)) continue;
      if (family_.is_portable(guess)) break;
      if (family_.variant_of(guess).is_safe_unmeasured(call_.precision, device_))
        return accepted({std::move(guess), "the default for this architecture"});
    }
    return std::nullopt;
  }

  // Only the best row that offers anything is tried, since each try may cost a build.
  std::optional<Choice> from_rows() {
    std::vector<RowMatch> matches = matching_rows(call_, device_, given_);
    if (!ranking_.empty()) {
      // Weighing a row takes two rankings of the set, and a tuned workload has hundreds of rows.
      constexpr std::size_t kMostWeighed = 4;
      std::stable_partition(matches.begin(), matches.end(), rules_this_shape);
      matches.resize(std::min(matches.size(), kMostWeighed));
    }
    for (const RowMatch& match : matches) {
      if (is_known_to_fail(call_, match.row->parameters, device_, given_)) continue;
      if (auto parameters = offer_of(match))
        return accepted({std::move(*parameters), describe(match, call_), is_verified(match, call_, device_)});
    }
    return std::nullopt;
  }

  static bool rules_this_shape(const RowMatch& match) {
    return match.is_exact() && match.level <= kArchitectureRow;
  }

  std::optional<Parameters> offer_of(const RowMatch& match) const {
    const Parameters& parameters = match.row->parameters;
    if (rules_this_shape(match)) return parameters;
    if (!ranking_.empty()) return if_the_model_favours(match);
    // A row from elsewhere, or for a far shape, may be a CPU's code for a GPU or a huge tile for a tiny job.
    const bool needs_no_test = match.level == kDeviceRow && !match.is_far;
    return needs_no_test || family_.is_in_space(call_, parameters, device_) ? std::optional(parameters)
                                                                            : std::nullopt;
  }

  // A winner was measured to be as fast as the set at its own shape. It serves another shape if the model
  // says that it compares no worse there. Of any other row nothing is known, so it must also be predicted
  // faster.
  std::optional<Parameters> if_the_model_favours(const RowMatch& match) const {
    // Default costs are on another scale than fitted ones, so only their ratios can be compared.
    if (match.distance > kFarthestWeighed || (!match.is_own_winner() && !fitted_.empty()))
      return std::nullopt;
    // A faster kernel gains nothing in a call that is bound by its launch.
    if (ranking_.front().microseconds <= members_.at(ranking_.front().member).costs.floor)
      return std::nullopt;
    const TableRow& row = *match.row;
    const Variant& variant = family_.variant_of(row.parameters);
    const Costs costs = variant.default_costs(call_.precision, row.parameters, device_);
    // With the split that it was measured with: the model's choice of another loses more often than it gains.
    const auto row_us = [&](const Call& call) {
      return variant.predicted_us(call, row.parameters, costs, device_);
    };
    const Call tuned = row.packed_call();
    const std::vector<Prediction> set_there = ranked(tuned, members_, device_);
    if (set_there.empty() || !variant.suits(call_, device_)) return std::nullopt;
    // The errors of the two predictions for the set cancel only if both are of one member.
    if (set_there.front().member != ranking_.front().member) return std::nullopt;
    const double ratio = row_us(call_) / ranking_.front().microseconds;
    const double ratio_there = row_us(tuned) / set_there.front().microseconds;
    if (!std::isfinite(ratio_there) || !(ratio <= kSameSpeed * ratio_there)) return std::nullopt;
    if (!match.is_own_winner() && ratio > kClearlyFaster) return std::nullopt;
    return row.parameters;
  }

  // `rows` are those of a fitted set, and empty for the default set.
  std::optional<Choice> from_set(const std::vector<Prediction>& ranking, const std::vector<RowMatch>& rows) {
    for (const Prediction& prediction : ranking) {
      const RowMatch* row = rows.empty() ? nullptr : &rows.at(prediction.member);
      const std::string source = (row != nullptr ? describe(*row, call_) : "the default set") +
                                 ", by its predicted time of " + microseconds_text(prediction.microseconds);
      if (auto choice = accepted({prediction.parameters, source,
                                  row != nullptr && is_verified(*row, call_, device_), row == nullptr}))
        return choice;
    }
    return std::nullopt;
  }

  const Call& call_;
  const Family& family_;
  const DeviceTraits& device_;
  const TableRows& given_;
  const Objection& objection_;
  std::vector<RowMatch> fitted_;
  std::vector<Member> members_;      // Of the fitted set, or else of the default one.
  std::vector<Prediction> ranking_;  // Empty if the family has no cost model for this device.
  std::string passed_over_;
};

}  // namespace

Choice choose(const Call& call, const DeviceTraits& device, const TableRows& given,
              const Objection& objection) {
  return Chooser(call, device, given, objection).choose();
}

}  // namespace ocltune::blas
