#include "kernels/blas/core/plan.hpp"

#include "kernels/blas/core/elements.hpp"

namespace ocltune::blas {

void Program::define(std::string_view name, int value) {
  defines.append("#define ").append(name).append(" ").append(std::to_string(value)).append("\n");
}

std::string Program::source() const {
  std::string text = defines;
  for (const std::string_view file : files) text += embedded_file(file);
  return text.append(code);
}

Program make_program(Precision precision, const Parameters& parameters, bool any_alignment,
                     const Files& files) {
  const ElementFacts element = facts_of(precision);
  Program program{.files = {"types.cl", "memory.cl"}};
  program.files.insert(program.files.end(), files.begin(), files.end());
  program.define("PRECISION", element.code);
  program.define("WIDTH", parameters.at("VW") * element.reals);
  program.define("ANY_ALIGNMENT", any_alignment);
  for (const auto& [name, value] : parameters) program.define(name, value);
  return program;
}

}  // namespace ocltune::blas
