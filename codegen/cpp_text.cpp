#include "codegen/cpp_text.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "tuner_core/records/text.hpp"

namespace ocltune::codegen {

std::string_view embedded_file(std::string_view name);

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text) {
    // A question mark could start a trigraph.
    if (letter == '"' || letter == '\\' || letter == '?') literal += '\\';
    if (letter >= ' ' && letter <= '~') {
      literal += letter;
    } else {
      // Unlike a hex escape, an octal one ends after three digits whatever follows.
      literal += fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
    }
  }
  return literal + '"';
}

std::string precision_word(Precision precision) {
  switch (precision) {
    case Precision::kHalf:
      return "Half";
    case Precision::kSingle:
      return "Single";
    case Precision::kDouble:
      return "Double";
    case Precision::kComplexSingle:
      return "ComplexSingle";
    case Precision::kComplexDouble:
      return "ComplexDouble";
    case Precision::kNone:
      return "None";
  }
  throw std::logic_error("not a precision");
}

std::string device_naming_code() {
  const std::string_view header = embedded_file("device_names.hpp");
  return std::string(header.substr(header.find("namespace ocltune {")));
}

std::string fill_template(std::string_view file, const std::map<std::string_view, std::string>& values) {
  std::string text;
  bool is_name = false;
  for (const std::string_view part : split(embedded_file(file), '@')) {
    text += is_name ? values.at(part) : part;
    is_name = !is_name;
  }
  return text;
}

}  // namespace ocltune::codegen
