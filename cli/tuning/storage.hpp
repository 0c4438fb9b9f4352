#pragma once

#include <filesystem>
#include <mutex>
#include <optional>

#include "cli/command.hpp"
#include "db/run_journal.hpp"

namespace ocltune::cli {

std::vector<Option> checkpoint_options();

// The database of a tune command. With --checkpoint, the two files are merged at the start and new results
// are added to both, so that a job which moves to another machine resumes.
class TuneStorage : public Journal {
 public:
  // Checks the options. Nothing is opened or created before the first use.
  explicit TuneStorage(const Arguments& arguments);

  // Throws Error for a database or checkpoint that cannot be used.
  void open();
  void save_checkpoint();

  History recall(const Subject& subject) override;
  std::vector<Measurement> measurements(const Subject& subject) override;
  std::vector<Row> table_rows(const Subject& subject) override;
  void record(const Subject& subject, const Measurement& measurement) override;
  void record(const Subject& subject, const Verdict& verdict) override;
  void record_set(const Subject& subject, const std::vector<SetMember>& set) override;

 private:
  // Comparing a large database takes seconds, so the saves during a run cover only its own origins.
  void write_checkpoint(const std::optional<std::string>& only_source);

  std::filesystem::path path_;
  std::optional<std::filesystem::path> checkpoint_;
  double interval_seconds_;
  std::string description_;
  std::mutex mutex_;
  std::optional<db::Database> database_;
  std::optional<db::RunJournal> journal_;
  double saved_at_ = 0;
};

}  // namespace ocltune::cli
