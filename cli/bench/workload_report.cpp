#include "cli/bench/workload_report.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "cli/output.hpp"
#include "results/answers.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::cli::bench {
namespace {

std::span<const Ratio> worst_shapes(const Ratios& ratios) {
  constexpr std::size_t kListed = 5;
  return std::span(ratios.worst_first).first(std::min(kListed, ratios.worst_first.size()));
}

std::string ratio_text(double ratio) { return fmt::format("{:.3f}x", ratio); }

std::string time_or_failure(const Result& result) {
  return result.passed() ? time_text(result.measurement.time_ms) : to_string(result.measurement.outcome);
}

std::string transfers_text(const Result& result) {
  return result.passed() && result.time_with_transfers_ms ? time_text(*result.time_with_transfers_ms) : "";
}

std::string kernel_and_precision(const Result& result) {
  return result.kernel + " " + to_string(result.precision);
}

std::string ratios_text(const Ratios& ratios) {
  return fmt::format("geometric mean {}, worst {}, weighted by calls and time {}",
                     ratio_text(ratios.geometric_mean()), ratio_text(ratios.worst()),
                     ratio_text(ratios.weighted()));
}

Json ratios_json(const Ratios& ratios) {
  return {{"shapes", ratios.worst_first.size()},
          {"geometric_mean", ratios.geometric_mean()},
          {"worst", ratios.worst()},
          {"weighted", ratios.weighted()}};
}

Json routine_json(const Ratio& ratio) {
  return {{"kernel", ratio.ours->kernel}, {"precision", to_string(ratio.ours->precision)}};
}

}  // namespace

void print_workload_rows(const Run& run) {
  const std::vector<std::string> peers = peers_of(run);
  std::vector<std::string> headings = {
      "size", "calls", run.results.front().implementation, "GFLOP/s", "GB/s", "of ceiling", "with transfers"};
  for (const std::string& peer : peers) append(headings, {peer, "with transfers", "ratio"});
  std::vector<std::vector<std::string>> rows;
  for (const std::span<const Result> results : by_problem(run)) {
    const Result& ours = results.front();
    std::vector<std::string> row = {to_string(ours.problem),
                                    std::to_string(ours.calls),
                                    time_or_failure(ours),
                                    ours.passed() && ours.work.flops > 0 ? rate_text(ours.gflops()) : "",
                                    ours.passed() ? rate_text(ours.gbytes_per_s()) : "",
                                    share_text(ours.share),
                                    transfers_text(ours)};
    for (const std::string& name : peers) {
      const auto peer = std::ranges::find(results, name, &Result::implementation);
      if (peer == results.end()) {
        row.resize(row.size() + 3);
        continue;
      }
      append(row, {time_or_failure(*peer), transfers_text(*peer),
                   ours.passed() && peer->passed() ? ratio_text(Ratio{&ours, &*peer}.value()) : ""});
    }
    rows.push_back(std::move(row));
  }
  print_used_columns(headings, rows);
  print_ceilings(run);
}

void print_summaries(const std::vector<Summary>& summaries) {
  for (const Summary& summary : summaries) {
    const std::vector<Ratio>& all = summary.all.worst_first;
    print_line();
    print_line(fmt::format("{}'s speed as a multiple of {}'s, over {} on {}",
                           all.front().ours->implementation, summary.implementation,
                           counted(std::ssize(all), "shape"), summary.device->identity.name));
    print_line("  " + ratios_text(summary.all));
    if (summary.left_out > 0) {
      print_line(fmt::format("  not counted: {} that one of them failed or could not run",
                             counted(static_cast<std::int64_t>(summary.left_out), "shape")));
    }
    const bool is_mixed = summary.by_run.size() > 1;
    for (const Ratios& ratios : summary.by_run) {
      if (!is_mixed) break;
      print_line(fmt::format("  {}: {}", kernel_and_precision(*ratios.worst_first.front().ours),
                             ratios_text(ratios)));
    }
    print_line("  worst shapes:");
    for (const Ratio& ratio : worst_shapes(summary.all)) {
      print_line(fmt::format("    {}  {}{}", ratio_text(ratio.value()),
                             is_mixed ? kernel_and_precision(*ratio.ours) + ", " : "",
                             to_string(ratio.ours->problem)));
    }
  }
}

Json summaries_json(const std::vector<Summary>& summaries) {
  Json list = Json::array();
  for (const Summary& summary : summaries) {
    Json json = {{"implementation", summary.implementation}, {"device", summary.device->identity.name}};
    json.update(ratios_json(summary.all));
    json["left_out"] = summary.left_out;
    for (const Ratio& ratio : worst_shapes(summary.all)) {
      Json& shape = json["worst_shapes"].emplace_back(routine_json(ratio));
      shape.update(results::problem_json(ratio.ours->problem));
      shape["ratio"] = ratio.value();
    }
    for (const Ratios& ratios : summary.by_run)
      json["by_kernel"].emplace_back(routine_json(ratios.worst_first.front())).update(ratios_json(ratios));
    list.push_back(std::move(json));
  }
  return list;
}

}  // namespace ocltune::cli::bench
