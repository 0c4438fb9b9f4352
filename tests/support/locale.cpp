#include "tests/support/locale.hpp"

#include "tests/support/process.hpp"

namespace ocltune::test {

const std::map<std::string, std::string>& decimal_comma_environment() {
  static const TemporaryFolder folder;
  static const std::map<std::string, std::string> variables = [] {
    std::map<std::string, std::string> german = {{"LOCPATH", folder.path()}, {"LC_ALL", "de_DE.ISO-8859-1"}};
    const Finished made = run({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / german.at("LC_ALL")});
    if (run({"locale", "decimal_point"}, {.environment = german}).out == ",\n") return german;
    throw std::runtime_error("cannot make a German locale; install the package locales: " + made.err);
  }();
  return variables;
}

}  // namespace ocltune::test
