#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "cli/json_output.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "results/formats/recording_csv.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::cli {
namespace {

Configuration winner_of(const std::string& file, const Space& space) {
  const Recording prior = results::read_recording(file);
  if (prior.optimum() == nullptr) throw bad_input(file + ": every row is a failure; leave this --prior out");
  Configuration winner = prior.space().configuration(prior.optimum()->point);
  if (std::none_of(space.parameters().begin(), space.parameters().end(),
                   [&](const Parameter& parameter) { return winner.find(parameter.name) != nullptr; })) {
    throw bad_input(file + ": it shares no parameter with the space; give a --prior of the same kernel");
  }
  return winner;
}

std::optional<double> time_of(const Observation* row) { return row != nullptr ? row->time_ms : std::nullopt; }

void print_summary(const Recording& recording, const std::vector<std::size_t>& rows,
                   const Observation& best) {
  const double best_ms = best.time_ms.value_or(0), optimum_ms = recording.optimum()->time_ms.value_or(0);
  const auto found = std::find(rows.begin(), rows.end(), &best - recording.rows().data());
  print_line("  Best       " + to_string(recording.space().configuration(best.point)));
  print_line(
      fmt::format("  Time       {}, found at evaluation {}", time_text(best_ms), found - rows.begin() + 1));
  print_line(
      fmt::format("  Optimum    {}, so {:.3f} of its speed", time_text(optimum_ms), optimum_ms / best_ms));
}

int run_replay(const Arguments& arguments) {
  const std::string strategy =
      one_of(arguments.get("--strategy").value_or(strategy_names().front()), strategy_names(), "strategy");
  const auto max_evaluations = integer_option(arguments, "--max-evals", 1);
  StrategySetup setup{static_cast<std::uint64_t>(integer_option(arguments, "--seed", 0).value_or(0))};
  const Recording recording = results::read_recording(arguments.get("SPACE").value_or(""));
  for (const std::string& prior : arguments.all("--prior"))
    setup.donors.push_back(winner_of(prior, recording.space()));

  const std::vector<std::size_t> rows = recording.replay(strategy, setup, max_evaluations);
  const Observation* best = recording.fastest_of(rows);
  if (wants_json(arguments)) {
    answer_with({{"strategy", strategy},
                 {"seed", setup.seed},
                 {"best_time_ms", number_or_null(time_of(best))},
                 {"best_parameters",
                  best != nullptr ? parameters_json(recording.space().configuration(best->point)) : Json()},
                 {"optimum_ms", number_or_null(time_of(recording.optimum()))},
                 {"rows", rows}});
  } else {
    print_line(fmt::format("Replayed {} of {} rows with the {} strategy", rows.size(),
                           recording.rows().size(), strategy));
    if (best != nullptr) print_summary(recording, rows, *best);
  }
  if (best == nullptr)
    throw Error(ErrorKind::kWrongResult, "every evaluated row is a failure; raise --max-evals");
  return 0;
}

}  // namespace

Command replay_command() {
  return {"replay",
          "Run a strategy on a recorded space, with no device",
          "ocltune replay gemm.csv.gz --max-evals 50 --seed 1 --prior other_device.csv",
          {{.name = "SPACE",
            .help = "A CSV file, gzipped or not: a column for each parameter, then time_ms",
            .required = true},
           {.name = "--max-evals", .value_name = "N", .help = "How many rows to evaluate", .required = true},
           {.name = "--strategy",
            .value_name = "NAME",
            .help = "One of " + joined(strategy_names(), ", ") + "; the first by default",
            .choices = strategy_names()},
           {"--seed", "N", "The strategy's random seed; 0 by default"},
           {.name = "--prior",
            .value_name = "SPACE",
            .help = "Another device's recording, whose fastest row seeds the search; nearest first",
            .repeatable = true}},
          run_replay};
}

}  // namespace ocltune::cli
