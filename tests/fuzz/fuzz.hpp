#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tuner_core/records/error.hpp"

namespace ocltune::fuzz {

// A parser may refuse its input with an Error. Any other exception ends the process, and so is a finding.
template <typename Parse>
int feed(const std::uint8_t* data, std::size_t size, Parse parse) {
  try {
    parse(std::string_view(reinterpret_cast<const char*>(data), size));
  } catch (const Error& error) {
    if (*error.what() == '\0') throw;
  }
  return 0;
}

}  // namespace ocltune::fuzz
