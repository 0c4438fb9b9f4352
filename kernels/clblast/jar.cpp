#include "kernels/clblast/jar.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <filesystem>
#include <memory>

#include "tuner_core/platform/files.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::kernels::clblast {
namespace {

constexpr zip_int64_t kMaxUnpackedBytes = 256 << 20;

std::string unpack(zip_t* archive, zip_uint64_t index, const std::string& jar, zip_int64_t& room) {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> entry(zip_fopen_index(archive, index, 0),
                                                                zip_fclose);
  std::string content;
  std::vector<char> block(1 << 16);
  while (true) {
    const zip_int64_t bytes = entry ? zip_fread(entry.get(), block.data(), block.size()) : -1;
    if (bytes == 0) return memory_file(content);
    room -= bytes;
    if (bytes < 0 || room < 0) {
      throw bad_input(
          fmt::format("cannot unpack CLBlast from '{}': it is damaged or over {} MiB; name another file", jar,
                      kMaxUnpackedBytes >> 20));
    }
    content.append(block.data(), bytes);
  }
}

}  // namespace

std::vector<std::string> unpack_libraries(const std::string& path) {
  const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(path.c_str(), ZIP_RDONLY, nullptr),
                                                         zip_discard);
  if (!archive) return {};
  std::vector<std::string> files;
  zip_int64_t room = kMaxUnpackedBytes;
  for (zip_int64_t i = 0; i < zip_get_num_entries(archive.get(), 0); ++i) {
    const char* name = zip_get_name(archive.get(), i, ZIP_FL_ENC_RAW);
    if (name != nullptr && std::filesystem::path(name).filename().string().starts_with("libclblast.so")) {
      files.push_back(unpack(archive.get(), i, path, room));
    }
  }
  if (files.empty()) throw bad_input(fmt::format("'{}' holds no libclblast.so; name a jar that does", path));
  return files;
}

}  // namespace ocltune::kernels::clblast
