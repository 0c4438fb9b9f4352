#include "kernels/blas/core/signature.hpp"

#include <algorithm>

#include "kernels/blas/core/elements.hpp"

namespace ocltune::blas {

bool Signature::has(Precision precision) const {
  return precisions == kAll || (precisions == kComplex) == (facts_of(precision).reals == 2);
}

const ArgumentInfo* Signature::find(ArgumentInfo::Kind kind, std::size_t index) const {
  const auto found = std::find_if(arguments.begin(), arguments.end(), [&](const ArgumentInfo& argument) {
    return argument.kind == kind && argument.index == index;
  });
  return found != arguments.end() ? &*found : nullptr;
}

bool Signature::is_batched() const {
  return std::any_of(arguments.begin(), arguments.end(), [](const ArgumentInfo& argument) {
    return argument.kind == ArgumentInfo::kItems ||
           (argument.kind == ArgumentInfo::kSize && kSizeMembers.at(argument.index) == &Call::batch);
  });
}

std::string Signature::name_in(Precision precision) const {
  const auto letter_of = [](Precision each) { return "hsdcz"[static_cast<int>(each)]; };
  std::string name;
  for (const char letter : c_name) {
    if (letter != '%') name += letter == '?' ? letter_of(precision) : letter;
    if (letter == '%' && facts_of(precision).reals == 2) name += letter_of(real_precision(precision));
  }
  return name;
}

}  // namespace ocltune::blas
