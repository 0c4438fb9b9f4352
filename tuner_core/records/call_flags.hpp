// The flags of a BLAS call beyond its layout and transposes. A Problem's class holds the words of those that
// are set.
#pragma once

#include <array>
#include <functional>
#include <string>

#include "tuner_core/records/kernel_info.hpp"

namespace ocltune {

struct CallFlag {
  const char* name;
  const char* usual;
  const char* other;

  std::string option() const { return std::string("--") + name; }
};
inline constexpr std::array kCallFlags = {CallFlag{"side", "left", "right"},
                                          CallFlag{"uplo", "lower", "upper"},
                                          CallFlag{"diag", "non-unit", "unit"}};

// `value_of` gives what a user wrote for one of the kernel's flags: a word, its first letter, or nothing.
// Throws Error.
std::string call_class_of(const KernelInfo& kernel,
                          const std::function<std::string(const std::string&)>& value_of);

}  // namespace ocltune
