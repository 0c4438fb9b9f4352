#pragma once

#include <cstdio>
#include <optional>

namespace ocltune::cli {

// False for a pipe, a file and TERM=dumb.
bool is_terminal(std::FILE* stream);
// Empty if the stream is no terminal, or does not say.
std::optional<std::size_t> terminal_columns(std::FILE* stream);

}  // namespace ocltune::cli
