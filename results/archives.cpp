#include "results/archives.hpp"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zip.h>
#include <zlib.h>

#include <algorithm>
#include <array>

#include "tuner_core/platform/files.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::results {
namespace {

constexpr int kGzipWindow = 16 + MAX_WBITS;
constexpr std::time_t kFixedZipTime = 946728000;  // Noon on 1 January 2000.

using Stream = std::unique_ptr<z_stream, int (*)(z_stream*)>;

z_stream stream_over(std::string_view input) {
  return {.next_in = reinterpret_cast<const Bytef*>(input.data()),
          .avail_in = static_cast<uInt>(input.size())};
}

// Runs inflate or deflate for one block of output.
int advance(z_stream& stream, int (*step)(z_stream*, int), int flush, std::string& output) {
  std::array<char, 65536> block;
  stream.next_out = reinterpret_cast<Bytef*>(block.data());
  stream.avail_out = block.size();
  const int status = step(&stream, flush);
  output.append(block.data(), block.size() - stream.avail_out);
  return status;
}

// Gzip ends with the size of its last part, modulo 2^32.
std::size_t claimed_size(std::string_view content) {
  std::size_t size = 0;
  for (std::size_t i = 1; i <= 4 && i <= content.size(); ++i) {
    size = size << 8 | static_cast<unsigned char>(content[content.size() - i]);
  }
  return size;
}

zip* open_zip(zip_source_t* source, int flags) {
  if (source == nullptr) throw std::bad_alloc();
  zip_error_t error;
  zip_error_init(&error);
  zip* archive = zip_open_from_source(source, flags, &error);
  const std::string reason = zip_error_strerror(&error);
  zip_error_fini(&error);
  if (archive != nullptr) return archive;
  zip_source_free(source);
  throw bad_input(fmt::format("the zip is damaged or cut short ({})", reason));
}

}  // namespace

bool is_gzip(std::string_view content) { return content.starts_with("\x1f\x8b"); }
bool is_zip(std::string_view content) {
  return content.starts_with("PK\3\4") || content.starts_with("PK\5\6");
}

std::string gunzip(std::string_view content, std::size_t limit) {
  z_stream stream = stream_over(content);
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const Stream closer(&stream, inflateEnd);
  std::string output;
  // Pages that are never written cost nothing, while growing by doubling would need the memory twice.
  output.reserve(std::min(claimed_size(content), limit + 65536));
  while (true) {
    const int status = advance(stream, inflate, Z_NO_FLUSH, output);
    if (output.size() > limit) refuse_size("the unpacked content", limit);
    if (status == Z_STREAM_END) {
      if (!is_gzip(content.substr(content.size() - stream.avail_in))) return output;
      inflateReset(&stream);
    } else if (status != Z_OK) {
      throw bad_input("the gzip data is damaged or cut short");
    }
  }
}

std::string gzip(std::string_view content) {
  z_stream stream = stream_over(content);
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindow, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const Stream closer(&stream, deflateEnd);
  std::string output;
  while (advance(stream, deflate, Z_FINISH, output) == Z_OK) {
  }
  return output;
}

std::string make_zip(const std::vector<NamedFile>& files) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_source_keep(memory.get());
  zip* archive = open_zip(memory.get(), ZIP_TRUNCATE);
  const auto failure = [&] {
    Error error(ErrorKind::kFailed, fmt::format("cannot make the zip: {}", zip_strerror(archive)));
    zip_discard(archive);
    return error;
  };
  for (const NamedFile& file : files) {
    zip_source_t* source = zip_source_buffer(archive, file.content.data(), file.content.size(), 0);
    const zip_int64_t index = zip_file_add(archive, file.name.c_str(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
      zip_source_free(source);
      throw failure();
    }
    zip_file_set_mtime(archive, index, kFixedZipTime, 0);
  }
  if (zip_close(archive) != 0) throw failure();
  zip_stat_t status;
  zip_source_stat(memory.get(), &status);
  std::string content(status.size, '\0');
  zip_source_open(memory.get());
  zip_source_read(memory.get(), content.data(), content.size());
  zip_source_close(memory.get());
  return content;
}

ZipReader::ZipReader(std::string_view content)
    : archive_(open_zip(zip_source_buffer_create(content.data(), content.size(), 0, nullptr), ZIP_RDONLY),
               zip_discard) {
  const auto count = static_cast<std::size_t>(zip_get_num_entries(archive_.get(), 0));
  for (std::size_t index = 0; index < count; ++index) {
    zip_stat_t status;
    if (zip_stat_index(archive_.get(), index, 0, &status) != 0) throw bad_input("the zip is damaged");
    const std::string name = status.name;
    if (!name.ends_with('/')) members_.push_back({name, status.size, index});
  }
  std::stable_sort(members_.begin(), members_.end(),
                   [](const Member& left, const Member& right) { return left.name < right.name; });
}

std::string ZipReader::read(const Member& member) const {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive_.get(), member.index, 0), zip_fclose);
  if (!file) throw bad_input(fmt::format("cannot unpack it ({})", zip_strerror(archive_.get())));
  std::string content(member.size, '\0');
  // The checksum is compared only on reading past the end.
  char beyond = 0;
  if (zip_fread(file.get(), content.data(), content.size()) != std::ssize(content) ||
      zip_fread(file.get(), &beyond, 1) != 0) {
    throw bad_input("its data in the zip is damaged");
  }
  return content;
}

}  // namespace ocltune::results
