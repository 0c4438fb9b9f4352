#include "db/sources.hpp"

#include <algorithm>

#include "db/sql.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::db {
namespace {

constexpr std::string_view kStandInPrefix = "params-";

// A source that has a winner.
struct TunedSource {
  std::string source;
  Configuration winner;               // The latest.
  std::vector<std::string> commands;  // Of the runs here that tuned it. Each names its T1 file.
};

// In the order in which they were last tuned, with those that were never tuned here first.
std::vector<TunedSource> tuned_sources(Database& database, const KernelKey& key) {
  std::vector<TunedSource> sources;
  database.read([&] {
    const auto& [library, kernel, precision] = key;
    Query query(database.connection().prepared(
        "SELECT s.source, parameters, o.kind = 'run', o.source FROM series s CROSS JOIN findings f "
        "CROSS JOIN origins o WHERE f.series_id = s.id AND o.id = origin_id AND "
        "(library, kernel, precision) = (?, ?, ?) AND f.kind NOT IN ('passed', 'failed') AND flag = '' "
        "ORDER BY o.kind = 'run', f.id"));
    query.bind(library, kernel, to_string(precision));
    while (query.next()) {
      TunedSource latest{query.text(), parse_configuration(query.view())};
      if (const auto known = std::ranges::find(sources, latest.source, &TunedSource::source);
          known != sources.end()) {
        latest.commands = std::move(known->commands);
        sources.erase(known);
      }
      if (query.integer() != 0) add_once(latest.commands, query.text());
      sources.push_back(std::move(latest));
    }
  });
  return sources;
}

// Those that have had configurations checked whose parameters are the stand-in's.
std::vector<std::string> sources_checked_as(Database& database, const KernelKey& key,
                                            const std::string& stand_in) {
  std::vector<std::string> sources;
  database.read([&] {
    const auto& [library, kernel, precision] = key;
    Query query(database.connection().prepared(
        "SELECT source, min(parameters) FROM series s CROSS JOIN findings WHERE series_id = s.id AND "
        "(library, kernel, precision) = (?, ?, ?) AND kind IN ('passed', 'failed') GROUP BY source"));
    query.bind(library, kernel, to_string(precision));
    while (query.next()) {
      std::string source = query.text();
      if (stand_in_source(parse_configuration(query.view())) == stand_in)
        sources.push_back(std::move(source));
    }
  });
  return sources;
}

// An edit keeps the name of the T1 file and at least one parameter.
bool are_versions_of_one_kernel(const TunedSource& left, const TunedSource& right) {
  const auto is_shared_command = [&](const std::string& command) {
    return contains(right.commands, command);
  };
  const auto is_shared_parameter = [&](const auto& entry) {
    return right.winner.find(entry.first) != nullptr;
  };
  return std::ranges::any_of(left.commands, is_shared_command) &&
         std::ranges::any_of(left.winner, is_shared_parameter);
}

bool stands_in_for(const TunedSource& stand_in, const TunedSource& known) {
  if (stand_in.source == known.source || stand_in.source != stand_in_source(known.winner)) return false;
  return stand_in.commands.empty() || known.commands.empty() || are_versions_of_one_kernel(stand_in, known);
}

const TunedSource* unambiguous_source(const std::vector<TunedSource>& sources) {
  for (auto chosen = sources.rbegin(); chosen != sources.rend(); ++chosen) {
    const auto gives_way = [&](const TunedSource& other) {
      if (&other == &*chosen || stands_in_for(other, *chosen)) return true;
      if (other.commands.empty()) return !chosen->commands.empty();
      return &*chosen == &sources.back() && are_versions_of_one_kernel(other, *chosen);
    };
    if (std::ranges::all_of(sources, gives_way)) return &*chosen;
  }
  return nullptr;
}

}  // namespace

std::string stand_in_source(const Configuration& configuration) {
  return std::string(kStandInPrefix) +
         content_hash(joined(mapped(configuration, &Configuration::Entry::first), ","));
}

bool is_stand_in(std::string_view source) { return source.starts_with(kStandInPrefix); }

std::string qualified_name(const std::string& kernel, const std::string& source) {
  return kernel + "@" + source;
}

std::string kernel_label(const Row& row) {
  return row.needs_source ? qualified_name(row.kernel, row.source) : row.kernel;
}

void narrow_to_kernel(Database& database, const std::string& name, Filter& filter) {
  filter.kernel = name;
  if (name.find('@') == std::string::npos) return;
  database.read([&] {
    Query query(database.connection().prepared(
        "SELECT kernel, source FROM series WHERE source != '' AND kernel || '@' || source = ? LIMIT 1"));
    if (!query.bind(name).next()) return;
    filter.kernel = query.text();
    filter.source = query.text();
  });
}

std::vector<std::string> sources_meant(Database& database, const KernelKey& kernel,
                                       const std::optional<std::string>& wanted) {
  const std::vector<TunedSource> sources = tuned_sources(database, kernel);
  const TunedSource* chosen = nullptr;
  if (wanted) {
    const auto found = std::ranges::find(sources, *wanted, &TunedSource::source);
    if (found == sources.end()) return {*wanted};
    chosen = &*found;
  } else {
    chosen = unambiguous_source(sources);
    if (chosen == nullptr) return {};
  }
  std::vector<std::string> meant = {chosen->source};
  for (const TunedSource& other : sources) {
    if (stands_in_for(other, *chosen)) meant.push_back(other.source);
  }
  if (!is_stand_in(chosen->source)) return meant;
  // A kernel with no winner of its own runs the stand-in's, so its checks are about those rows.
  for (std::string& source : sources_checked_as(database, kernel, chosen->source)) {
    if (std::ranges::count(sources, source, &TunedSource::source) == 0) meant.push_back(std::move(source));
  }
  return meant;
}

std::vector<std::string> sources_serving(Database& database, const Subject& subject) {
  if (subject.source.empty()) return {subject.source};
  std::vector<std::string> sources = mapped(
      tuned_sources(database, {subject.library, subject.kernel, subject.precision}), &TunedSource::source);
  if (contains(sources, subject.source)) return {subject.source};
  std::erase_if(sources, [](const std::string& source) { return !is_stand_in(source); });
  std::ranges::reverse(sources);
  return sources;
}

}  // namespace ocltune::db
