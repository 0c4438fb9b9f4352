#include "cli/bench/report.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include "cli/output.hpp"
#include "cli/table.hpp"
#include "results/answers.hpp"

namespace ocltune::cli::bench {
namespace {

// The first implementation at a result's size, which the others are compared with.
const Result& leader_of(const Run& run, const Result& result) {
  return *std::find_if(run.results.begin(), run.results.end(),
                       [&](const Result& other) { return other.problem == result.problem; });
}

std::optional<double> leader_speed(const Run& run, const Result& result) {
  const Result& leader = leader_of(run, result);
  if (&leader == &result || !leader.passed() || !result.passed()) return std::nullopt;
  return result.measurement.time_ms / leader.measurement.time_ms;
}

void print_table(const Run& run) {
  const std::vector<std::string> headings = {
      "size",           "implementation",
      "median",         "spread",
      "samples",        "GFLOP/s",
      "GB/s",           "of ceiling",
      "with transfers", run.results.front().implementation + " runs at"};
  std::vector<std::vector<std::string>> rows;
  for (const Result& result : run.results) {
    std::vector<std::string>& row =
        rows.emplace_back(std::vector{to_string(result.problem), result.implementation});
    if (result.passed()) {
      const auto speed = leader_speed(run, result);
      const auto transfers = result.time_with_transfers_ms;
      row.insert(row.end(),
                 {time_text(result.measurement.time_ms), fmt::format("{:.1f}%", 100 * result.spread()),
                  std::to_string(result.measurement.samples_ms.size()),
                  result.work.flops > 0 ? rate_text(result.gflops()) : "",
                  result.work.bytes > 0 ? rate_text(result.gbytes_per_s()) : "", share_text(result.share),
                  transfers ? time_text(*transfers) : "", speed ? fmt::format("{:.3f}x", *speed) : ""});
    } else {
      row.push_back(to_string(result.measurement.outcome));
    }
    row.resize(headings.size());
  }
  print_used_columns(headings, rows);
}

// Says it again only where it changes from one size to the next.
void print_parameters(const Run& run) {
  std::map<std::string, std::string> last_said;
  for (const Result& result : run.results) {
    if (result.source.empty()) continue;
    std::string text = result.source;
    if (!result.measurement.configuration.empty()) text += ": " + to_string(result.measurement.configuration);
    if (std::exchange(last_said[result.implementation], text) == text) continue;
    print_line(fmt::format("{} at {} uses {}", result.implementation, size_text(result.problem), text));
  }
}

void print_breakdowns(const Run& run) {
  for (const Result& result : run.results) {
    if (result.breakdown.empty()) continue;
    const auto launches = mapped(result.breakdown, [](const KernelTime& launch) {
      return launch.kernel + " " + time_text(launch.time_ms);
    });
    print_line(fmt::format("{} at {}, in one more call: {}", result.implementation, size_text(result.problem),
                           joined(launches, ", ")));
  }
}

Json result_json(const Run& run, const Result& result) {
  const Measurement& measurement = result.measurement;
  const auto if_passed = [&](double number) { return result.passed() ? Json(number) : Json(); };
  Json json = {{"implementation", result.implementation},
               {"device", run.device.identity.name},
               {"kernel", result.kernel},
               {"precision", to_string(result.precision)}};
  json.update(results::problem_json(result.problem));
  json.update({{"verified", result.passed() && !result.by_agreement},
               {"outcome", to_string(measurement.outcome)},
               {"time_ms", if_passed(measurement.time_ms)},
               {"spread", if_passed(result.spread())},
               {"samples_ms", measurement.samples_ms},
               {"gflops", if_passed(result.gflops())},
               {"gbytes_per_s", if_passed(result.gbytes_per_s())}});
  if (result.calls > 0) json["calls"] = result.calls;
  if (result.by_agreement) json["agreed"] = result.passed();
  if (!result.passed()) json["detail"] = measurement.detail;
  if (result.time_with_transfers_ms) json["time_with_transfers_ms"] = *result.time_with_transfers_ms;
  if (result.share) {
    json["ceiling"] = result.share->of_compute ? "compute" : "bandwidth";
    json["share_of_ceiling"] = result.share->fraction;
  }
  if (!result.source.empty()) {
    json["parameters"] = parameters_json(measurement.configuration);
    json["parameters_from"] = result.source;
  }
  for (const KernelTime& launch : result.breakdown)
    json["kernels"].push_back({{"name", launch.kernel}, {"time_ms", launch.time_ms}});
  return json;
}

Json ceilings_json(const Run& run) {
  return {{"device", run.device.identity.name},
          {"precision", to_string(run.results.front().precision)},
          {"gflops", run.ceilings.gflops},
          {"gflops_is_limit", run.ceilings.gflops_is_limit},
          {"gbytes_per_s", run.ceilings.gbytes_per_s}};
}

}  // namespace

std::string rate_text(double rate) {
  return fmt::format("{:.{}f}", rate, rate >= 100 ? 0 : rate >= 10 ? 1 : rate >= 1 ? 2 : 3);
}

std::string share_text(const std::optional<Share>& share) {
  if (!share) return "";
  return fmt::format("{:.0f}% {}", 100 * share->fraction, share->of_compute ? "compute" : "bandwidth");
}

void print_used_columns(const std::vector<std::string>& headings,
                        const std::vector<std::vector<std::string>>& rows) {
  const auto used_cells = [&rows](const std::vector<std::string>& cells) {
    std::vector<std::string> used;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (std::any_of(rows.begin(), rows.end(), [i](const auto& row) { return !row[i].empty(); }))
        used.push_back(cells[i]);
    }
    return used;
  };
  Table table(used_cells(headings));
  for (const std::vector<std::string>& row : rows) table.add(used_cells(row));
  table.print();
}

void print_ceilings(const Run& run) {
  if (run.ceilings.gflops > 0 && run.ceilings.gbytes_per_s > 0) {
    print_line(fmt::format("Measured ceilings: {} GFLOP/s{}, {} GB/s", rate_text(run.ceilings.gflops),
                           run.ceilings.gflops_is_limit ? "" : " without tensor cores",
                           rate_text(run.ceilings.gbytes_per_s)));
  }
}

void print_report(const Run& run) {
  if (run.results.empty()) return;
  print_table(run);
  print_line();
  print_ceilings(run);
  print_parameters(run);
  print_breakdowns(run);
}

Json report_json(const std::vector<Run>& runs) {
  std::vector<Json> results;
  std::vector<Json> ceilings;
  for (const Run& run : runs) {
    for (const Result& result : run.results) results.push_back(result_json(run, result));
    if (!run.results.empty() && run.ceilings.gflops > 0) ceilings.push_back(ceilings_json(run));
  }
  return {{"results", results}, {"ceilings", ceilings}};
}

bool counts_flops(const Run& run) {
  return std::ranges::any_of(run.results,
                             [](const Result& result) { return result.work.flops > 2 * result.work.bytes; });
}

}  // namespace ocltune::cli::bench
