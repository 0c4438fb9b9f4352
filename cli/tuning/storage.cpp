#include "cli/tuning/storage.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/worker/clock.hpp"
#include "tuner_core/worker/descriptor.hpp"

namespace ocltune::cli {
namespace {

namespace fs = std::filesystem;

constexpr double kDefaultIntervalSeconds = 30;

// It may be exported, so it names no path.
std::string description_of(const Arguments& arguments) {
  std::string text = arguments.has("--all") ? "tune --all" : "tune";
  for (const char* flag : {"--library", "--kernel", "--routine", "--precision", "--size", "--shard"}) {
    for (const std::string& value : arguments.all(flag)) text += fmt::format(" {} {}", flag, value);
  }
  return text;
}

// A reader, or a crash, finds the old file or the whole new one.
void replace_file(const fs::path& path, const std::function<void(const fs::path&)>& write) {
  const fs::path partial = path.string() + ".partial";
  fs::create_directories(fs::absolute(path).parent_path());
  fs::remove(partial);
  write(partial);
  fsync(Descriptor(open(partial.c_str(), O_RDONLY | O_CLOEXEC)).get());
  fs::rename(partial, path);
}

void require_writable_folder(const fs::path& checkpoint) {
  const fs::path folder = fs::absolute(checkpoint).parent_path();
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure || access(folder.c_str(), W_OK) != 0) {
    throw bad_input(
        fmt::format("cannot write the checkpoint {}; choose a writable place", checkpoint.string()));
  }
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
      description_(description_of(arguments)) {
  if (checkpoint_ && (checkpoint_->empty() || fs::weakly_canonical(fs::absolute(*checkpoint_)) ==
                                                  fs::weakly_canonical(fs::absolute(path_)))) {
    throw bad_input("--checkpoint needs a file of its own; give one apart from the database");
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
  // Opening it refuses a file that is not ours, which must not be overwritten later.
  db::Database saved(*checkpoint_, db::Access::kRead, kernels::catalog());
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

bool is_on_network(const fs::path& path) {
  // NFS, SMB, SMB2, CIFS, Lustre, GPFS, Ceph, BeeGFS, PanFS and AFS.
  constexpr std::array<std::uint32_t, 10> kMagics = {0x6969,     0x517b,     0xfe534d42, 0xff534d42,
                                                     0x0bd00bd0, 0x47504653, 0x00c36400, 0x19830326,
                                                     0xaad7aaea, 0x5346414f};
  struct statfs system {};
  fs::path place = fs::absolute(path);
  while (statfs(place.c_str(), &system) != 0 && place.has_relative_path()) place = place.parent_path();
  return std::find(kMagics.begin(), kMagics.end(), static_cast<std::uint32_t>(system.f_type)) !=
         kMagics.end();
}

}  // namespace ocltune::cli
