#include "results/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <memory>
#include <random>

#include "tuner_core/records/error.hpp"

namespace ocltune::results {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

Error cannot_write(const fs::path& path, int cause) {
  if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG || cause == EIO) {
    return {ErrorKind::kFailed,
            fmt::format("cannot write {} ({}); free some disk space", path.string(), std::strerror(cause))};
  }
  return bad_input(
      fmt::format("cannot write {} ({}); name another place", path.string(), std::strerror(cause)));
}

}  // namespace

std::string read_start(const fs::path& path, std::size_t count) {
  const auto cannot_read = [&] {
    return bad_input(fmt::format("cannot read {}: {}", path.string(), std::strerror(errno)));
  };
  const File file(std::fopen(path.c_str(), "rbe"), std::fclose);
  if (!file) throw cannot_read();
  std::string content;
  std::error_code unknown;  // A pipe has no size.
  if (const auto size = fs::file_size(path, unknown); !unknown)
    content.reserve(std::min<std::size_t>(size, count));
  std::array<char, 65536> block{};
  while (const std::size_t got =
             std::fread(block.data(), 1, std::min(block.size(), count - content.size()), file.get())) {
    content.append(block.data(), got);
  }
  if (std::ferror(file.get()) != 0) throw cannot_read();
  return content;
}

std::string read_file(const fs::path& path, std::size_t limit) {
  std::error_code unknown;
  if (const auto size = fs::file_size(path, unknown); !unknown && size > limit)
    refuse_size("the file", limit);
  std::string content = read_start(path, limit + 1);
  if (content.size() > limit) refuse_size("the file", limit);
  return content;
}

void refuse_size(std::string_view what, std::size_t limit) {
  throw bad_input(fmt::format("{} is larger than the limit of {} MiB; split it", what, limit >> 20));
}

TemporaryFile::TemporaryFile(const fs::path& stem, std::string_view content)
    : path_(fmt::format("{}.{:08x}.tmp", stem.string(), std::random_device()())) {
  const File file(std::fopen(path_.c_str(), "wbxe"), std::fclose);
  if (!file) throw cannot_write(stem, errno);
  if (std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
      std::fflush(file.get()) != 0 || ::fsync(::fileno(file.get())) != 0) {
    const int cause = errno;
    std::remove(path_.c_str());
    throw cannot_write(stem, cause);
  }
}

TemporaryFile::~TemporaryFile() { std::remove(path_.c_str()); }

void write_atomically(const fs::path& path, std::string_view content) {
  std::error_code failure;
  // Writing through a link keeps the link.
  const fs::path target = fs::weakly_canonical(fs::absolute(path), failure);
  if (!failure) fs::create_directories(target.parent_path(), failure);
  if (failure) throw cannot_write(path, failure.value());
  const fs::file_status old = fs::status(target, failure);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    throw bad_input(fmt::format("{} exists and is not a plain file; name another", path.string()));
  }
  const TemporaryFile draft(target, content);
  if (fs::exists(old)) fs::permissions(draft.path(), old.permissions(), failure);
  fs::rename(draft.path(), target, failure);
  if (failure) throw cannot_write(path, failure.value());
}

}  // namespace ocltune::results
