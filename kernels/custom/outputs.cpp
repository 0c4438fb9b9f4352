#include "kernels/custom/outputs.hpp"

#include <cmath>
#include <cstring>
#include <fstream>

#include "kernels/custom/expression/syntax.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::custom {
namespace {

// True if all that the kernel wrote is NaN or infinite. A kernel may mark a few elements that way on purpose,
// so they must be most of the vector.
bool holds_no_number(const ElementType& type, const Bytes& fill, const Bytes& content) {
  std::size_t bad_bytes = 0;
  for (std::size_t offset = 0; offset < content.size(); offset += type.component_bytes) {
    if (!std::isfinite(type.load(&content[offset]))) {
      bad_bytes += type.component_bytes;
    } else if (std::memcmp(&fill[offset], &content[offset], type.component_bytes) != 0) {
      return false;
    }
  }
  return 2 * bad_bytes > content.size();
}

}  // namespace

std::optional<std::string> first_difference(const Spec& spec, const Outputs& expected,
                                            const Outputs& actual) {
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (expected[i].empty()) continue;
    const Argument& argument = spec.arguments[i];
    if (auto mismatch = find_mismatch(argument.type, argument.vector()->tolerance, expected[i], actual[i]))
      return argument.name + ": " + *mismatch;
  }
  return std::nullopt;
}

std::optional<std::string> why_blank(const Spec& spec, const std::vector<Bytes>& fills,
                                     const Outputs& outputs) {
  std::vector<std::string> untouched;
  bool any_changed = false;
  std::string ending = " left untouched";
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    if (outputs[i].empty()) continue;
    const Argument& argument = spec.arguments[i];
    // If the fill itself would pass, so would a kernel that does nothing.
    const bool same = matches(argument.type, argument.vector()->tolerance, outputs[i], fills[i]);
    if (same && outputs[i] != fills[i]) ending = " left untouched, as far as the threshold can tell";
    if (!same) {
      if (holds_no_number(argument.type, fills[i], outputs[i]))
        return argument.name + " is all NaN or infinite";
      any_changed = true;
    } else if (argument.vector()->must_change) {
      return argument.name + " is" + ending;
    } else {
      untouched.push_back(argument.name);  // Perhaps an input that the file does not mark as ReadOnly.
    }
  }
  if (any_changed) return std::nullopt;
  return joined(untouched, " and ") + (untouched.size() == 1 ? " is" : " are") + ending;
}

std::vector<bool> changed_components(const ElementType& type, const Bytes& fill, const Bytes& content) {
  std::vector<bool> changed;
  for (std::size_t offset = 0; offset < content.size(); offset += type.component_bytes)
    changed.push_back(std::memcmp(&fill[offset], &content[offset], type.component_bytes) != 0);
  return changed;
}

std::vector<std::filesystem::path> save_arrays(const std::filesystem::path& folder, const Spec& spec,
                                               const std::vector<Bytes>& vectors) {
  std::error_code ignored;  // Writing reports it.
  std::filesystem::create_directories(folder, ignored);
  std::vector<std::filesystem::path> files;
  for (std::size_t i = 0; i < vectors.size(); ++i) {
    if (vectors[i].empty()) continue;
    const std::string& name = spec.arguments[i].name;
    const bool is_usable =
        is_identifier(name) && std::ranges::count(spec.arguments, name, &Argument::name) == 1;
    files.push_back(folder / ((is_usable ? name : std::to_string(i)) + ".npy"));
    io::write_npy(files.back(), npy_type_of(spec.arguments[i].type), vectors[i]);
  }
  return files;
}

void save_outputs(const std::filesystem::path& file, const Outputs& outputs) {
  std::ofstream stream(file, std::ios::binary);
  for (const Bytes& content : outputs)
    stream.write(reinterpret_cast<const char*>(content.data()), std::ssize(content));
  if (!stream.flush()) {
    throw Error(ErrorKind::kFailed,
                "cannot write a kernel's output to " + file.string() + "; set TMPDIR to a folder with room");
  }
}

Outputs load_outputs(const std::filesystem::path& file, const Spec& spec) {
  std::ifstream stream(file, std::ios::binary);
  Outputs outputs;
  for (const Argument& argument : spec.arguments) {
    Bytes& content =
        outputs.emplace_back(argument.is_output() ? argument.vector()->count * argument.type.bytes() : 0);
    stream.read(reinterpret_cast<char*>(content.data()), std::ssize(content));
  }
  if (!stream)
    throw Error(ErrorKind::kFailed, "cannot read back " + file.string() + "; run the command again");
  return outputs;
}

}  // namespace ocltune::custom
