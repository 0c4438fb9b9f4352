#include "tuner_core/loop/replay.hpp"

#include <numeric>
#include <utility>

#include "tuner_core/loop/search.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune {
namespace {

class Playback : public Evaluator {
 public:
  explicit Playback(std::function<Measurement(const Configuration&)> look_up)
      : look_up_(std::move(look_up)) {}

  bool has_room() const override { return !finished_; }
  void start(const Configuration& configuration) override { finished_ = look_up_(configuration); }
  std::optional<Measurement> collect() override { return std::exchange(finished_, std::nullopt); }

 private:
  std::function<Measurement(const Configuration&)> look_up_;
  std::optional<Measurement> finished_;
};

}  // namespace

Recording::Recording(std::vector<Parameter> parameters, std::vector<Observation> rows)
    : rows_(std::move(rows)),
      space_(Space::of_points(std::move(parameters), mapped(rows_, &Observation::point))) {
  for (std::size_t row = 0; row < rows_.size(); ++row) row_of_.emplace(rows_[row].point, row);
}

const Observation* Recording::optimum() const {
  std::vector<std::size_t> all(rows_.size());
  std::iota(all.begin(), all.end(), 0);
  return fastest_of(all);
}

const Observation* Recording::fastest_of(const std::vector<std::size_t>& rows) const {
  const Observation* fastest = nullptr;
  for (const std::size_t row : rows) {
    if (rows_[row].time_ms && (fastest == nullptr || rows_[row].time_ms < fastest->time_ms))
      fastest = &rows_[row];
  }
  return fastest;
}

std::vector<std::size_t> Recording::replay(std::string_view strategy, const StrategySetup& setup,
                                           std::optional<std::int64_t> max_evaluations) const {
  std::vector<std::size_t> evaluated;
  Playback playback([&](const Configuration& configuration) {
    evaluated.push_back(row_of_.at(space_.locate(configuration).value_or(Point())));
    const Observation& row = rows_[evaluated.back()];
    return Measurement{.configuration = configuration,
                       .outcome = row.time_ms ? Outcome::kOk : Outcome::kLaunchFailed,
                       .time_ms = row.time_ms.value_or(0),
                       .compile_ms = row.compile_ms};
  });
  run_search(space_, *make_strategy(strategy, space_, setup), playback, {.max_evaluations = max_evaluations});
  return evaluated;
}

}  // namespace ocltune
