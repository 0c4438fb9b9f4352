#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "kernels/blas/families/costs.hpp"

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
  bool was_verified = false;
  // The driver and fingerprint that it was verified with; empty if the table does not say.
  std::string driver, code;
  // Only a member of a fitted set has these. It serves every shape, so its own is 0.
  std::optional<Costs> costs;
  std::string table;  // Where it came from, in words.
  std::size_t batch = 1;

  // The call that it was tuned for.
  Call call() const;
  // The same, with the tightest leading dimensions, as the tuner makes it.
  Call packed_call() const;
};
using TableRows = std::vector<TableRow>;

// The rows of our own kernels that this library can use. Throws Error for a damaged table, naming the line.
TableRows parse_table(std::string_view text, const std::string& table_name);

}  // namespace ocltune::blas
