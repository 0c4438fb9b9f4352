#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "db/database.hpp"
#include "tuner_core/loop/journal.hpp"

namespace ocltune::db {

// Keeps what one command measures under one origin, which is made at the first record. Threads may share it,
// as long as nothing else uses the database meanwhile.
class RunJournal : public Journal {
 public:
  // `description` is what `show --origins` prints, such as "tune --kernel xgemm".
  RunJournal(Database& database, std::string description);

  // Recalls the measurements whose code has not changed, whether run here or imported from another ocltune.
  History recall(const Subject& subject) override;
  std::vector<Measurement> measurements(const Subject& subject) override;
  std::vector<Row> table_rows(const Subject& subject) override;
  // A wrong result or a crash also counts as a failed check.
  void record(const Subject& subject, const Measurement& measurement) override;
  void record(const Subject& subject, const Verdict& verdict) override;

  // The outcome of `verify`. Passing marks the configuration as verified on the subject's device, at every
  // size. Failing keeps it out of that device's rows until it passes on that problem. `agreed` is as in
  // Verdict.
  void record_check(const Subject& subject, const Configuration& configuration, bool passed,
                    bool agreed = false);
  void record_set(const Subject& subject, const std::vector<SetMember>& set) override;

 private:
  void append(const Subject& subject, const std::function<void(std::int64_t series)>& insert);

  std::mutex mutex_;
  Database& database_;
  std::string description_;
  std::int64_t origin_ = 0;
  std::vector<std::pair<Subject, std::int64_t>> series_;
};

}  // namespace ocltune::db
