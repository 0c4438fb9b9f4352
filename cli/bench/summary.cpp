#include "cli/bench/summary.hpp"

#include <algorithm>
#include <cmath>

#include "tuner_core/records/lists.hpp"

namespace ocltune::cli::bench {

std::vector<std::span<const Result>> by_problem(const Run& run) {
  std::vector<std::span<const Result>> groups;
  for (auto first = run.results.begin(); first != run.results.end();) {
    const auto end = std::find_if(first, run.results.end(),
                                  [&](const Result& result) { return result.problem != first->problem; });
    groups.emplace_back(first, end);
    first = end;
  }
  return groups;
}

std::vector<std::string> peers_of(const Run& run) {
  std::vector<std::string> peers;
  for (const Result& result : run.results) {
    if (result.implementation != run.results.front().implementation) add_once(peers, result.implementation);
  }
  return peers;
}

double Ratios::geometric_mean() const {
  double logarithms = 0;
  for (const Ratio& ratio : worst_first) logarithms += std::log(ratio.value());
  return std::exp(logarithms / static_cast<double>(worst_first.size()));
}

double Ratios::weighted() const {
  double ours_ms = 0;
  double peer_ms = 0;
  for (const auto& [ours, peer] : worst_first) {
    ours_ms += static_cast<double>(ours->calls) * ours->measurement.time_ms;
    peer_ms += static_cast<double>(ours->calls) * peer->measurement.time_ms;
  }
  return peer_ms / ours_ms;
}

Ratios ratios_of(const Run& run, const std::string& peer) {
  Ratios ratios;
  for (const std::span<const Result> results : by_problem(run)) {
    for (const Result& result : results.subspan(1)) {
      if (result.implementation == peer && result.passed() && results.front().passed())
        ratios.worst_first.push_back({results.data(), &result});
    }
  }
  std::ranges::sort(ratios.worst_first, {}, &Ratio::value);
  return ratios;
}

std::vector<Summary> summaries_of(const std::vector<Run>& runs) {
  std::vector<Summary> summaries;
  for (const Run& run : runs) {
    for (const std::string& peer : peers_of(run)) {
      Ratios ratios = ratios_of(run, peer);
      if (ratios.worst_first.empty()) continue;
      auto summary = std::ranges::find_if(summaries, [&](const Summary& each) {
        return each.device->index == run.device.index && each.implementation == peer;
      });
      if (summary == summaries.end()) summary = summaries.insert(summary, {&run.device, peer});
      append(summary->all.worst_first, ratios.worst_first);
      summary->by_run.push_back(std::move(ratios));
    }
  }
  for (Summary& summary : summaries) {
    std::ranges::sort(summary.all.worst_first, {}, &Ratio::value);
    for (const Run& run : runs) {
      if (run.device.index == summary.device->index) summary.left_out += by_problem(run).size();
    }
    summary.left_out -= summary.all.worst_first.size();
  }
  return summaries;
}

}  // namespace ocltune::cli::bench
