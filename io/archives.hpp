// Gzip, zip and tar, in memory. Damaged input, and input that unpacks to more than a limit, throws Error.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct archive;

namespace ocltune::io {

struct NamedFile {
  std::string name;
  std::string content;
};

// The same input always gives the same bytes.
std::string gzip(std::string_view content);
std::string make_zip(const std::vector<NamedFile>& files);
std::string make_tar(const std::vector<NamedFile>& files);

bool is_gzip(std::string_view content);
std::string gunzip(std::string_view content, std::size_t limit);

// Whether it starts as a zip or a tar does. The first 512 bytes are enough.
bool is_archive(std::string_view content);

// Goes through the files of a zip or tar in their stored order, leaving out folders and links.
class ArchiveReader {
 public:
  struct Member {
    std::string name;
    std::size_t size = 0;  // As the archive claims; reading never goes past it.
  };

  // The content must outlive the reader.
  explicit ArchiveReader(std::string_view content);

  std::optional<Member> next();
  // The content of the member that `next` has just returned. Check its size first.
  std::string read(const Member& member);

 private:
  std::unique_ptr<archive, int (*)(archive*)> archive_;
};

}  // namespace ocltune::io
