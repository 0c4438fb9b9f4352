#include "kernels/custom/agreement/majority.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "kernels/custom/agreement/tally.hpp"
#include "kernels/custom/fingerprint.hpp"
#include "kernels/custom/outputs.hpp"
#include "kernels/custom/recorder.hpp"
#include "kernels/custom/space/rules.hpp"
#include "tuner_core/loop/known_results.hpp"
#include "tuner_core/measure/checks.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/search/strategy.hpp"

namespace ocltune::custom {
namespace {

// Up to this many configurations, the vote goes on until the rest could not change it.
constexpr std::size_t kSmallSpace = 16;
// In a larger space it ends at this lead over all other outputs together. If a third of the space gives one
// wrong output, that output gets such a lead first in under 1% of spaces, and the search then contradicts it.
constexpr std::size_t kSafeLead = 7;
constexpr std::size_t kSampleSize = 48;
constexpr std::size_t kMostRunsWithNoVote = 25;
constexpr std::size_t kMostVoteRuns = 128;

constexpr const char* kAddReference = "add ReferenceArguments or --reference FILE.cl:KERNEL";

// The default, then others at random.
std::vector<Configuration> voting_sample(const Spec& spec, const Device& device) {
  const Space space = space_of(spec, device);
  std::vector<Configuration> sample = {default_configuration(spec, device)};
  const auto strategy = make_strategy("random", space, {});
  if (const auto point = space.locate(sample.front())) strategy->tell({*point});
  while (sample.size() < kSampleSize) {
    const auto point = strategy->ask();
    if (!point) break;
    sample.push_back(space.configuration(*point));
  }
  return sample;
}

// Stored results may be of values that the file no longer lists.
std::vector<Measurement> still_listed(const Target& target, std::vector<Measurement> results) {
  std::erase_if(results, [&](const Measurement& result) {
    return target.info().broken_rule(Precision::kNone, result.configuration).has_value();
  });
  return results;
}

class Vote {
 public:
  Vote(const Spec& spec, const Task& task, Pool& pool, Journal& journal)
      : spec_(spec),
        task_(task),
        pool_(pool),
        journal_(journal),
        recorder_(task, pool),
        sample_(voting_sample(spec, pool.device())) {}

  Majority hold() {
    for (auto next = next_voters(); !next.empty(); next = next_voters()) {
      // Runs past the deciding one are dropped, so that the number of workers does not change the result.
      for (const RecordedRun& run : recorder_.run(next)) {
        if (!is_over() && !tally_.is_settled(run.measurement.configuration)) count(run);
      }
    }
    if (!tally_.has_majority()) {
      if (tally_.votes() == 0) require_working_devices(pool_);
      throw Error(ErrorKind::kWrongResult, why_no_majority());
    }
    return {groups_[tally_.leader()].representative, agreement()};
  }

 private:
  struct Group {
    RecordedRun first;
    // Results are stored under the representative's name, so it is the member that has the most of them.
    Configuration representative;
    std::map<std::size_t, SpotCheck>
        spot_checks;  // For each output. They spare most reads of `first`'s file.
    std::size_t stored = 0;
  };

  std::vector<Configuration> unsettled_sample() const {
    std::vector<Configuration> left = sample_;
    std::erase_if(left, [&](const Configuration& each) { return tally_.is_settled(each); });
    return left;
  }

  // How many more votes for the leader would make its majority safe.
  std::size_t votes_needed() const {
    const std::size_t leading = tally_.leader_votes(), against = tally_.votes() - leading;
    std::size_t wanted = against + kSafeLead;
    if (sample_.size() < kSampleSize) {  // It is the whole space.
      const std::size_t unheard = std::ranges::count_if(
          unsettled_sample(), [&](const Configuration& each) { return !tally_.ungrouped().contains(each); });
      const std::size_t over_half = (tally_.votes() + unheard) / 2 + 1;
      wanted = sample_.size() <= kSmallSpace ? over_half : std::min(wanted, over_half);
    }
    return wanted - std::min(wanted, leading);
  }

  bool is_over() const {
    if (runs_ >= (tally_.votes() == 0 ? kMostRunsWithNoVote : kMostVoteRuns)) return true;
    const std::size_t left = unsettled_sample().size();
    if (tally_.has_majority()) return left == 0 || votes_needed() == 0;
    if (tally_.votes() == 0) return left == 0;
    // Not even all the others joining the leader would give it a majority.
    const std::size_t ungrouped = tally_.ungrouped().size();
    return left + ungrouped == 0 || 2 * (tally_.leader_votes() + ungrouped) + left <= tally_.votes();
  }

  std::vector<Configuration> next_voters() const {
    if (is_over()) return {};
    std::vector<Configuration> next = unsettled_sample();
    if (next.empty()) next.assign(tally_.ungrouped().begin(), tally_.ungrouped().end());
    const std::size_t at_once = std::clamp<std::size_t>(votes_needed(), 1, pool_.workers());
    next.resize(std::min(next.size(), at_once));
    return next;
  }

  void count(const RecordedRun& run) {
    ++runs_;
    const Configuration& voter = run.measurement.configuration;
    if (run.measurement.outcome != Outcome::kOk) {
      tally_.add_failure(run.measurement);
      const bool is_first_blank = run.measurement.detail.starts_with(kNoResult) && !failure_is_blank();
      if (!failure_ || is_first_blank) failure_ = run.measurement;
      return;
    }
    const std::size_t number = group_of(run);
    const std::vector<Measurement> stored = stored_results_under(voter);
    tally_.add_vote(voter, number);
    tally_.add_search(stored, number);
    if (Group& group = groups_[number]; stored.size() > group.stored) {
      group.representative = voter;
      group.stored = stored.size();
    }
  }

  std::size_t group_of(const RecordedRun& run) {
    const Outputs outputs = load_outputs(run.file, spec_);
    for (std::size_t number = 0; number < groups_.size(); ++number) {
      const auto passes = [&](const auto& check) { return check.second(outputs[check.first]); };
      // The first difference is described for a message.
      if (!difference_.empty() && !std::ranges::all_of(groups_[number].spot_checks, passes)) continue;
      const RecordedRun& first = groups_[number].first;
      const auto difference = first_difference(spec_, load_outputs(first.file, spec_), outputs);
      if (!difference) {
        std::filesystem::remove(run.file);
        return number;
      }
      if (!difference_.empty()) continue;
      difference_ = fmt::format("{} differs from {} in {}", to_string(run.measurement.configuration),
                                to_string(first.measurement.configuration), *difference);
    }
    groups_.push_back({run, run.measurement.configuration});
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      const Argument& argument = spec_.arguments[i];
      if (!outputs[i].empty())
        groups_.back().spot_checks[i] =
            spot_check_for(argument.type, argument.vector()->tolerance, outputs[i]);
    }
    return groups_.size() - 1;
  }

  // Of earlier searches that were held to this configuration's output.
  std::vector<Measurement> stored_results_under(const Configuration& representative) const {
    Subject subject = subject_of(task_, pool_.device());
    subject.fingerprint = with_expected_output(subject.fingerprint, spec_, {.expected_from = representative});
    KnownResults known;
    for (const Measurement& measurement : journal_.recall(subject).measurements) known.add(measurement);
    return still_listed(*task_.target, known.current());
  }

  bool failure_is_blank() const { return failure_ && failure_->detail.starts_with(kNoResult); }

  std::string why_no_majority() const {
    const Measurement failure = failure_.value_or(Measurement());
    if (tally_.votes() > 1) {
      return fmt::format(
          "there is no reference, and no majority: at most {} of {} configurations compared give one "
          "output{}; correct the kernel, or {}",
          tally_.leader_votes(), tally_.votes(), difference_.empty() ? "" : " (" + difference_ + ")",
          kAddReference);
    }
    if (!failure_is_blank()) {
      return fmt::format(
          "none of {} ran twice with one result ({}: {}: {}); correct the kernel, or give its parameters a "
          "Default that works",
          counted(static_cast<std::int64_t>(runs_), "configuration"), to_string(failure.configuration),
          to_string(failure.outcome), failure.detail);
    }
    return fmt::format(
        "there is no reference, and {} of {} gave an output that can be checked (with {}, {}); correct the "
        "kernel or the fills of its inputs, or {}",
        tally_.votes() == 0 ? "none" : "only one", counted(static_cast<std::int64_t>(runs_), "configuration"),
        to_string(failure.configuration), failure.detail.substr(kNoResult.size()), kAddReference);
  }

  Agreement agreement() const {
    const auto objection = [tally = tally_, target = task_.target](
                               const std::vector<Measurement>& results) -> std::optional<std::string> {
      Tally all = tally;
      all.add_search(still_listed(*target, results), tally.leader());
      if (all.has_majority()) return std::nullopt;
      return fmt::format(
          "there is no reference, and only {} of {} configurations compared give the output that led the "
          "first sample; run the command again to see if the others agree, or {}",
          all.leader_votes(), all.votes(), kAddReference);
    };
    return {tally_.votes() == 1 ? "there is no reference, and no other configuration ran"
                                : "there is no reference, but most configurations give this output",
            objection};
  }

  const Spec& spec_;
  const Task& task_;
  Pool& pool_;
  Journal& journal_;
  OutputRecorder recorder_;
  const std::vector<Configuration> sample_;
  Tally tally_;
  std::vector<Group> groups_;  // Numbered as in the tally.
  std::size_t runs_ = 0;
  // Examples for a message.
  std::optional<Measurement> failure_;
  std::string difference_;
};

}  // namespace

Majority find_majority(const Spec& spec, const Task& task, Pool& pool, Journal& journal) {
  return Vote(spec, task, pool, journal).hold();
}

}  // namespace ocltune::custom
