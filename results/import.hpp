#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "db/database.hpp"
#include "db/origins.hpp"
#include "results/reading.hpp"
#include "tuner_core/records/configuration.hpp"

namespace ocltune::results {

enum class FileStatus { kImported, kDuplicate, kSkipped, kRejected };
std::string to_string(FileStatus status);
using ocltune::to_string;  // Which the one above would hide.

struct FileReport {
  std::string name;  // A member of an archive is "archive/member".
  FileStatus status = FileStatus::kSkipped;
  std::string reason;
  std::string origin;
  std::int64_t added = 0;
  std::int64_t flagged = 0;
};

struct ImportOptions {
  db::OriginKind kind = db::OriginKind::kImport;  // Raw databases are taken only as kImport.
  Hints hints;
  Limits limits;
};

// Stores result files, judged by content, each in one transaction. A bad file is reported and the rest go on;
// only a failure of the database itself throws Error.
class Importer {
 public:
  using Reporter = std::function<void(const FileReport&)>;

  Importer(db::Database& database, ImportOptions options, Reporter report);

  // A file, an archive or a folder. Each file on disk is one origin, so an archive is withdrawn as a whole.
  void import_path(const std::filesystem::path& path);
  // What arrived by other means, under the origin of `series_importer`. All such calls share one limit on
  // unpacking.
  void import_content(db::SeriesImporter& series_importer, const std::string& name, std::string content);

 private:
  void import_file(const std::filesystem::path& path);
  void unpack(db::SeriesImporter& series_importer, const std::string& name, std::string content, int depth);
  void unpack_archive(db::SeriesImporter& series_importer, const std::string& name,
                      const std::string& content, int depth);
  // `read` returns why the file was skipped, or "".
  void store(db::SeriesImporter& series_importer, const std::string& name,
             const std::function<std::string(const ReadContext&)>& read);
  void reporting_refusal(const std::string& name, const std::function<void()>& work);
  void spend(std::size_t unpacked_bytes);

  db::Database& database_;
  ImportOptions options_;
  Reporter report_;
  db::SeriesImporter file_intake_;  // One for all files on disk, so that they share its index of duplicates.
  // Spent on the file on disk being read, or on all content from elsewhere.
  std::size_t unpacked_bytes_ = 0;
  std::size_t members_ = 0;
};

}  // namespace ocltune::results
