#include "kernels/custom/fill.hpp"

#include <fmt/core.h>

#include <cmath>
#include <fstream>

#include "tuner_core/records/text.hpp"
#include "tuner_core/space/chance.hpp"

namespace ocltune::custom {
namespace {

Error unreadable(const FileFill& file) {
  return bad_input("cannot read all of " + file.path.string() + "; check the DataSource that names it");
}

// Hashes a piece at a time, since the file may be larger than the parent process should grow.
std::string hash_of(const FileFill& file) {
  std::ifstream stream(file.path, std::ios::binary);
  if (!stream) throw unreadable(file);
  std::string piece(std::size_t{1} << 20, '\0'), hashes;
  while (stream.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    hashes += content_hash({piece.data(), static_cast<std::size_t>(stream.gcount())});
  }
  return content_hash(hashes);
}

}  // namespace

Bytes make_content(const Fill& fill, const ElementType& type, std::size_t count) {
  Bytes content(count * type.bytes());
  const auto each_component = [&](auto put) {
    for (std::size_t i = 0; i < count * type.components; ++i) put(i, &content[i * type.component_bytes]);
  };
  if (const auto* constant = std::get_if<ConstantFill>(&fill)) {
    each_component([&](std::size_t, std::byte* place) { type.store(constant->value, place); });
  } else if (const auto* even = std::get_if<RandomFill>(&fill)) {
    Random random(even->seed);
    each_component([&](std::size_t, std::byte* place) {
      const double drawn = draw_fraction(random) * even->bound;
      type.store(Datum(type.is_integer() ? std::trunc(drawn) : drawn), place);
    });
  } else if (const auto* generated = std::get_if<GeneratedFill>(&fill)) {
    each_component([&](std::size_t i, std::byte* place) {
      const Datum index(static_cast<std::int64_t>(i));
      generated->formula.evaluate_as([&](const Datum& value) { type.store(value, place); },
                                     {&index, generated->formula.variables().size()});
    });
  } else {
    std::ifstream stream(std::get<FileFill>(fill).path, std::ios::binary);
    if (!stream.read(reinterpret_cast<char*>(content.data()), std::ssize(content))) {
      throw unreadable(std::get<FileFill>(fill));
    }
  }
  return content;
}

std::string identify(const Fill& fill) {
  if (const auto* constant = std::get_if<ConstantFill>(&fill)) {
    // 1 and 1.0 are the same fill, but a real would drop the last digits of a large integer.
    const Datum& value = constant->value;
    return value.is_integer() && std::abs(value.real()) >= 0x1p53 ? value.describe()
                                                                  : fmt::format("{}", value.real());
  }
  if (const auto* even = std::get_if<RandomFill>(&fill))
    return fmt::format("random {} {}", even->bound, even->seed);
  if (const auto* generated = std::get_if<GeneratedFill>(&fill))
    return "formula " + generated->formula.text();
  return "file " + hash_of(std::get<FileFill>(fill));
}

}  // namespace ocltune::custom
