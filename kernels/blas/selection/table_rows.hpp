#pragma once

#include <array>
#include <string_view>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// The fields that a fallback row does not depend on are empty.
struct TableRow {
  Kernel kernel;
  Precision precision;
  std::string type, vendor, architecture, device;
  std::array<std::size_t, 3> shape;
  Layout layout;
  std::string trans;
  Parameters parameters;
  bool has_failed = false;  // A check on that device, where the parameters must never run again.
  // The driver and fingerprint that it was verified with; empty if it was not.
  std::string driver, code;
  std::string table;  // Where it came from, in words.

  // The call that it was tuned for.
  Call call() const;
};
using TableRows = std::vector<TableRow>;

// The rows of our own kernels that this library can use. Throws Error for a damaged table, naming the line.
TableRows parse_table(std::string_view text, const std::string& table_name);

}  // namespace ocltune::blas
