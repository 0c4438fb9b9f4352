#include "results/formats/clblast_header.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "codegen/cpp_text.hpp"
#include "results/formats/clblast_json.hpp"
#include "results/formats/initialiser.hpp"
#include "results/formats/preprocessor.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::results {
namespace {

using codegen::ClblastBlock;
using codegen::kClblastDefault;
using Kind = Initialiser::Kind;

constexpr std::size_t kMaxEntryParameters = 16;

// Just after the "=" of the definition, or npos.
std::size_t start_of_entry(std::string_view text) {
  constexpr std::string_view kType = "DatabaseEntry";
  for (std::size_t at = text.find(kType); at != std::string_view::npos; at = text.find(kType, at)) {
    at = text.find_first_not_of(" \t\r\n", text.find_first_of("=;(){}\r\n", at));
    if (at != std::string_view::npos && text[at] == '=') return at + 1;
  }
  return std::string_view::npos;
}

bool has_definition(std::string_view code) {
  const std::size_t start = start_of_entry(code);
  if (start == std::string_view::npos) return false;
  const std::string_view head = code.substr(start, code.find(';', start) - start);
  const std::size_t precision = head.find("Precision::k");
  return precision != std::string_view::npos && !head.substr(precision).starts_with("Precision::kAny");
}

// Cuts the text into blocks, each from where the one before it ended.
class EntryReader {
 public:
  explicit EntryReader(std::string_view text) : text_(text) {}

  codegen::ClblastEntry entry(const Initialiser& list) {
    expect(list, {Kind::kString, Kind::kWord, Kind::kList, Kind::kList},
           "an entry with a list of parameter names, as CLBlast writes from 1.1.0 on");
    codegen::ClblastEntry entry{.root = {.name = list.items[0].text}, .precision = precision(list.items[1])};
    for (const Initialiser& name : list.items[2].items) entry.parameter_names.push_back(name.text);
    if (entry.parameter_names.size() > kMaxEntryParameters) fail(list.items[2], "at most 16 parameter names");
    fill(entry.root, list.items[3], text_.size(), &EntryReader::vendor);
    if (text_.find("\r\n") != std::string_view::npos) entry.line_end = "\r\n";
    return entry;
  }

 private:
  [[noreturn]] void fail(const Initialiser& where, std::string_view wanted) const {
    throw error_at(text_, where.kind == Kind::kList ? where.inside : where.end,
                   fmt::format("expected {}", wanted));
  }

  void expect(const Initialiser& list, std::initializer_list<Kind> kinds, std::string_view wanted) const {
    const auto has_kind = [](Kind kind, const Initialiser& item) { return item.kind == kind; };
    if (!std::equal(kinds.begin(), kinds.end(), list.items.begin(), list.items.end(), has_kind))
      fail(list, wanted);
  }

  std::string cut_to(std::size_t end) {
    const std::size_t start = std::exchange(cut_, end);
    return std::string(text_.substr(start, end - start));
  }

  void fill(ClblastBlock& block, const Initialiser& children, std::size_t end,
            ClblastBlock (EntryReader::*read_child)(const Initialiser&)) {
    block.head = cut_to(children.inside);
    for (const Initialiser& child : children.items) {
      block.children.push_back((this->*read_child)(child));
      block.children.back().has_comma = child.has_comma;
    }
    block.tail = cut_to(end);
  }

  Precision precision(const Initialiser& word) const {
    for (const Precision known : kBlasPrecisions) {
      if (word.text == "Precision::k" + codegen::precision_word(known)) return known;
    }
    fail(word, "a precision such as Precision::kSingle");
  }

  ClblastBlock vendor(const Initialiser& list) {
    expect(list, {Kind::kWord, Kind::kString, Kind::kList}, "a device type, a vendor and its architectures");
    constexpr std::string_view kPrefix = "kDeviceType";
    if (!list.items[0].text.starts_with(kPrefix)) fail(list.items[0], "a device type such as kDeviceTypeGPU");
    const std::string type = list.items[0].text.substr(kPrefix.size());
    ClblastBlock block{.name = list.items[1].text, .type = device_type(type == "All" ? "default" : type)};
    fill(block, list.items[2], list.through, &EntryReader::architecture);
    return block;
  }

  ClblastBlock architecture(const Initialiser& list) {
    expect(list, {Kind::kString, Kind::kList}, "an architecture and its devices");
    ClblastBlock block{.name = list.items[0].text};
    fill(block, list.items[1], list.through, &EntryReader::device);
    return block;
  }

  ClblastBlock device(const Initialiser& list) {
    const bool is_default = !list.items.empty() && list.items[0].text == "kDeviceNameDefault";
    expect(list, {is_default ? Kind::kWord : Kind::kList, Kind::kList},
           "a device's name and values, as CLBlast writes them from 1.1.0 on");
    if (!is_default) expect(list.items[0], {Kind::kString}, "a device's name");
    ClblastBlock block{.name =
                           std::string(is_default ? kClblastDefault : trimmed(list.items[0].items[0].text))};
    const Initialiser& values = list.items[1];
    if (values.items.empty()) fail(values, "a device's values");
    for (const Initialiser& value : values.items) {
      const auto number = parse_integer(value.text);
      if (!number) fail(value, "a whole number");
      block.values.push_back(*number);
    }
    block.head = cut_to(values.inside);
    block.values_text = cut_to(values.end - 1);
    block.tail = cut_to(list.through);
    return block;
  }

  std::string_view text_;
  std::size_t cut_ = 0;
};

const KernelInfo& family_of(const codegen::ClblastEntry& entry, const Catalog& catalog) {
  for (const KernelInfo& kernel : catalog.kernels()) {
    if (kernel.upstream != nullptr && kernel.upstream->symbol == entry.root.name) return kernel;
  }
  throw bad_input(fmt::format("entry: CLBlast has no family '{:.40}'", entry.root.name));
}

}  // namespace

bool defines_clblast_entry(std::string_view text) {
  return text.find("DatabaseEntry") != std::string_view::npos && has_definition(live_code(text));
}

codegen::ClblastEntry parse_clblast_entry(std::string_view text, const Limits& limits) {
  const std::string code = live_code(text);
  const std::size_t start = start_of_entry(code);
  if (start == std::string_view::npos) throw bad_input("it defines no DatabaseEntry, or is not in UTF-8");
  const Initialiser list = parse_initialiser(code, start, limits.record_values);
  if (has_definition(std::string_view(code).substr(list.end)))
    throw bad_input("it defines several entries; keep one in each file, as CLBlast does");
  return EntryReader(text).entry(list);
}

void read_clblast_header(std::string_view text, const ReadContext& context) {
  const codegen::ClblastEntry entry = parse_clblast_entry(text, context.limits);
  const KernelInfo& family = family_of(entry, context.catalog);
  std::set<DeviceIdentity> seen;
  for (const ClblastBlock& vendor : entry.root.children) {
    for (const ClblastBlock& architecture : vendor.children) {
      for (const ClblastBlock& device : architecture.children) {
        const DeviceIdentity identity{vendor.type, vendor.name,
                                      architecture.name == kClblastDefault ? "" : architecture.name,
                                      device.name};
        // CLBlast never reaches the second row of one name.
        if (device.name == kClblastDefault || device.name.empty() || !seen.insert(identity).second) continue;
        context.sink(
            {.subject = {{identity},
                         family.library,
                         family.name,
                         family.revision,
                         entry.precision,
                         family.upstream->problem},
             .findings = {{db::FindingKind::kListed, modernised(family, configuration_of(entry, device))}}});
      }
    }
  }
}

}  // namespace ocltune::results
