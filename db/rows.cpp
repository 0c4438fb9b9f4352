#include "db/rows.hpp"

#include <algorithm>

#include "db/election.hpp"
#include "db/look_up.hpp"
#include "db/vetting.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::db {
namespace {

struct Voter {
  const Standing* standing;
  Ballot ballot;
};

bool admits(const Filter& filter, const std::string& library, const std::string& kernel,
            Precision precision) {
  return filter.library.value_or(library) == library && filter.kernel.value_or(kernel) == kernel &&
         filter.precision.value_or(precision) == precision;
}

void sort_rows(std::vector<Row>& rows) {
  const auto key = [](const Row& row) {
    return std::tie(row.library, row.kernel, row.precision, row.level, row.device, row.problem);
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

// Calls `visit` with the voters of each kernel and precision in turn.
void for_each_election(Database& database, const Filter& filter, const RowOptions& options,
                       const std::function<void(Election&, std::vector<Voter>&, const Failures&)>& visit) {
  database.read([&] {
    for (const KernelKey& stored : kernels_in(database, filter)) {
      const auto& [library, kernel, precision] = stored;
      const Standings all = standings(database, {library, kernel, precision, filter.device}, options);
      Election election(database);
      std::vector<Voter> voters;
      voters.reserve(all.winners.size());
      for (const Standing& standing : all.winners)
        voters.push_back({&standing, election.ballot_of(standing)});
      if (!voters.empty()) visit(election, voters, all.failures);
    }
  });
}

std::vector<const Ballot*> ballots_of(const std::vector<const Voter*>& voters) {
  return mapped(voters, [](const Voter* voter) { return &voter->ballot; });
}

// `voters` are distinct devices.
void add_fallbacks(const Catalog& catalog, const Election& election, const std::vector<const Voter*>& voters,
                   const Failures& failures, std::vector<Row>& rows) {
  const Row& sample = voters.front()->standing->row;
  const KernelInfo* kernel = catalog.find(sample.library, sample.kernel);
  for (const Level level : {Level::kArchitecture, Level::kVendor, Level::kGeneric}) {
    const auto group_of = [&](const DeviceIdentity& device) {
      DeviceIdentity group = widened(device, level);
      // Our kernels have variants for CPUs and for GPUs, and each is far slower than a guess on the other.
      if (sample.library == "builtin") group.type = device.type;
      return group;
    };
    std::map<DeviceIdentity, std::vector<const Voter*>> groups;
    for (const Voter* voter : voters) {
      const DeviceIdentity& device = voter->standing->row.device;
      if (level == Level::kArchitecture && device.architecture.empty()) continue;
      if (level == Level::kVendor && device.vendor.empty()) continue;
      groups[group_of(device)].push_back(voter);
    }
    for (const auto& group : groups) {
      const auto eligible = [&](const Configuration& candidate) {
        // A device without a vote would be given this fallback too.
        for (auto [failure, end] = failures.equal_range(candidate); failure != end; ++failure) {
          if (group_of(failure->second) == group.first) return false;
        }
        const auto can_run = [&](const Voter* voter) {
          return flaw_on_device(kernel, sample.precision, candidate, voter->standing->device).empty();
        };
        if (!std::all_of(group.second.begin(), group.second.end(), can_run)) return false;
        return kernel == nullptr || (!kernel->side_effect(candidate) &&
                                     (level == Level::kArchitecture || kernel->is_portable(candidate)));
      };
      if (auto winner = election.winner(ballots_of(group.second), eligible)) {
        rows.push_back({sample.library, sample.kernel, sample.revision, sample.precision, level, group.first,
                        sample.problem, std::move(*winner)});
      }
    }
  }
}

void add_safe_defaults(const Catalog& catalog, const Filter& filter, std::vector<Row>& rows) {
  for (const KernelInfo& kernel : catalog.kernels()) {
    for (const Precision precision : kernel.precisions) {
      if (!admits(filter, kernel.library, kernel.name, precision)) continue;
      rows.push_back({kernel.library, kernel.name, kernel.revision, precision, Level::kGeneric,
                      DeviceIdentity{}, Problem{{0, 0, 0}, kernel.dimensions},
                      kernel.safe_default(precision)});
    }
  }
}

// One device's single vote. Only its most trusted rows compete, so that a verdict still outranks an import.
Voter across_sizes(Election& election, std::vector<const Voter*> sizes,
                   const std::optional<std::string>& size) {
  const auto trust = [](const Voter* voter) {
    return std::pair(!voter->standing->row.is_verified(), voter->standing->rank);
  };
  const auto by_trust = [&](const Voter* left, const Voter* right) { return trust(left) < trust(right); };
  std::stable_sort(sizes.begin(), sizes.end(), by_trust);
  if (size) {
    const auto distance = [&](const Voter* voter) {
      const Problem& problem = voter->standing->row.problem;
      return shape_distance(problem.size, leading_shape(*size, problem.dimensions));
    };
    return **std::min_element(sizes.begin(), sizes.end(), [&](const Voter* left, const Voter* right) {
      return distance(left) < distance(right);
    });
  }
  sizes.erase(std::upper_bound(sizes.begin(), sizes.end(), sizes.front(), by_trust), sizes.end());
  const Voter* chosen = sizes.front();
  const auto is_a_winner = [&](const Configuration& candidate) {
    const auto owner = std::find_if(sizes.begin(), sizes.end(), [&](const Voter* voter) {
      return voter->standing->row.configuration == candidate;
    });
    if (owner != sizes.end()) chosen = *owner;
    return owner != sizes.end();
  };
  election.winner(ballots_of(sizes), is_a_winner);
  Voter vote{chosen->standing, Election::merged(ballots_of(sizes))};
  election.put_first(vote.ballot, chosen->standing->row.configuration);
  return vote;
}

}  // namespace

std::vector<Row> device_rows(Database& database, const Filter& filter, const RowOptions& options) {
  std::vector<Row> rows;
  database.read([&] {
    for (Standing& standing : standings(database, filter, options).winners)
      rows.push_back(std::move(standing.row));
  });
  return rows;
}

std::vector<Row> all_rows(Database& database, const Filter& filter, const RowOptions& options) {
  std::vector<Row> rows;
  const auto add_rows = [&](Election& election, std::vector<Voter>& voters, const Failures& failures) {
    std::map<Problem, std::vector<const Voter*>> by_problem;
    for (const Voter& voter : voters) {
      rows.push_back(voter.standing->row);
      by_problem[voter.standing->row.problem].push_back(&voter);
    }
    for (const auto& [problem, devices] : by_problem)
      add_fallbacks(database.catalog(), election, devices, failures, rows);
  };
  for_each_election(database, filter, options, add_rows);
  add_safe_defaults(database.catalog(), filter, rows);
  sort_rows(rows);
  return rows;
}

SizelessRows sizeless_rows(Database& database, const Filter& filter, const RowOptions& options,
                           const std::optional<std::string>& size) {
  if (size) leading_shape(*size, 3);  // Refuses a bad size even if there are no results.
  SizelessRows result;
  const auto add_rows = [&](Election& election, std::vector<Voter>& voters, const Failures& failures) {
    std::map<DeviceIdentity, std::vector<const Voter*>> by_device;
    for (const Voter& voter : voters) by_device[voter.standing->row.device].push_back(&voter);
    std::deque<Voter> votes;
    std::vector<const Voter*> devices;
    for (const auto& [device, sizes] : by_device) {
      devices.push_back(&votes.emplace_back(across_sizes(election, sizes, size)));
      result.rows.push_back(devices.back()->standing->row);
      if (sizes.size() > 1) ++result.devices_with_several_sizes;
    }
    add_fallbacks(database.catalog(), election, devices, failures, result.rows);
  };
  for_each_election(database, filter, options, add_rows);
  sort_rows(result.rows);
  return result;
}

}  // namespace ocltune::db
