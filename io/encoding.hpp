#pragma once

#include <string>
#include <string_view>

namespace ocltune::io {

// A text file's content in UTF-8, without a byte order mark. It is in UTF-8 already unless it has such a
// mark.
std::string to_utf8(std::string bytes);

bool is_utf8(std::string_view text);

}  // namespace ocltune::io
