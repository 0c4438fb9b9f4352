// One of CLBlast's generated headers, held so that whatever is not changed is written back byte for byte.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tuner_core/records/row.hpp"

namespace ocltune::codegen {

// What CLBlast calls the vendor, architecture or device that stands for all others.
inline constexpr std::string_view kClblastDefault = "default";

// The entry, a vendor, an architecture or a device. Its text is `head`, its children or values, then `tail`.
struct ClblastBlock {
  std::string name;
  std::string type;  // Of a vendor.
  std::string head;
  std::vector<ClblastBlock> children;
  std::vector<std::int64_t> values;  // Of a device, in the order of the entry's parameter names.
  std::string values_text;
  std::string tail;
  bool has_comma = true;  // Whether `tail` holds the comma that must precede another block.
};

struct ClblastEntry {
  ClblastBlock root;  // Named as the override call names the family. Its text is the whole file.
  Precision precision = Precision::kSingle;
  std::vector<std::string> parameter_names;
  std::string line_end = "\n";
};

// With no vendors. `family` is the folder's name, such as "xgemm_direct", and `symbol` "XgemmDirect".
ClblastEntry empty_entry(const std::string& family, const std::string& symbol, Precision precision,
                         const std::vector<std::string>& parameter_names);

// A device's name as a header can hold it: trimmed, and cut at 50 bytes.
std::string clblast_name(std::string_view name);

enum class RowChange { kNone, kAdded, kReplaced };

// Adds a row in its sorted place. One that CLBlast would find in its stead is replaced only if `replace`.
RowChange put_row(ClblastEntry& entry, const Row& row, bool replace);

Configuration configuration_of(const ClblastEntry& entry, const ClblastBlock& device);

std::string entry_text(const ClblastEntry& entry);
// <family>.hpp and <family>.cpp.
std::string family_header(const std::string& symbol);
std::string family_source(const std::string& family, const std::string& symbol);

}  // namespace ocltune::codegen
