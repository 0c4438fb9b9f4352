#include "results/writing.hpp"

#include <algorithm>
#include <map>

#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

constexpr std::size_t kMaxSlugBytes = 80;

bool supersedes(const Measurement& later, const Measurement& earlier) {
  if (earlier.outcome == Outcome::kWrongResult) return false;
  return later.outcome != Outcome::kOk || earlier.outcome != Outcome::kOk || later.method != Method::kFinal ||
         earlier.method == Method::kFinal;
}

db::Series merged(const WriteContext& context, const std::vector<const db::SeriesHead*>& heads) {
  db::Series all{.partial = heads.front()->partial};
  std::map<Configuration, std::size_t> places;
  for (const db::SeriesHead* head : heads) {
    db::Series series = db::load_series(
        context.database, *head,
        {.winners_only = context.selection.winners_only, .unflagged_only = true, .without_details = true});
    if (head == heads.front()) all.subject = series.subject;
    for (Measurement& measurement : series.measurements) {
      const auto [place, is_new] = places.try_emplace(measurement.configuration, all.measurements.size());
      if (is_new) {
        all.measurements.push_back(std::move(measurement));
      } else if (supersedes(measurement, all.measurements[place->second])) {
        all.measurements[place->second] = std::move(measurement);
      }
    }
    for (const db::Finding& finding : series.findings) {
      const auto place = places.find(finding.configuration);
      if (finding.kind != db::FindingKind::kFailed || place == places.end()) continue;
      all.measurements[place->second].outcome = Outcome::kWrongResult;
    }
  }
  return all;
}

}  // namespace

std::string slug(std::string_view text) {
  std::string result;
  for (const char letter : lower_case(text)) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_') {
      result += letter;
    } else if (!result.empty() && result.back() != '-') {
      result += '-';
    }
  }
  result.resize(std::min(result.size(), kMaxSlugBytes));
  if (result.ends_with('-')) result.pop_back();
  return result.empty() ? "unnamed" : result;
}

std::string device_slug(const DeviceIdentity& device) {
  return slug(device.name + " " + device.architecture);
}

void for_each_recording(const WriteContext& context, const std::vector<db::SeriesHead>& heads,
                        const std::function<void(db::Series&)>& visit) {
  const auto key = [](const db::SeriesHead& head) {
    const Subject& subject = head.subject;
    // The parts of a split kernel have different parameters, so each stays on its own.
    return std::tuple(subject.device.identity, subject.library, subject.kernel, subject.precision,
                      subject.problem, subject.revision, subject.fingerprint, subject.device.driver,
                      subject.source, subject.objective, head.partial ? head.id : 0);
  };
  std::map<decltype(key(heads.front())), std::vector<const db::SeriesHead*>> groups;
  for (const db::SeriesHead& head : heads) groups[key(head)].push_back(&head);
  for (const auto& [subject, group] : groups) {
    db::Series recording = merged(context, group);
    if (!recording.measurements.empty()) visit(recording);
  }
}

}  // namespace ocltune::results
