#pragma once

#include <string>
#include <vector>

namespace ocltune::cli {

// Columns as wide as their cells, on standard output. A column of numbers is aligned to the right.
class Table {
 public:
  explicit Table(std::vector<std::string> headings);
  void add(std::vector<std::string> cells);
  void print() const;

 private:
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace ocltune::cli
