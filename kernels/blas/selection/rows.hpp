#pragma once

#include <string_view>

#include "ocltune/blas/tuning.hpp"

namespace ocltune::blas {

// Fields that a fallback row does not depend on are empty.
struct Row {
  Kernel kernel;
  Precision precision;
  std::string type, vendor, architecture, device;
  std::array<std::size_t, 3> shape;
  Layout layout;
  std::string trans;
  bool verified;
  Parameters parameters;
  std::string table;  // Which table it came from, in words.
};

// The rows of our own kernels that have a shape. Throws Error, naming the line.
std::vector<Row> parse_table(std::string_view text, const std::string& table_name);

}  // namespace ocltune::blas
