#include "tuner_core/records/precision.hpp"

#include <algorithm>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {
namespace {

struct Facts {
  std::size_t bytes;
  std::string_view spellings;  // The first is the one we write.
};

Facts facts_of(Precision precision) {
  switch (precision) {
    case Precision::kHalf:
      return {2, "16 half fp16 f16 float16 h"};
    case Precision::kSingle:
      return {4, "32 single float fp32 f32 float32 s"};
    case Precision::kDouble:
      return {8, "64 double fp64 f64 float64 d"};
    case Precision::kComplexSingle:
      return {8, "3232 complex-single complexsingle complex-float complex cfloat c32 c"};
    case Precision::kComplexDouble:
      return {16, "6464 complex-double complexdouble double-complex cdouble c64 z"};
    case Precision::kNone:
      return {0, "none"};
  }
  throw std::logic_error("not a precision");
}

bool is_spelling_of(Precision precision, std::string_view name) {
  const auto spellings = split(facts_of(precision).spellings, ' ');
  return contains(spellings, name);
}

}  // namespace

std::string to_string(Precision precision) {
  const std::string_view spellings = facts_of(precision).spellings;
  return std::string(spellings.substr(0, spellings.find(' ')));
}

Precision parse_precision(std::string_view text) {
  std::string name = lower_case(trimmed(text));
  std::replace(name.begin(), name.end(), '_', '-');
  for (const Precision precision : kBlasPrecisions) {
    if (is_spelling_of(precision, name)) return precision;
  }
  if (is_spelling_of(Precision::kNone, name)) return Precision::kNone;
  throw bad_input("unknown precision '" + std::string(text) + "'; use 16, 32, 64, 3232 or 6464");
}

std::size_t element_bytes(Precision precision) { return facts_of(precision).bytes; }

bool is_complex(Precision precision) {
  return precision == Precision::kComplexSingle || precision == Precision::kComplexDouble;
}

bool needs_fp64(Precision precision) {
  return precision == Precision::kDouble || precision == Precision::kComplexDouble;
}

}  // namespace ocltune
