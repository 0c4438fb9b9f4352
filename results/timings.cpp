#include "results/timings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

constexpr std::string_view kPrecisionParameter = "PRECISION";

bool is_speed(const std::string& objective) {
  const std::string name = lower_case(objective);
  return name.ends_with("/s") || name.ends_with("flops");
}

// No file says which way its objective goes. These are Kernel Tuner's defaults, and names like them.
RankBy ranking_of(const std::string& objective, const Hints& hints) {
  if (objective == "time") return RankBy::kTime;
  if (hints.rank_by) return *hints.rank_by;
  const std::string name = lower_case(objective);
  if (is_speed(name) || name.ends_with("/w") || name.ends_with("/j") || name == "fitness")
    return RankBy::kMost;
  if (name.ends_with("energy") || name == "cost" || name == "loss") return RankBy::kLeast;
  throw bad_input(
      fmt::format("objective: the file does not say whether more or less '{:.40}' is better; give --rank-by "
                  "most, least or time",
                  objective));
}

void choose_winner(const ReadContext& context, const Timings& timings, RankBy ranking, db::Series& series) {
  const Measurement* best = nullptr;
  double best_score = 0, least_ms = INFINITY;
  for (std::size_t i = 0; i < series.measurements.size(); ++i) {
    const Measurement& measurement = series.measurements[i];
    if (measurement.outcome != Outcome::kOk || !(measurement.time_ms > 0)) continue;
    least_ms = std::min(least_ms, measurement.time_ms);
    const double score = ranking == RankBy::kMost ? -timings.scores.at(i) : timings.scores.at(i);
    if (!std::isfinite(score) || (best != nullptr && score >= best_score)) continue;
    best = &measurement;
    best_score = score;
  }
  if (best == nullptr) {
    if (!std::isfinite(least_ms)) return;
    throw bad_input(
        fmt::format("objective: no result has a value of '{:.40}'; give --rank-by time", timings.objective));
  }
  if (is_speed(timings.objective) && best->time_ms == least_ms) return;  // Time by another name.
  series.subject.objective = timings.objective;
  series.findings.push_back({db::FindingKind::kWinner, best->configuration, best->time_ms});
  context.note(fmt::format("ranked by the {} {:.40}, not by time",
                           ranking == RankBy::kMost ? "most" : "least", timings.objective));
}

// Empty if the parameter is absent or means something else, such as a number of digits.
std::optional<Precision> own_precision(const Configuration& configuration) {
  const Value* value = configuration.find(kPrecisionParameter);
  if (value == nullptr) return std::nullopt;
  const std::string text = to_string(*value);
  const auto number = whole_number_in(text);
  try {
    return parse_precision(number ? std::to_string(*number) : text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::map<Precision, Timings> by_precision(Timings all, Precision stated) {
  const auto precisions =
      mapped(all.measurements, [](const Measurement& one) { return own_precision(one.configuration); });
  const bool are_alike = std::ranges::count(precisions, precisions.front()) == std::ssize(precisions);
  std::map<Precision, Timings> parts;
  if (contains(precisions, std::nullopt) || (are_alike && stated == Precision::kNone)) {
    parts[stated] = std::move(all);
    return parts;
  }
  for (std::size_t i = 0; i < precisions.size(); ++i) {
    Timings& part = parts[precisions[i].value_or(stated)];
    part.objective = all.objective;
    part.measurements.push_back(std::move(all.measurements[i]));
    if (!all.scores.empty()) part.scores.push_back(all.scores.at(i));
  }
  return parts;
}

// A library's kernel has only whole numbers, and its precision is no parameter.
Configuration for_library_kernel(const Configuration& written) {
  Configuration configuration;
  for (const auto& [name, value] : written) {
    if (name != kPrecisionParameter) configuration.set(name, value);
  }
  use_whole_numbers(configuration);
  return configuration;
}

}  // namespace

void sink_timings(const ReadContext& context, const Subject& subject, Timings timings) {
  if (timings.measurements.empty()) return;
  const RankBy ranking = ranking_of(timings.objective, context.hints);
  for (auto& [precision, part] : by_precision(std::move(timings), subject.precision)) {
    db::Series series{.subject = subject, .measurements = std::move(part.measurements)};
    series.subject.precision = precision;
    if (precision != subject.precision)
      context.note(fmt::format("{} filed under precision {}, as its PRECISION says",
                               counted(std::ssize(series.measurements), "result"), to_string(precision)));
    if (context.catalog.find(subject.library, subject.kernel) != nullptr) {
      for (Measurement& one : series.measurements) one.configuration = for_library_kernel(one.configuration);
    }
    if (ranking != RankBy::kTime) choose_winner(context, part, ranking, series);
    context.sink(series);
  }
}

std::optional<double> milliseconds_per(std::string_view unit) {
  // Kernel Tuner has written "miliseconds".
  static const std::map<std::string, double> known = {
      {"s", 1e3},           {"seconds", 1e3},  {"ms", 1},         {"milliseconds", 1},    {"miliseconds", 1},
      {"us", 1e-3},         {"\u00b5s", 1e-3}, {"\u03bcs", 1e-3}, {"microseconds", 1e-3}, {"ns", 1e-6},
      {"nanoseconds", 1e-6}};
  const auto found = known.find(lower_case(trimmed(unit)));
  return found != known.end() ? std::optional(found->second) : std::nullopt;
}

double read_time_unit(const JsonField& unit) {
  if (const auto scale = milliseconds_per(unit.text())) return *scale;
  throw bad_input(fmt::format("{}: '{:.40}' is not a unit of time", unit.key(), unit.text()));
}

}  // namespace ocltune::results
