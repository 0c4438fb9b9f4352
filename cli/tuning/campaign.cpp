#include "cli/tuning/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "cli/tuning/progress.hpp"
#include "kernels/custom/custom.hpp"
#include "tuner_core/loop/schedule.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/platform/interrupt.hpp"

namespace ocltune::cli {
namespace {

// Teams that work at the same time.
using Phase = std::vector<const Team*>;

std::vector<Phase> phases_of(const std::vector<Team>& teams) {
  std::vector<Phase> phases(1);
  for (const Team& team : teams) {
    if (team.cards.front().is_cpu()) {
      phases.push_back({&team});
    } else {
      phases.front().push_back(&team);
    }
  }
  std::erase(phases, Phase{});
  return phases;
}

void run_team(const Campaign& campaign, const Team& team, const std::string& label, Journal& journal,
              TuneReport& report) {
  const Schedule schedule(team.tasks, campaign.budget, campaign.survey);
  Pool pool(team.cards, 0, campaign.limits);
  bool has_worked = false;
  for (std::size_t index = 0; index < schedule.tasks().size(); ++index) {
    const Task task =
        custom::with_anchor(campaign.brought_up_to_date(schedule.tasks()[index], pool.device()), pool);
    Allowance allowance = schedule.allowance(index, seconds_now() - campaign.started_at);
    if (campaign.unlimited) allowance = {{.evaluations = campaign.budget.evaluations}};
    report.begin(task, team.cards, allowance.budget);
    try {
      std::optional<ProgressLine> line(label);
      const TuningResult result =
          tune(pool, journal, task, campaign.options, allowance, [&](const Progress& progress) {
            has_worked = has_worked || progress.evaluated > 0;
            line->update(progress);
          });
      line.reset();
      report.add(task, result);
      if (result.interrupted) return;
    } catch (const Error& error) {
      // Another device takes over only from one that never started.
      if (error.kind() == ErrorKind::kNoDevice && has_worked) throw Error(error.kind(), error.what());
      if (error.kind() == ErrorKind::kNoDevice || error.kind() == ErrorKind::kInterrupted || !campaign.survey)
        throw;
      report.add_error(task, pool.device(), error);
    }
  }
}

// Returns what ended the first team that did not finish.
std::exception_ptr run_phase(Campaign campaign, const Phase& phase, Journal& journal, TuneReport& report) {
  int cards = 0;
  for (const Team* team : phase) cards += static_cast<int>(team->cards.size());
  campaign.options.workers_per_card = std::max(1, campaign.jobs / cards);
  std::vector<std::future<void>> running;
  for (const Team* team : phase) {
    const std::string label = phase.size() > 1 ? fmt::format("device {}: ", team->cards.front().index) : "";
    running.push_back(std::async(std::launch::async,
                                 [&, team, label] { run_team(campaign, *team, label, journal, report); }));
  }
  std::exception_ptr first_error;
  for (std::future<void>& team : running) {
    try {
      team.get();
    } catch (const Error&) {
      if (!first_error) first_error = std::current_exception();
    }
  }
  return first_error;
}

}  // namespace

std::vector<Team> form_teams(const std::vector<Device>& devices) {
  std::vector<Team> teams;
  for (const Device& device : devices) {
    const auto team = std::find_if(teams.begin(), teams.end(), [&](const Team& each) {
      const Device& first = each.cards.front();
      return !device.is_cpu() && first.identity == device.identity && first.driver == device.driver &&
             first.limits.compute_units == device.limits.compute_units;
    });
    if (team == teams.end()) {
      teams.push_back({{device}});
    } else {
      team->cards.push_back(device);
    }
  }
  return teams;
}

void run_campaign(const Campaign& campaign, const std::vector<Team>& teams, Journal& journal,
                  TuneReport& report) {
  const std::vector<Phase> phases = phases_of(teams);
  std::exception_ptr first_error;
  for (std::size_t index = 0; index < phases.size(); ++index) {
    Campaign part = campaign;
    if (index > 0) part.started_at = seconds_now();
    if (campaign.budget.seconds) {
      const double left = *campaign.budget.seconds - (part.started_at - campaign.started_at);
      part.budget.seconds = std::max(0.0, left) / static_cast<double>(phases.size() - index);
    }
    const std::exception_ptr error = run_phase(part, phases[index], journal, report);
    throw_if_interrupted();
    if (!first_error) first_error = error;
  }
  if (first_error) std::rethrow_exception(first_error);
}

}  // namespace ocltune::cli
