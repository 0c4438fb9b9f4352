#include "io/archives.hpp"

#define ZLIB_CONST
#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "tuner_core/platform/files.hpp"
#include "tuner_core/platform/utf8_locale.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::io {
namespace {

std::string last_error(archive* handle) {
  const char* text = archive_error_string(handle);
  return std::string(text != nullptr ? text : "no reason given").substr(0, 200);
}

Error damaged_archive(archive* handle) {
  return bad_input(fmt::format("the archive is damaged or cut short ({})", last_error(handle)));
}

// Entries get no time or owner, so that the bytes depend only on the names and contents.
class ArchiveWriter {
 public:
  explicit ArchiveWriter(int format) {
    check(archive_write_set_format(handle_.get(), format));
    if (format == ARCHIVE_FORMAT_RAW) {
      check(archive_write_add_filter_gzip(handle_.get()));
      check(archive_write_set_options(handle_.get(), "gzip:!timestamp"));
    }
    check(archive_write_set_bytes_in_last_block(handle_.get(), 1));
    const auto append = [](archive*, void* output, const void* block, std::size_t size) {
      static_cast<std::string*>(output)->append(static_cast<const char*>(block), size);
      return static_cast<la_ssize_t>(size);
    };
    check(archive_write_open(handle_.get(), &output_, nullptr, append, nullptr));
  }

  void add(const std::string& name, std::string_view content) {
    const Utf8Locale for_names;
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(content));
    check(archive_write_header(handle_.get(), entry.get()));
    if (!content.empty()) check(archive_write_data(handle_.get(), content.data(), content.size()));
  }

  std::string finish() {
    check(archive_write_close(handle_.get()));
    return std::move(output_);
  }

 private:
  void check(la_ssize_t status) const {
    if (status < 0) throw Error(ErrorKind::kFailed, "cannot make the archive: " + last_error(handle_.get()));
  }

  std::string output_;
  std::unique_ptr<archive, int (*)(archive*)> handle_{archive_write_new(), archive_write_free};
};

std::string make_archive(int format, const std::vector<NamedFile>& files) {
  ArchiveWriter writer(format);
  for (const NamedFile& file : files) writer.add(file.name, file.content);
  return writer.finish();
}

// Gzip ends with the size of its last part, modulo 2^32.
std::size_t claimed_size(std::string_view content) {
  std::size_t size = 0;
  for (std::size_t i = 1; i <= 4 && i <= content.size(); ++i) {
    size = size << 8 | static_cast<unsigned char>(content[content.size() - i]);
  }
  return size;
}

}  // namespace

std::string gzip(std::string_view content) {
  ArchiveWriter writer(ARCHIVE_FORMAT_RAW);
  writer.add("data", content);
  return writer.finish();
}

std::string make_zip(const std::vector<NamedFile>& files) { return make_archive(ARCHIVE_FORMAT_ZIP, files); }

std::string make_tar(const std::vector<NamedFile>& files) {
  return make_archive(ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, files);
}

bool is_gzip(std::string_view content) { return content.starts_with("\x1f\x8b"); }

// With zlib, because libarchive does not check gzip's CRC: a damaged file would give wrong times in silence.
std::string gunzip(std::string_view content, std::size_t limit) {
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(content.data()),
                  .avail_in = static_cast<uInt>(content.size())};
  if (inflateInit2(&stream, 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  std::array<char, 65536> block;
  std::string output;
  // Pages that are never written cost nothing, while growing by doubling would need the memory twice.
  output.reserve(std::min(claimed_size(content), limit + block.size()));
  while (true) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    output.append(block.data(), block.size() - stream.avail_out);
    if (output.size() > limit) refuse_size("the unpacked content", limit);
    if (status == Z_STREAM_END) {
      if (!is_gzip(content.substr(content.size() - stream.avail_in))) return output;
      inflateReset(&stream);
    } else if (status != Z_OK) {
      throw bad_input("the gzip data is damaged or cut short");
    }
  }
}

bool is_archive(std::string_view content) {
  const bool is_tar = content.size() >= 512 && content.substr(257, 5) == "ustar" &&
                      content.substr(0, 512).find('\0') != std::string_view::npos;
  return is_tar || content.starts_with("PK\3\4");
}

ArchiveReader::ArchiveReader(std::string_view content) : archive_(archive_read_new(), archive_read_free) {
  // The seekable reader needs the directory at a zip's end, so it notices a zip that was cut short.
  archive_read_support_format_zip_seekable(archive_.get());
  archive_read_support_format_tar(archive_.get());
  if (archive_read_open_memory(archive_.get(), content.data(), content.size()) != ARCHIVE_OK)
    throw damaged_archive(archive_.get());
}

std::optional<ArchiveReader::Member> ArchiveReader::next() {
  const Utf8Locale for_names;
  while (true) {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return std::nullopt;
    // A warning is about a name or an attribute, and leaves the content readable.
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) throw damaged_archive(archive_.get());
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) continue;
    const char* name = archive_entry_pathname(entry);
    return Member{name != nullptr ? name : "(unreadable name)",
                  static_cast<std::size_t>(archive_entry_size(entry))};
  }
}

std::string ArchiveReader::read(const Member& member) {
  std::string content(member.size, '\0');
  // The checksum is compared only on reading past the end.
  char beyond = 0;
  if (archive_read_data(archive_.get(), content.data(), content.size()) != std::ssize(content) ||
      archive_read_data(archive_.get(), &beyond, 1) != 0) {
    throw bad_input(fmt::format("cannot unpack it ({})", last_error(archive_.get())));
  }
  return content;
}

}  // namespace ocltune::io
