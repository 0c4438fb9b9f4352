// How a database file is opened: WAL on a local disk, a rollback journal on a network file system.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "db/database.hpp"
#include "db/sql.hpp"

namespace ocltune::db {

// `file` is canonical, and `path` is its name for messages. These throw Error or SQLite::Exception.

// The connection has today's schema. It may be to a copy in memory.
std::unique_ptr<Connection> open_to_read(const std::filesystem::path& file, const std::string& path);
// The schema may be empty or older.
std::unique_ptr<Connection> open_to_write(const std::filesystem::path& file, const std::string& path,
                                          Access access);

Error not_ours(const std::string& path);
Error explained(const SQLite::Exception& failure, const std::string& path);

}  // namespace ocltune::db
