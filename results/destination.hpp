#pragma once

#include <filesystem>
#include <string_view>

namespace ocltune::results {

// The rules for what a command's output may replace.
struct Destination {
  std::filesystem::path database;  // Never replaced, nor its side files.
  bool force = false;              // Allows replacing a non-empty file of another format.

  // Throws Error unless `content`, of which the start is enough, may go to `path`.
  void check(const std::filesystem::path& path, std::string_view content) const;
  // Checks, then writes atomically.
  void write(const std::filesystem::path& path, std::string_view content) const;
};

}  // namespace ocltune::results
