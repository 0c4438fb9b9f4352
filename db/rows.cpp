#include "db/rows.hpp"

#include <algorithm>
#include <map>

#include "db/look_up.hpp"
#include "db/ranking.hpp"
#include "db/validation.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::db {
namespace {

// A winner, with how the other configurations compared with it.
struct RankedWinner {
  const DeviceWinner* winner;
  Slowdowns slowdowns;

  const Row& row() const { return winner->row; }
};
using RankedWinners = std::vector<const RankedWinner*>;

// All that fallbacks for one kernel and precision are chosen from.
struct FallbackInputs {
  const KernelInfo* kernel;  // Null for a user's kernel.
  std::string source;
  Ranking ranking;
  std::vector<RankedWinner> winners;
  std::multimap<Configuration, DeviceIdentity> failures;
};

bool admits(const Filter& filter, const std::string& library, const std::string& kernel,
            Precision precision) {
  return filter.library.value_or(library) == library && filter.kernel.value_or(kernel) == kernel &&
         filter.precision.value_or(precision) == precision;
}

void sort_rows(std::vector<Row>& rows) {
  const auto key = [](const Row& row) {
    return std::tuple_cat(
        std::tuple(row.status == RowStatus::kFailed),
        std::tie(row.library, row.kernel, row.precision, row.needs_source, row.source, row.level, row.device,
                 row.objective, row.problem, row.configuration, row.driver, row.fingerprint));
  };
  std::sort(rows.begin(), rows.end(),
            [&](const Row& left, const Row& right) { return key(left) < key(right); });
}

std::vector<KernelKey> kernels_in(Database& database, const Filter& filter) {
  if (filter.library && filter.kernel && filter.precision)
    return {{*filter.library, *filter.kernel, *filter.precision}};
  std::vector<KernelKey> keys;
  for (const auto& [key, version] : kernel_versions(database)) {
    if (admits(filter, std::get<0>(key), std::get<1>(key), std::get<2>(key))) keys.push_back(key);
  }
  return keys;
}

// One kernel and precision at a time, which bounds the memory.
void for_each_kernel(Database& database, const Filter& filter, const RowOptions& options,
                     const std::function<void(const KernelWinners&, FallbackInputs&)>& visit) {
  database.read([&] {
    for (const auto& [library, name, precision] : kernels_in(database, filter)) {
      const KernelInfo* kernel = database.catalog().find(library, name);
      for (const KernelWinners& found :
           find_winners(database, {library, name, precision, filter.device, filter.source}, options)) {
        FallbackInputs inputs{kernel, found.source, Ranking(database, kernel)};
        for (const DeviceWinner& winner : found.winners)
          inputs.winners.push_back({&winner, inputs.ranking.slowdowns_of(winner)});
        for (const Row& failure : found.failures)
          inputs.failures.emplace(failure.configuration, failure.device);
        visit(found, inputs);
      }
    }
  });
}

std::vector<const Slowdowns*> slowdowns_in(const RankedWinners& winners) {
  return mapped(winners, [](const RankedWinner* each) { return &each->slowdowns; });
}

Row fallback_row(const Row& sample, const std::string& source, Level level, const DeviceIdentity& group,
                 Configuration configuration) {
  return {.library = sample.library,
          .kernel = sample.kernel,
          .revision = sample.revision,
          .precision = sample.precision,
          .level = level,
          .device = group,
          .problem = sample.problem,
          .configuration = std::move(configuration),
          .source = source,
          .objective = sample.objective,
          .problem_class = sample.problem_class,
          .needs_source = sample.needs_source};
}

// `devices` holds one winner for each device.
void add_fallbacks(const FallbackInputs& inputs, const RankedWinners& devices, std::vector<Row>& rows) {
  const Row& sample = devices.front()->row();
  const KernelInfo* kernel = inputs.kernel;
  for (const Level level : {Level::kArchitecture, Level::kVendor, Level::kGeneric}) {
    const auto group_of = [&](const DeviceIdentity& device) {
      DeviceIdentity group = widened(device, level);
      if (kernel != nullptr && !kernel->suits_every_device_type) group.type = device.type;
      return group;
    };
    std::map<DeviceIdentity, RankedWinners> groups;
    for (const RankedWinner* winner : devices) {
      const DeviceIdentity& device = winner->row().device;
      if (level == Level::kArchitecture && device.architecture.empty()) continue;
      if (level == Level::kVendor && device.vendor.empty()) continue;
      groups[group_of(device)].push_back(winner);
    }
    for (const auto& group : groups) {
      const auto eligible = [&](const Configuration& candidate) {
        // A device without a winner would be given this fallback too, so its failures count.
        for (auto [failure, end] = inputs.failures.equal_range(candidate); failure != end; ++failure) {
          if (group_of(failure->second) == group.first) return false;
        }
        const auto can_run = [&](const RankedWinner* each) {
          return flaw_on_device(kernel, sample.precision, candidate, each->winner->device).empty();
        };
        if (!std::all_of(group.second.begin(), group.second.end(), can_run)) return false;
        return kernel == nullptr || (!kernel->side_effect(candidate) &&
                                     (level == Level::kArchitecture || kernel->is_portable(candidate)));
      };
      if (auto best = inputs.ranking.best(slowdowns_in(group.second), eligible))
        rows.push_back(fallback_row(sample, inputs.source, level, group.first, std::move(*best)));
    }
  }
}

// Costs are comparable only within a set, so an architecture gets the whole set of one of its devices: a
// verified one if there is any, and never one with a member that has failed on the architecture.
void add_sets(const KernelWinners& found, std::vector<Row>& rows) {
  std::map<DeviceIdentity, const std::vector<Row>*> by_architecture;
  for (const std::vector<Row>& set : found.sets) {
    append(rows, set);
    const DeviceIdentity group = widened(set.front().device, Level::kArchitecture);
    const auto bars_it = [&](const Row& failure) {
      return widened(failure.device, Level::kArchitecture) == group &&
             contains(mapped(set, &Row::configuration), failure.configuration);
    };
    if (group.architecture.empty() || std::ranges::any_of(found.failures, bars_it)) continue;
    const std::vector<Row>*& chosen = by_architecture[group];
    if (chosen == nullptr || (set.front().is_verified() && !chosen->front().is_verified())) chosen = &set;
  }
  for (const auto& [group, set] : by_architecture) {
    for (const Row& member : *set) {
      rows.push_back(fallback_row(member, "", Level::kArchitecture, group, member.configuration));
      rows.back().costs = member.costs;
    }
  }
}

void add_safe_defaults(const Catalog& catalog, const Filter& filter, std::vector<Row>& rows) {
  if (filter.source) return;
  for (const KernelInfo& kernel : catalog.kernels()) {
    for (const Precision precision : kernel.precisions) {
      if (!admits(filter, kernel.library, kernel.name, precision)) continue;
      rows.push_back({kernel.library, kernel.name, kernel.revision, precision, Level::kGeneric,
                      DeviceIdentity{}, Problem{{0, 0, 0}, kernel.dimensions},
                      kernel.safe_default(precision)});
    }
  }
}

// One winner for all of a device's sizes. Only its most trusted rows compete, so that a verdict still
// outranks an import.
RankedWinner across_sizes(Ranking& ranking, RankedWinners sizes, const std::optional<std::string>& size) {
  const auto trust = [](const RankedWinner* each) {
    return std::pair(!each->row().is_verified(), each->winner->rank);
  };
  std::ranges::stable_sort(sizes, {}, trust);
  if (size) {
    return **std::ranges::min_element(sizes, {}, [&](const RankedWinner* each) {
      const Problem& problem = each->row().problem;
      return shape_distance(problem.size, leading_shape(*size, problem.dimensions));
    });
  }
  sizes.erase(std::ranges::upper_bound(sizes, trust(sizes.front()), {}, trust), sizes.end());
  const RankedWinner* chosen = sizes.front();
  const auto is_a_winner = [&](const Configuration& candidate) {
    const auto owner = std::ranges::find_if(
        sizes, [&](const RankedWinner* each) { return each->row().configuration == candidate; });
    if (owner != sizes.end()) chosen = *owner;
    return owner != sizes.end();
  };
  ranking.best(slowdowns_in(sizes), is_a_winner);
  RankedWinner overall{chosen->winner, Ranking::mean_of(slowdowns_in(sizes))};
  ranking.put_first(overall.slowdowns, chosen->row().configuration);
  return overall;
}

}  // namespace

std::string class_of(const KernelInfo* kernel, const Problem& problem) {
  return kernel != nullptr ? kernel->class_of(problem) : problem.call_class;
}

std::vector<Row> device_rows(Database& database, const Filter& filter, const RowOptions& options) {
  std::vector<Row> rows;
  database.read([&] {
    for (KernelWinners& kernel : find_winners(database, filter, options)) {
      for (DeviceWinner& winner : kernel.winners) rows.push_back(std::move(winner.row));
    }
  });
  return rows;
}

std::vector<Row> member_rows(Database& database, const Filter& filter, const RowOptions& options) {
  std::vector<Row> rows;
  database.read([&] {
    for (KernelWinners& kernel : find_winners(database, filter, options)) {
      for (std::vector<Row>& set : kernel.sets) append(rows, std::move(set));
    }
  });
  return rows;
}

std::vector<Row> all_rows(Database& database, const Filter& filter, const RowOptions& options) {
  std::vector<Row> rows;
  for_each_kernel(database, filter, options, [&](const KernelWinners& found, FallbackInputs& inputs) {
    std::map<std::pair<std::string, Problem>, RankedWinners> by_problem;
    for (const RankedWinner& winner : inputs.winners) {
      rows.push_back(winner.row());
      by_problem[{winner.row().objective, winner.row().problem}].push_back(&winner);
    }
    for (const auto& [problem, devices] : by_problem) add_fallbacks(inputs, devices, rows);
    add_sets(found, rows);
    append(rows, found.failures);
  });
  add_safe_defaults(database.catalog(), filter, rows);
  sort_rows(rows);
  return rows;
}

SizelessRows sizeless_rows(Database& database, const Filter& filter, const RowOptions& options,
                           const std::optional<std::string>& size) {
  if (size) leading_shape(*size, 3);  // Refuses a bad size even if there are no results.
  SizelessRows result;
  for_each_kernel(database, filter, options, [&](const KernelWinners& /*found*/, FallbackInputs& inputs) {
    std::map<DeviceIdentity, RankedWinners> by_device;
    for (const RankedWinner& winner : inputs.winners) {
      if (winner.row().objective == kTimeObjective) by_device[winner.row().device].push_back(&winner);
    }
    std::deque<RankedWinner> overall;
    RankedWinners devices;
    for (const auto& [device, sizes] : by_device) {
      devices.push_back(&overall.emplace_back(across_sizes(inputs.ranking, sizes, size)));
      result.rows.push_back(devices.back()->row());
      if (sizes.size() > 1) ++result.devices_with_several_sizes;
    }
    if (!devices.empty()) add_fallbacks(inputs, devices, result.rows);
  });
  sort_rows(result.rows);
  return result;
}

}  // namespace ocltune::db
