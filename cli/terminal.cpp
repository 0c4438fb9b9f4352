#include "cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "tuner_core/platform/environment.hpp"

namespace ocltune::cli {

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0 && environment_value("TERM").value_or("dumb") != "dumb";
}

std::optional<std::size_t> terminal_columns(std::FILE* stream) {
  winsize window{};
  if (ioctl(fileno(stream), TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return std::nullopt;
  return window.ws_col;
}

}  // namespace ocltune::cli
