#pragma once

#include <map>
#include <string>
#include <string_view>

#include "tuner_core/records/precision.hpp"

namespace ocltune::codegen {

// A string literal in plain ASCII that holds exactly these bytes.
std::string string_literal(std::string_view text);

// "Half", "Single", "Double", "ComplexSingle", "ComplexDouble" or "None".
std::string precision_word(Precision precision);

// A file of templates/ with each @NAME@ replaced. What is put in is not searched again.
std::string fill_template(std::string_view file, const std::map<std::string_view, std::string>& values);

// ocltune/device_names.hpp without its includes, for an export to hold inside a namespace of its own.
std::string device_naming_code();

}  // namespace ocltune::codegen
