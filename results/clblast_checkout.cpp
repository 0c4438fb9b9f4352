#include "results/clblast_checkout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "codegen/clblast_entry.hpp"
#include "db/validation.hpp"
#include "results/formats/clblast_header.hpp"
#include "tuner_core/platform/files.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::results {
namespace {

namespace fs = std::filesystem;
using codegen::ClblastBlock;
using codegen::ClblastEntry;
using codegen::RowChange;

bool has_file(const RowRequest& request, const std::string& name) {
  std::error_code unknown;
  return !request.folder.empty() && fs::exists(request.folder / name, unknown);
}

ClblastEntry checked_entry(const std::string& text, const KernelInfo& family, Precision precision,
                           const fs::path& path) {
  try {
    ClblastEntry entry = parse_clblast_entry(text);
    if (entry.root.name != family.upstream->symbol || entry.precision != precision) {
      throw bad_input("it defines another family or precision than its name says");
    }
    if (!std::is_permutation(entry.parameter_names.begin(), entry.parameter_names.end(),
                             family.parameter_names.begin(), family.parameter_names.end())) {
      throw bad_input("its parameters are not those of CLBlast 1.5.3 to 1.7");
    }
    return entry;
  } catch (const Error& error) {
    throw bad_input(
        fmt::format("cannot update {}: {}; restore or remove that file", path.string(), error.what()));
  }
}

class Updater {
 public:
  Updater(const RowRequest& request, RowExport& result) : request_(request), result_(result) {}

  void update_family(const KernelInfo& family, const std::vector<Row>& rows) {
    const std::string stem = family.name + "/" + family.name;
    add_if_missing(stem + ".hpp", codegen::family_header(family.upstream->symbol));
    add_if_missing(stem + ".cpp", codegen::family_source(family.name, family.upstream->symbol));
    bool has_data = false;
    for (const Precision precision : kBlasPrecisions) {
      std::vector<const Row*> own;
      for (const Row& row : rows) {
        if (row.kernel == family.name && row.precision == precision) own.push_back(&row);
      }
      const std::string name = fmt::format("{}_{}.hpp", stem, to_string(precision));
      has_data |= !own.empty() || has_file(request_, name);
      update_entry(family, precision, name, own);
    }
    if (!has_data) without_data_.push_back(family.name);
  }

  void finish() {
    if (!without_data_.empty()) {
      result_.notes.push_back(
          fmt::format("no data at all for {}, so only safe defaults were written; run `ocltune tune --all "
                      "--library clblast`, "
                      "or export into a CLBlast checkout's src/database/kernels",
                      joined(without_data_, ", ")));
    }
    for (const auto& [kind, count] : known_bad_) {
      result_.notes.push_back(fmt::format("{} {} rows already there are {}", count, kind.first, kind.second));
    }
    for (const auto& [family, count] : unruly_) {
      result_.notes.push_back(
          fmt::format("{} more {} rows already there break the kernel's constraints", count, family));
    }
    for (const std::string& name : passed_over_) {
      result_.notes.push_back(
          fmt::format("left out {}: CLBlast cannot tell it from another row by 50 bytes of its name", name));
    }
  }

 private:
  void add_if_missing(const std::string& name, std::string content) {
    if (!has_file(request_, name)) result_.files.push_back({name, std::move(content)});
  }

  void update_entry(const KernelInfo& family, Precision precision, const std::string& name,
                    std::vector<const Row*> rows) {
    const fs::path path = request_.folder / name;
    const bool is_new = !has_file(request_, name);
    const std::string before = is_new ? "" : read_file(path, Limits().file_bytes);
    ClblastEntry entry =
        is_new ? codegen::empty_entry(family.name, family.upstream->symbol, precision, family.parameter_names)
               : checked_entry(before, family, precision, path);
    // Where two devices come to share a name, the better founded row gets it.
    std::stable_sort(rows.begin(), rows.end(), [](const Row* left, const Row* right) {
      return std::pair(left->is_verified(), left->time_ms > 0) >
             std::pair(right->is_verified(), right->time_ms > 0);
    });
    std::set<DeviceIdentity> placed;
    for (const Row* row : rows) {
      DeviceIdentity place = row->device;
      place.name = codegen::clblast_name(place.name);
      const bool is_reserved =
          place.name == codegen::kClblastDefault || place.vendor == codegen::kClblastDefault;
      if (is_reserved || !placed.insert(place).second) {
        if (row->level == Level::kDevice) passed_over_.insert(row->device.name);
        continue;
      }
      count(codegen::put_row(entry, *row, row->level == Level::kDevice || request_.recompute_defaults));
    }
    count(codegen::put_row(entry, {.level = Level::kGeneric, .configuration = family.safe_default(precision)},
                           false));
    audit(family, entry, entry.root);
    if (std::string after = codegen::entry_text(entry); after != before)
      result_.files.push_back({name, std::move(after)});
  }

  void count(RowChange change) {
    if (change == RowChange::kAdded) ++result_.added;
    if (change == RowChange::kReplaced) ++result_.replaced;
  }

  void audit(const KernelInfo& family, const ClblastEntry& entry, const ClblastBlock& block) {
    for (const ClblastBlock& child : block.children) audit(family, entry, child);
    if (block.values.empty()) return;
    const Configuration configuration = configuration_of(entry, block);
    std::string flaw = db::flaw_in_parameters(&family, entry.precision, configuration);
    if (const auto harm = flaw.empty() ? family.side_effect(configuration) : std::nullopt)
      flaw = std::string(kKnownDefect) + *harm;
    if (flaw.starts_with(kKnownDefect)) {
      ++result_.known_bad;
      ++known_bad_[{family.name, flaw}];
    } else if (!flaw.empty()) {
      ++unruly_[family.name];
    }
  }

  const RowRequest& request_;
  RowExport& result_;
  std::vector<std::string> without_data_;
  std::map<std::pair<std::string, std::string>, int> known_bad_;
  std::map<std::string, int> unruly_;
  std::set<std::string> passed_over_;
};

}  // namespace

void update_checkout(const Catalog& catalog, const std::vector<Row>& rows, const RowRequest& request,
                     RowExport& result) {
  if (has_file(request, "src/database/kernels")) {
    throw bad_input(fmt::format("{} is the top of a checkout; give --output {}", request.folder.string(),
                                (request.folder / "src/database/kernels").string()));
  }
  Updater updater(request, result);
  for (const KernelInfo& kernel : catalog.kernels()) {
    if (kernel.upstream != nullptr) updater.update_family(kernel, rows);
  }
  updater.finish();
}

}  // namespace ocltune::results
