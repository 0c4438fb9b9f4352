// Gzip and zip, in memory. Damaged input, and input that unpacks to more than a limit, throws Error.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct zip;

namespace ocltune::results {

struct NamedFile {
  std::string name;
  std::string content;
};

bool is_gzip(std::string_view content);
std::string gunzip(std::string_view content, std::size_t limit);
std::string gzip(std::string_view content);

bool is_zip(std::string_view content);
// The same files always give the same bytes.
std::string make_zip(const std::vector<NamedFile>& files);

class ZipReader {
 public:
  struct Member {
    std::string name;
    std::size_t size = 0;  // As the archive claims; reading never goes past it.
    std::size_t index = 0;
  };

  // The content must outlive the reader.
  explicit ZipReader(std::string_view content);

  // Without the folders, in order of name.
  const std::vector<Member>& members() const { return members_; }
  std::string read(const Member& member) const;

 private:
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::vector<Member> members_;
};

}  // namespace ocltune::results
