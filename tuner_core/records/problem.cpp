#include "tuner_core/records/problem.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {

std::string to_string(Layout layout) { return layout == Layout::kColumnMajor ? "col" : "row"; }

Layout parse_layout(std::string_view text) {
  const std::string name = lower_case(text);
  if (name == "col" || name == "column") return Layout::kColumnMajor;
  if (name == "row") return Layout::kRowMajor;
  throw bad_input(fmt::format("unknown layout '{}'; use col or row", text));
}

std::string size_text(const Problem& problem) {
  std::string text = std::to_string(problem.size[0]);
  for (int i = 1; i < problem.dimensions; ++i) text += "x" + std::to_string(problem.size.at(i));
  return text;
}

std::string to_string(const Problem& problem) {
  std::string text = size_text(problem);
  if (problem.layout == Layout::kRowMajor) text += " row-major";
  if (problem.trans.find_first_not_of('N') != std::string::npos) text += " " + problem.trans;
  if (!problem.call_class.empty()) text += " " + problem.call_class;
  if (problem.batch != 1) text += fmt::format(" batch {}", problem.batch);
  return text;
}

Shape parse_size(std::string_view text, int dimensions) {
  constexpr std::array kForms = {"N", "N or MxN", "N or MxNxK"};
  const std::string lower = lower_case(trimmed(text));
  const auto parts = split(lower, 'x');
  if (parts.size() != 1 && parts.size() != static_cast<std::size_t>(dimensions)) {
    throw bad_input(fmt::format("size '{}' has {} dimensions but this kernel has {}; write {}", text,
                                parts.size(), dimensions, kForms.at(dimensions - 1)));
  }
  Shape shape{1, 1, 1};
  for (int i = 0; i < dimensions; ++i) {
    const auto extent = parse_integer(parts[parts.size() == 1 ? 0 : i]);
    if (!extent || *extent < 1 || *extent > kMaxDimension) {
      throw bad_input(fmt::format("size '{}' is not valid; write {} with whole numbers from 1 to {}", text,
                                  kForms.at(dimensions - 1), kMaxDimension));
    }
    shape.at(i) = *extent;
  }
  return shape;
}

int dimensions_in(std::string_view size) {
  return std::min<int>(3, static_cast<int>(split(lower_case(size), 'x').size()));
}

Shape leading_shape(const std::string& size, int dimensions) {
  const int given = dimensions_in(size);
  Shape shape = parse_size(size, given == 1 ? dimensions : given);
  for (int i = given == 1 ? dimensions : given; i < dimensions; ++i) shape.at(i) = shape.at(i - 1);
  std::fill(shape.begin() + dimensions, shape.end(), 1);
  return shape;
}

}  // namespace ocltune
