#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace ocltune::results {

// These throw Error.

// Refuses a file of more than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit);
// At most the first `count` bytes.
std::string read_start(const std::filesystem::path& path, std::size_t count);

// Readers see the old content or the new, never a part. Makes the folders above it.
void write_atomically(const std::filesystem::path& path, std::string_view content);

// The refusal of input past a size limit; `what` is such as "the file".
[[noreturn]] void refuse_size(std::string_view what, std::size_t limit);

// A new file that is removed again, unless it has been renamed.
class TemporaryFile {
 public:
  // The name is `stem` and a unique ending.
  TemporaryFile(const std::filesystem::path& stem, std::string_view content);
  TemporaryFile(const TemporaryFile&) = delete;
  ~TemporaryFile();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace ocltune::results
