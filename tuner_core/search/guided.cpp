// The default strategy. After the donors and a few spread-out points, it fits a model to the run so far and
// asks for the candidate with the most expected improvement for its compile time.
#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "tuner_core/search/arithmetic.hpp"
#include "tuner_core/search/examples.hpp"
#include "tuner_core/search/search_base.hpp"
#include "tuner_core/space/chance.hpp"

namespace ocltune {
namespace {

constexpr std::size_t kOpeningDonors = 6;
constexpr std::size_t kOpeningPoints = 4;
// For this many turns the search makes no detours, and leans on what tends to hold for any kernel.
// That fades by three times as many.
constexpr std::size_t kEarlyTurns = 20;
constexpr int kEarlyChoices = 32, kLateChoices = 4;
// Later donors, and points chosen without the model in case it is wrong, each get one turn in this many.
constexpr std::size_t kRound = 16;
// One turn in this many goes to a neighbour of the best point, whatever the model thinks of other places.
constexpr std::size_t kLocalEvery = 4;
// A model fitted to points that it chose itself is too sure of itself, and more so early on.
constexpr double kDoubt = 1.4, kEarlyDoubt = 3;
// With donors, the early turns stay near them, and the spread-out points come afterwards.
constexpr double kDoubtNearDonors = 0.5, kNarrowingNearDonors = 3.3;
constexpr std::size_t kDonorsToTrust = 2, kLocalEveryNearDonors = 2, kDeferredPoints = 5;

// These bound the time of one choice, whatever the size of the space or the length of the run.
constexpr std::size_t kMostExamples = 160;
constexpr std::size_t kMostInFlight = 32;
constexpr std::size_t kPoolSize = 256;
constexpr int kFreshSamples = 32;
constexpr int kMoves = 96;
constexpr int kClimbs = 2;
constexpr Effort kEffortPerSource = 6000;

// E[max(0, z + X)] for a logistic X close to the standard normal, in a form that needs no logarithm.
double expected_excess(double z) {
  const double odds = portable_exp(-1.7 * std::abs(z));
  return std::max(z, 0.0) + odds / (1.7 + 0.8 * odds);
}

struct Choice {
  std::optional<Point> point;
  double worth = -1;
};

class Guided : public SearchBase {
 public:
  Guided(const Space& space, const StrategySetup& setup)
      : SearchBase(space, setup), model_(features_of(space, sampler_.scales())) {}

 private:
  std::optional<Point> propose() override {
    std::optional<Point> point = choose();
    ++turn_;
    if (point) {
      if (in_flight_.size() == kMostInFlight) in_flight_.erase(in_flight_.begin());
      in_flight_.push_back(*point);
    }
    return point;
  }

  void learn(const Observation& observation) override {
    std::erase(in_flight_, observation.point);
    examples_.add(observation);
  }

  std::optional<Point> choose() {
    if (turn_ < kOpeningDonors || turn_ % kRound == kRound / 2) {
      auto donor = new_donor();
      if (donor && ++donors_tried_ == kDonorsToTrust) {
        model_.narrow(kNarrowingNearDonors);
        is_narrowed_ = true;
      }
      if (donor) return donor;
    }
    if (is_warm() && is_early()) {
      if (auto flipped = flip_switch()) return flipped;
    } else if (std::exchange(is_narrowed_, false)) {
      model_.narrow(1 / kNarrowingNearDonors);
    }
    const bool opening = is_warm() ? !is_early() && progress() < kEarlyTurns + kDeferredPoints
                                   : examples_.size() + in_flight_.size() < kOpeningPoints;
    if (opening || examples_.successes() == 0 || (!is_early() && turn_ % kRound == kRound - 1))
      return explore();
    // Too little has come back for a model, so turns alternate between the best so far and the unknown.
    if (examples_.size() < kOpeningPoints / 2)
      return turn_ % 2 == 0 ? new_move(examples_.ranked(0)) : explore();
    return follow_model();
  }

  bool is_warm() const { return donors_tried_ >= kDonorsToTrust; }
  bool is_early() const { return progress() < kEarlyTurns; }
  std::size_t progress() const { return std::max(turn_, examples_.size()); }
  double early_weight() const {
    return std::clamp(1.5 - static_cast<double>(progress()) / (2 * kEarlyTurns), 0.0, 1.0);
  }
  // The part of a score that is expected before any measurement. The model learns the rest.
  double prior_score(const Point& point) const {
    return early_weight() > 0 ? early_weight() * roundness(space_, point) : 0;
  }

  // The best point with one two-valued parameter changed, each once. Donors that agree on such a switch leave
  // the model nothing to learn of it, though it may choose a path through memory that suits this device
  // alone.
  std::optional<Point> flip_switch() {
    if (examples_.successes() == 0) return std::nullopt;
    for (std::size_t i = 0; i < space_.parameters().size(); ++i) {
      if (space_.parameters()[i].values.size() != 2 || flipped_.contains(i)) continue;
      Point point = examples_.ranked(0);
      point[i] = 1 - point[i];
      if (!is_new(point) || !space_.contains(point)) continue;
      flipped_.insert(i);
      return point;
    }
    return std::nullopt;
  }

  // The roundest of a few samples.
  std::optional<Point> explore() {
    Choice choice;
    for (int i = 0; i < (is_early() ? kEarlyChoices : kLateChoices); ++i) {
      auto point = new_sample();
      if (!point) break;
      const double worth = roundness(space_, *point);
      if (worth > choice.worth) choice = {std::move(point), worth};
    }
    return choice.point;
  }

  std::optional<Point> follow_model() {
    std::vector<Example> examples = examples_.select(kMostExamples);
    best_score_ = examples.front().score;
    for (Example& example : examples) example.score -= prior_score(*example.point);
    model_.fit(examples, in_flight_);
    if (adapted_at_ != examples_.size()) model_.adapt();
    adapted_at_ = examples_.size();

    Choice choice;
    consider(sampler_.neighbours(examples_.ranked(0)), choice);
    const bool is_local =
        is_early() ? is_warm() && turn_ % kLocalEveryNearDonors == 0 : turn_ % kLocalEvery == 0;
    if (is_local && choice.point) return choice.point;
    consider(moves_from_leaders(), choice);
    refresh_pool();
    consider(pool_, choice);
    for (int climb = 0; climb < kClimbs && choice.point; ++climb) {
      if (!consider(sampler_.neighbours(*choice.point), choice)) break;
    }
    return choice.point;
  }

  // True if one of the points is new and beats the choice.
  bool consider(std::vector<Point> points, Choice& choice) const {
    std::erase_if(points, [&](const Point& point) { return !is_new(point); });
    const std::vector<Prediction> predictions = model_.predict(points);
    const double before = choice.worth;
    const double doubt =
        is_warm() && is_early() ? kDoubtNearDonors : kDoubt + early_weight() * (kEarlyDoubt - kDoubt);
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double score = predictions[i].score + prior_score(points[i]),
                   deviation = doubt * predictions[i].deviation;
      const double slowness = 1 + std::max(predictions[i].cost, 0.0);
      const double worth = deviation * expected_excess((score - best_score_) / deviation) / slowness;
      if (worth > choice.worth) choice = {std::move(points[i]), worth};
    }
    return choice.worth > before;
  }

  // Changes of up to three parameters to the fastest points, the faster the more often.
  std::vector<Point> moves_from_leaders() {
    constexpr std::size_t kLeaders = 12;
    const Effort limit = sampler_.effort() + kEffortPerSource;
    std::vector<Point> points;
    for (int i = 0; i < kMoves && sampler_.effort() < limit; ++i) {
      const std::size_t among = 1 + draw_below(random_, std::min(kLeaders, examples_.successes()));
      auto point = sampler_.move(examples_.ranked(draw_below(random_, among)), 1 + i % 3);
      if (point) points.push_back(std::move(*point));
    }
    return points;
  }

  // Samples can be dear, so they are kept from one choice to the next and replaced a few at a time.
  void refresh_pool() {
    const Effort limit = sampler_.effort() + kEffortPerSource;
    for (int i = 0; i < kFreshSamples && sampler_.effort() < limit; ++i) {
      auto point = sampler_.sample(kEffortPerSource);
      if (!point) break;
      if (pool_.size() == kPoolSize) draw_from(random_, pool_);
      pool_.push_back(std::move(*point));
    }
  }

  Examples examples_;
  Surrogate model_;
  std::vector<Point> in_flight_;
  std::vector<Point> pool_;
  std::size_t turn_ = 0, donors_tried_ = 0;
  std::set<std::size_t> flipped_;
  bool is_narrowed_ = false;
  std::size_t adapted_at_ = 0;
  double best_score_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> make_guided(const Space& space, const StrategySetup& setup) {
  return std::make_unique<Guided>(space, setup);
}

}  // namespace ocltune
