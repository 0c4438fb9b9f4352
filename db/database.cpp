#include "db/database.hpp"

#include <SQLiteCpp/Backup.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <chrono>
#include <filesystem>
#include <thread>

#include "db/schema.hpp"
#include "db/sql.hpp"
#include "tuner_core/platform/files.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::db {
namespace {

namespace fs = std::filesystem;

Error not_ours(const std::string& path) {
  return bad_input(fmt::format("{} is not an ocltune database; name another file with --db", path));
}

Error read_only(const std::string& path) {
  return bad_input(fmt::format(
      "the database {} is read-only; make it and its folder writable, or name another with --db", path));
}

Error explained(const SQLite::Exception& failure, const std::string& path) {
  switch (failure.getErrorCode()) {
    case SQLITE_NOTADB:
      return not_ours(path);
    case SQLITE_READONLY:
      return read_only(path);
    case SQLITE_CANTOPEN:
      return bad_input(fmt::format("cannot open the database {}; check the path and its permissions", path));
    case SQLITE_CORRUPT:
      return bad_input(fmt::format("the database {} is damaged; restore a backup or name another", path));
    case SQLITE_FULL:
    case SQLITE_IOERR:
      return {
          ErrorKind::kFailed,
          fmt::format("cannot use the database {} ({}); earlier results are safe, so free some disk space "
                      "and repeat the command",
                      path, failure.what())};
    default:
      return {ErrorKind::kFailed, fmt::format("the database {} failed: {}", path, failure.what())};
  }
}

// Refuses what we cannot use. An empty file has version 0.
std::int64_t checked_version(Connection& connection, const std::string& path) {
  Query query(
      connection.prepared("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                          "FROM pragma_application_id, pragma_user_version"));
  query.next();
  const std::int64_t application = query.integer();
  const std::int64_t version = query.integer();
  if (application == 0 && version == 0 && query.integer() == 0) return 0;
  if (application != kApplicationId || version < 1) throw not_ours(path);
  if (version > kSchemaVersion) {
    throw bad_input(
        fmt::format("the database {} has the newer schema version {} and this ocltune knows {}; "
                    "update ocltune",
                    path, version, kSchemaVersion));
  }
  return version;
}

// SQLite reads a WAL database without making files beside it only if told that it cannot change.
std::string immutable_uri(const fs::path& file) {
  std::string uri = "file://";
  for (const unsigned char byte : file.string()) uri += byte == '/' ? "/" : fmt::format("%{:02x}", byte);
  return uri + "?immutable=1";
}

std::unique_ptr<Connection> open_to_read(const fs::path& file, const std::string& path) {
  std::unique_ptr<Connection> stored;
  if (fs::exists(file)) {
    const bool frozen =
        !(is_writable(file) && is_writable(file.parent_path())) && !fs::exists(file.string() + "-wal");
    // Only a connection that could write tidies the WAL files away when it closes.
    stored = frozen
                 ? std::make_unique<Connection>(immutable_uri(file), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
                 : std::make_unique<Connection>(file, SQLITE_OPEN_READWRITE);
    if (checked_version(*stored, path) == kSchemaVersion) return stored;
  }
  auto copy = std::make_unique<Connection>(":memory:", SQLITE_OPEN_READWRITE);
  if (stored) SQLite::Backup(copy->handle, stored->handle).executeStep();
  migrate(*copy);
  return copy;
}

// Processes that create one file together can be refused this switch without SQLite waiting for them.
void switch_to_wal(Connection& connection) {
  constexpr int kAttempts = 3000;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    if (connection.handle.tryExec("PRAGMA journal_mode = WAL") != SQLITE_BUSY) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

std::unique_ptr<Connection> open_to_write(const fs::path& file, const std::string& path) {
  std::error_code failure;
  fs::create_directories(file.parent_path(), failure);
  if (failure) {
    throw bad_input(fmt::format("cannot make the folder of the database {} ({}); name another with --db",
                                path, failure.message()));
  }
  if (!is_writable(file.parent_path()) || (fs::exists(file) && !is_writable(file))) throw read_only(path);
  return std::make_unique<Connection>(file, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
}

}  // namespace

Database::Database(const std::string& path, Access access, const Catalog& catalog)
    : path_(path), catalog_(&catalog) {
  if (path.empty()) throw bad_input("the database path is empty; name a file with --db");
  try {
    const fs::path file = fs::weakly_canonical(fs::absolute(path));
    if (fs::exists(file) && !fs::is_regular_file(file)) throw not_ours(path);
    if (access == Access::kRead) {
      connection_ = open_to_read(file, path);
      return;
    }
    connection_ = open_to_write(file, path);
    const std::int64_t version = checked_version(*connection_, path);
    switch_to_wal(*connection_);
    connection_->handle.exec(
        fmt::format("PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 67108864; PRAGMA synchronous = {}",
                    access == Access::kWriteDurably ? "FULL" : "NORMAL"));
    if (version < kSchemaVersion) write([this] { migrate(*connection_); });
  } catch (const SQLite::Exception& failure) {
    throw explained(failure, path);
  } catch (const fs::filesystem_error& failure) {
    throw bad_input(fmt::format("cannot open the database {} ({}); name another with --db", path,
                                failure.code().message()));
  }
}

Database::Database(Database&&) noexcept = default;
Database::~Database() = default;

void Database::read(const std::function<void()>& work) { transact("BEGIN", work); }
void Database::write(const std::function<void()>& work) { transact("BEGIN IMMEDIATE", work); }

void Database::transact(const char* begin, const std::function<void()>& work) {
  if (sqlite3_get_autocommit(connection_->handle.getHandle()) == 0) return work();
  try {
    connection_->execute(begin);
    work();
    connection_->execute("COMMIT");
  } catch (const SQLite::Exception& failure) {
    connection_->handle.tryExec("ROLLBACK");
    throw StorageError(explained(failure, path_), path_);
  } catch (...) {
    connection_->handle.tryExec("ROLLBACK");
    throw;
  }
}

void Database::copy_to(const std::string& path) {
  try {
    connection_->execute("VACUUM INTO ?", fs::absolute(path).string());
  } catch (const SQLite::Exception& failure) {
    throw explained(failure, path);
  }
}

std::int64_t Database::generation() {
  return connection_->integer("PRAGMA data_version") + connection_->handle.getTotalChanges();
}

}  // namespace ocltune::db
