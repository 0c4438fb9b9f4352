#include "cli/tuning/storage.hpp"

#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/tuning/tasks.hpp"
#include "db/merge.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::cli {
namespace {

namespace fs = std::filesystem;

constexpr double kDefaultIntervalSeconds = 30;

db::Database open_checkpoint(const fs::path& path) try {
  return {path, db::Access::kWriteCheckpoint, kernels::catalog()};
} catch (const Error& error) {
  // The database's own advice, after the last semicolon, is about --db.
  const std::string_view message = error.what();
  throw Error(error.kind(),
              fmt::format("{}; name another file with --checkpoint", message.substr(0, message.rfind("; "))));
}

}  // namespace

std::vector<Option> checkpoint_options() {
  return {{"--checkpoint", "FILE", "Merge this file and the database, and keep adding new results to it"},
          {"--checkpoint-every", "TIME", "How often to add them; 30s by default"}};
}

TuneStorage::TuneStorage(const Arguments& arguments)
    : path_(database_path(arguments)),
      checkpoint_(arguments.get("--checkpoint")),
      interval_seconds_(duration_option(arguments, "--checkpoint-every").value_or(kDefaultIntervalSeconds)),
      description_(origin_source("tune", arguments)) {
  if (checkpoint_ && (checkpoint_->empty() || db::is_file_of_database(*checkpoint_, path_) ||
                      db::is_file_of_database(path_, *checkpoint_))) {
    throw bad_input("--checkpoint needs a file of its own; give one apart from the database");
  }
  if (arguments.has("--finalists") && !fs::exists(path_) && !(checkpoint_ && fs::exists(*checkpoint_))) {
    throw bad_input(fmt::format("--finalists found no database at {}; import the shards' databases first",
                                path_.string()));
  }
}

void TuneStorage::open() {
  if (database_) return;
  std::optional<db::Database> saved;
  if (checkpoint_) saved.emplace(open_checkpoint(*checkpoint_));
  database_.emplace(path_, db::Access::kWrite, kernels::catalog());
  journal_.emplace(*database_, description_);
  if (!saved) return;
  std::int64_t restored = 0;
  // Every job locks the checkpoint first, so that two jobs which share both files cannot deadlock.
  saved->write([&] {
    restored = db::merge(*saved, *database_);
    db::merge(*database_, *saved);
  });
  if (restored > 0)
    print_notice(fmt::format("Resuming from {}, which adds {}", checkpoint_->string(),
                             counted(restored, "measurement")));
  saved_at_ = seconds_now();
}

void TuneStorage::save_checkpoint() {
  const std::lock_guard guard(mutex_);
  write_checkpoint(std::nullopt);
}

void TuneStorage::write_checkpoint(const std::optional<std::string>& only_source) {
  if (!checkpoint_ || !database_) return;
  db::Database saved = open_checkpoint(*checkpoint_);
  db::merge(*database_, saved, only_source);
  saved_at_ = seconds_now();
}

History TuneStorage::recall(const Subject& subject) {
  const std::lock_guard guard(mutex_);
  return journal_->recall(subject);
}

std::vector<Measurement> TuneStorage::measurements(const Subject& subject) {
  const std::lock_guard guard(mutex_);
  return journal_->measurements(subject);
}

std::vector<Row> TuneStorage::table_rows(const Subject& subject) {
  const std::lock_guard guard(mutex_);
  return journal_->table_rows(subject);
}

void TuneStorage::record(const Subject& subject, const Measurement& measurement) {
  const std::lock_guard guard(mutex_);
  journal_->record(subject, measurement);
  if (seconds_now() - saved_at_ >= interval_seconds_) write_checkpoint(description_);
}

void TuneStorage::record(const Subject& subject, const Verdict& verdict) {
  const std::lock_guard guard(mutex_);
  journal_->record(subject, verdict);
}

void TuneStorage::record_set(const Subject& subject, const std::vector<SetMember>& set) {
  const std::lock_guard guard(mutex_);
  journal_->record_set(subject, set);
}

}  // namespace ocltune::cli
