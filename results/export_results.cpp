#include "results/export_results.hpp"

#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

#include "io/archives.hpp"
#include "results/destination.hpp"
#include "results/formats/clblast_tuner_files.hpp"
#include "results/formats/ocltune_json.hpp"
#include "results/formats/recording_csv.hpp"
#include "results/formats/t4_json.hpp"
#include "results/writing.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

namespace fs = std::filesystem;

// Well under what import takes as one file.
constexpr std::size_t kMaxDocumentBytes = 128 << 20;

void write_ocltune(const WriteContext& context) {
  std::map<DeviceIdentity, std::vector<const db::SeriesHead*>> groups;
  for (const db::SeriesHead& head : context.heads) {
    groups[context.wants_one_file ? DeviceIdentity{} : head.subject.device.identity].push_back(&head);
  }
  for (const auto& [device, heads] : groups) {
    std::vector<std::string> elements;
    std::size_t bytes = 0;
    for (const db::SeriesHead* head : heads) {
      const db::Series series = db::load_series(
          context.database, *head, {.winners_only = context.selection.winners_only, .without_details = true});
      if (series.measurements.empty() && series.findings.empty()) continue;
      if (bytes > kMaxDocumentBytes && !context.wants_one_file) {
        context.emit(device_slug(device), ".json", results_document(std::exchange(elements, {})));
        bytes = 0;
      }
      context.summary.measurements += std::ssize(series.measurements);
      bytes += elements.emplace_back(series_json(series)).size();
    }
    if (!elements.empty()) context.emit(device_slug(device), ".json", results_document(elements));
  }
}

void write_recordings(const WriteContext& context, const std::string& ending,
                      std::string (*text_of)(const db::Series&)) {
  for_each_recording(context, context.heads, [&](const db::Series& series) {
    const Subject& subject = series.subject;
    context.summary.measurements += std::ssize(series.measurements);
    context.emit(
        fmt::format("{}_{}_{}_{}_{}", subject.library, slug(subject.kernel), to_string(subject.precision),
                    slug(to_string(subject.problem)), device_slug(subject.device.identity)),
        ending, text_of(series));
  });
}

// One line for each format.
const std::map<std::string, std::function<void(const WriteContext&)>> kWriters = {
    {"ocltune", write_ocltune},
    {kClblastResultsFormat, write_clblast_tuner_files},
    {"t4", [](const WriteContext& context) { write_recordings(context, ".t4.json", t4_document); }},
    {"csv",
     [](const WriteContext& context) {
       write_recordings(context, ".csv",
                        [](const db::Series& series) { return recording_csv(series.measurements); });
     }},
};

// A file's name must not promise other content than it has.
void require_fitting_name(const std::string& name, const std::string& ending) {
  const fs::path named = fs::path(name.ends_with(".gz") ? fs::path(name).stem().string() : name).extension();
  const fs::path fitting = ending.substr(ending.rfind('.'));
  if (named == fitting || (named != ".json" && named != ".csv")) return;
  throw bad_input(
      fmt::format("this format does not make a {} file; end the name with {} or .zip, or name a folder",
                  named.string(), fitting.string()));
}

}  // namespace

Error nothing_to_export(const Selection& selection) {
  const std::string imported = selection.all_origins ? "" : "; --all includes imported results";
  if (library_traits(selection.filter.library.value_or("")).is_external) {
    return bad_input(
        "no results measured on CLBlast to export; run `ocltune tune --all --library clblast --upstream`" +
        imported);
  }
  return bad_input("no results measured here; run `ocltune tune --kernel xgemm`" + imported);
}

std::vector<std::string> result_formats() { return keys_of(kWriters); }

std::vector<db::SeriesHead> selected_series(db::Database& database, const Selection& selection) {
  std::vector<db::SeriesHead> heads = db::list_series(database, selection.filter);
  if (!selection.all_origins) std::erase_if(heads, [](const db::SeriesHead& head) { return !head.local; });
  return heads;
}

ExportSummary export_results(db::Database& database, const Selection& selection, const std::string& format,
                             const fs::path& output, bool force) {
  const Destination destination{database.path(), force};
  Selection narrowed = selection;
  if (format == kClblastResultsFormat) {
    if (selection.filter.library && selection.filter.library != kClblastLibrary.name) {
      throw bad_input("only results measured on CLBlast go out in its format; leave out --library");
    }
    narrowed.filter.library = kClblastLibrary.name;
  }
  const std::string name = lower_case(output.filename().string());
  const bool is_tar = name.ends_with(".tar") || name.ends_with(".tar.gz") || name.ends_with(".tgz");
  const bool is_archive = name.ends_with(".zip") || is_tar;
  const bool is_one_file =
      !is_tar && (name.ends_with(".json") || name.ends_with(".csv") || name.ends_with(".gz"));

  ExportSummary summary;
  std::vector<io::NamedFile> held;
  std::set<std::string> taken;
  const auto emit = [&](const std::string& stem, const std::string& ending, std::string content) {
    std::string unique = stem + ending;
    for (int count = 2; !taken.insert(unique).second; ++count)
      unique = fmt::format("{}-{}{}", stem, count, ending);
    if (is_one_file) require_fitting_name(name, ending);
    if (is_one_file && !held.empty()) {
      throw bad_input(
          fmt::format("these results need several files, so {} cannot hold them; name a folder or a .zip, "
                      "or narrow them with --kernel and --precision",
                      output.string()));
    }
    summary.files.push_back(is_one_file ? output.filename().string() : unique);
    if (is_archive || is_one_file) {
      held.push_back({unique, std::move(content)});
    } else {
      destination.write(output / unique, content);
    }
  };
  database.read([&] {
    kWriters.at(format)(
        {database, narrowed, selected_series(database, narrowed), is_one_file, emit, summary});
  });
  if (summary.files.empty()) throw nothing_to_export(narrowed);
  if (held.empty()) return summary;
  const std::string content = is_tar       ? io::make_tar(held)
                              : is_archive ? io::make_zip(held)
                                           : std::move(held.front().content);
  destination.write(output, name.ends_with("gz") ? io::gzip(content) : content);
  return summary;
}

}  // namespace ocltune::results
