#include "codegen/clblast_entry.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "codegen/cpp_text.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::codegen {
namespace {

constexpr std::size_t kNameBytes = 50;
constexpr std::size_t kValueCount = 16;
// In the order of their codes as text, as upstream has them.
constexpr std::array kPrecisions = {Precision::kHalf, Precision::kSingle, Precision::kComplexSingle,
                                    Precision::kDouble, Precision::kComplexDouble};
constexpr std::string_view kOpenNamespace = "namespace clblast {\nnamespace database {\n\n";
constexpr std::string_view kCloseNamespace = "\n} // namespace database\n} // namespace clblast\n";

std::string banner(const std::string& symbol) {
  return fmt::format("// Tuned parameters of CLBlast's {} kernels, written by `ocltune export-db`.\n\n",
                     symbol);
}

std::string type_constant(const std::string& type) {
  if (type == "CPU" || type == "GPU") return "kDeviceType" + type;
  return type == "accelerator" ? "kDeviceTypeAccelerator" : "kDeviceTypeAll";
}

// A backslash or trigraph at the end of a comment would swallow the next line.
std::string comment_text(std::string text) {
  const auto is_unsafe = [](char letter) {
    return letter < ' ' || letter > '~' || letter == '\\' || letter == '?';
  };
  std::replace_if(text.begin(), text.end(), is_unsafe, '_');
  return text;
}

ClblastBlock new_vendor(const std::string& type, const std::string& name, const std::string& line_end) {
  const std::string title = name == kClblastDefault ? "Default" : comment_text(name + " " + type + "s");
  return {.name = name,
          .type = type,
          .head = fmt::format("{0}    {{ // {1}{0}      {2}, {3}, {{", line_end, title, type_constant(type),
                              string_literal(name)),
          .tail = fmt::format("{0}      }}{0}    }},", line_end)};
}

ClblastBlock new_architecture(const std::string& name, const std::string& line_end) {
  return {.name = name,
          .head = fmt::format("{}        {{ {}, {{", line_end, string_literal(name)),
          .tail = line_end + "        } },"};
}

ClblastBlock new_device(const std::string& name, const std::string& line_end) {
  const std::string label =
      name == kClblastDefault
          ? fmt::format("{:<58}", "kDeviceNameDefault")
          : "Name{" + string_literal(name + std::string(kNameBytes - name.size(), ' ')) + "}";
  return {.name = name, .head = fmt::format("{}          {{ {}, Params{{", line_end, label), .tail = "} },"};
}

// The first child of that name, which is the one that CLBlast finds; else `fresh`, put in its sorted place.
ClblastBlock& find_or_add(ClblastBlock& parent, ClblastBlock fresh) {
  auto& children = parent.children;
  const auto key = [](const ClblastBlock& block) { return std::tie(block.name, block.type); };
  const auto same = std::find_if(children.begin(), children.end(),
                                 [&](const ClblastBlock& child) { return key(child) == key(fresh); });
  if (same != children.end()) return *same;
  const auto later = std::find_if(children.begin(), children.end(),
                                  [&](const ClblastBlock& child) { return key(child) > key(fresh); });
  return *children.insert(later, std::move(fresh));
}

std::string or_default(const std::string& name) { return name.empty() ? std::string(kClblastDefault) : name; }

void append_text(const ClblastBlock& block, std::string& text) {
  text += block.head;
  text += block.values_text;
  for (const ClblastBlock& child : block.children) {
    append_text(child, text);
    if (!child.has_comma && &child != &block.children.back()) text += ',';
  }
  text += block.tail;
}

}  // namespace

ClblastEntry empty_entry(const std::string& family, const std::string& symbol, Precision precision,
                         const std::vector<std::string>& parameter_names) {
  const std::string names = joined(mapped(parameter_names, string_literal), ", ");
  const std::string head = fmt::format(
      "{0}#include \"database/kernels/{1}/{1}.hpp\"\n\n{2}const DatabaseEntry {3}{4} = {{\n"
      "  \"{3}\", Precision::k{4}, {{{5}}}, {{",
      banner(symbol), family, kOpenNamespace, symbol, precision_word(precision), names);
  return {{.name = symbol, .head = head, .tail = fmt::format("\n  }}\n}};\n{}", kCloseNamespace)},
          precision,
          parameter_names};
}

std::string clblast_name(std::string_view name) {
  return std::string(trimmed(trimmed(name).substr(0, kNameBytes)));
}

RowChange put_row(ClblastEntry& entry, const Row& row, bool replace) {
  const DeviceIdentity& identity = row.device;
  const std::string vendor_name =
      row.level == Level::kGeneric ? std::string(kClblastDefault) : identity.vendor;
  ClblastBlock& vendor =
      find_or_add(entry.root, new_vendor(or_default(identity.type), vendor_name, entry.line_end));
  ClblastBlock& architecture =
      find_or_add(vendor, new_architecture(or_default(identity.architecture), entry.line_end));
  ClblastBlock& device =
      find_or_add(architecture, new_device(or_default(clblast_name(identity.name)), entry.line_end));

  const bool is_new = device.values_text.empty();
  if (!is_new && (!replace || configuration_of(entry, device) == row.configuration)) return RowChange::kNone;
  device.values.clear();
  for (const std::string& name : entry.parameter_names)
    device.values.push_back(row.configuration.integer(name));
  device.values.resize(kValueCount);
  device.values_text.clear();
  for (const std::int64_t value : device.values) device.values_text += fmt::format(" {},", value);
  device.values_text.back() = ' ';
  return is_new ? RowChange::kAdded : RowChange::kReplaced;
}

Configuration configuration_of(const ClblastEntry& entry, const ClblastBlock& device) {
  Configuration configuration;
  for (std::size_t i = 0; i < entry.parameter_names.size(); ++i) {
    configuration.set(entry.parameter_names[i], i < device.values.size() ? device.values[i] : 0);
  }
  return configuration;
}

std::string entry_text(const ClblastEntry& entry) {
  std::string text;
  append_text(entry.root, text);
  return text;
}

std::string family_header(const std::string& symbol) {
  std::string declarations;
  for (const Precision precision : kPrecisions) {
    declarations += fmt::format("extern const DatabaseEntry {}{};\n", symbol, precision_word(precision));
  }
  return fmt::format("{}#include \"database/database_structure.hpp\"\n\n{}{}{}", banner(symbol),
                     kOpenNamespace, declarations, kCloseNamespace);
}

std::string family_source(const std::string& family, const std::string& symbol) {
  std::string text = banner(symbol) + fmt::format("#include \"database/kernels/{0}/{0}.hpp\"\n\n", family);
  for (const Precision precision : kPrecisions) {
    text += fmt::format("#include \"database/kernels/{0}/{0}_{1}.hpp\"\n", family, to_string(precision));
  }
  return text;
}

}  // namespace ocltune::codegen
