#include "cli/tuning/storage.hpp"

#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/tuning/tasks.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/platform/files.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::cli {
namespace {

namespace fs = std::filesystem;

constexpr double kDefaultIntervalSeconds = 30;

// The draft's name is fixed, so that killed jobs leave at most one behind.
void replace_file(const fs::path& path, const std::function<void(const fs::path&)>& write) {
  const fs::path partial = path.string() + ".partial";
  fs::create_directories(fs::absolute(path).parent_path());
  fs::remove(partial);
  write(partial);
  move_into_place(partial, path);
}

void require_writable_folder(const fs::path& checkpoint) {
  const fs::path folder = fs::absolute(checkpoint).parent_path();
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure || !is_writable(folder)) {
    throw bad_input(
        fmt::format("cannot write the checkpoint {}; choose a writable place", checkpoint.string()));
  }
}

// Any other file must not be overwritten later.
void require_ours(const fs::path& checkpoint) try {
  const db::Database saved(checkpoint, db::Access::kRead, kernels::catalog());
} catch (const Error& error) {
  // The database's own advice, after the last semicolon, is about --db.
  const std::string_view message = error.what();
  throw bad_input(
      fmt::format("{}; name another file with --checkpoint", message.substr(0, message.rfind("; "))));
}

}  // namespace

std::vector<Option> checkpoint_options() {
  return {
      {"--checkpoint", "FILE", "Keep a copy of the database here, and start from it if there is no database"},
      {"--checkpoint-every", "TIME", "How often to write that copy; 30s by default"}};
}

TuneStorage::TuneStorage(const Arguments& arguments)
    : path_(database_path(arguments)),
      checkpoint_(arguments.get("--checkpoint")),
      interval_seconds_(duration_option(arguments, "--checkpoint-every").value_or(kDefaultIntervalSeconds)),
      description_(origin_source("tune", arguments)) {
  if (checkpoint_ && (checkpoint_->empty() || fs::weakly_canonical(fs::absolute(*checkpoint_)) ==
                                                  fs::weakly_canonical(fs::absolute(path_)))) {
    throw bad_input("--checkpoint needs a file of its own; give one apart from the database");
  }
  if (arguments.has("--finalists") && !fs::exists(path_) && !(checkpoint_ && fs::exists(*checkpoint_))) {
    throw bad_input(fmt::format("--finalists found no database at {}; import the shards' databases first",
                                path_.string()));
  }
}

void TuneStorage::open() {
  if (database_) return;
  if (checkpoint_) require_writable_folder(*checkpoint_);
  restore_checkpoint();
  database_.emplace(path_, db::Access::kWrite, kernels::catalog());
  journal_.emplace(*database_, description_);
  if (is_on_network(path_)) {
    print_warning(
        path_.string() +
        " is on a network file system, where two machines at once can corrupt it; put --db on a local "
        "disk and --checkpoint here");
  }
  save_checkpoint();
}

void TuneStorage::restore_checkpoint() const {
  if (!checkpoint_ || !fs::exists(*checkpoint_)) return;
  require_ours(*checkpoint_);
  if (fs::exists(path_)) return;
  replace_file(path_, [&](const fs::path& partial) { fs::copy_file(*checkpoint_, partial); });
  print_notice("Resuming from " + checkpoint_->string());
}

void TuneStorage::save_checkpoint() {
  const std::lock_guard guard(mutex_);
  write_checkpoint();
}

void TuneStorage::write_checkpoint() {
  if (!checkpoint_ || !database_) return;
  try {
    replace_file(*checkpoint_, [&](const fs::path& partial) { database_->copy_to(partial); });
  } catch (const fs::filesystem_error& error) {
    throw Error(ErrorKind::kFailed, fmt::format("cannot write the checkpoint {}: {}; choose a writable place",
                                                checkpoint_->string(), error.code().message()));
  }
  saved_at_ = seconds_now();
}

History TuneStorage::recall(const Subject& subject) {
  const std::lock_guard guard(mutex_);
  return journal_->recall(subject);
}

void TuneStorage::record(const Subject& subject, const Measurement& measurement) {
  const std::lock_guard guard(mutex_);
  journal_->record(subject, measurement);
  if (seconds_now() - saved_at_ >= interval_seconds_) write_checkpoint();
}

void TuneStorage::record(const Subject& subject, const Verdict& verdict) {
  const std::lock_guard guard(mutex_);
  journal_->record(subject, verdict);
}

}  // namespace ocltune::cli
