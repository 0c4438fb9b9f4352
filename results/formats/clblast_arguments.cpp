#include "results/formats/clblast_arguments.hpp"

#include <fmt/core.h>

#include <complex>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

std::vector<std::pair<std::string, std::string>> default_arguments(const Upstream& upstream,
                                                                   Precision precision) {
  std::vector<std::pair<std::string, std::string>> arguments;
  for (const auto& [name, dimension, value] : upstream.arguments) {
    if (dimension < 0) arguments.emplace_back("arg_" + name, value);
  }
  const char* two = precision == Precision::kHalf ? "2.000000"
                    : is_complex(precision)       ? "2.00+0.50i"
                                                  : "2.00";
  for (const std::string& name : upstream.scalars) arguments.emplace_back("arg_" + name, two);
  return arguments;
}

// Such as "2.00", "2.00+0.50i" or "2.00+-0.50i".
std::optional<std::complex<double>> parse_scalar(std::string_view text) {
  if (const auto number = parse_real(text)) return *number;
  const std::size_t plus = text.find('+');
  if (plus == std::string_view::npos || !text.ends_with('i')) return std::nullopt;
  const auto real = parse_real(text.substr(0, plus));
  const auto imaginary = parse_real(text.substr(plus + 1, text.size() - plus - 2));
  if (!real || !imaginary) return std::nullopt;
  return std::complex(*real, *imaginary);
}

}  // namespace

std::string tuner_fingerprint(const JsonField& keys, const Upstream& upstream, Precision precision) {
  std::string fingerprint;
  for (const auto& [key, usual] : default_arguments(upstream, precision)) {
    const std::string given(trimmed(keys.text_or(key, usual)));
    if (given == usual) continue;
    const auto number = parse_scalar(given);
    if (!number) throw bad_input(fmt::format("{}: must be a number, not '{:.40}'", key, given));
    if (number != parse_scalar(usual)) fingerprint += fmt::format("{}={} ", key, given);
  }
  return fingerprint.append(kUpstreamSuffix);
}

bool has_default_arguments(const Subject& subject) { return !subject.fingerprint.starts_with("arg_"); }

std::vector<std::pair<std::string, std::string>> tuner_arguments(const Subject& subject,
                                                                 const Upstream& upstream) {
  std::vector<std::pair<std::string, std::string>> arguments;
  for (const auto& [name, dimension, value] : upstream.arguments) {
    if (dimension >= 0)
      arguments.emplace_back("arg_" + name, std::to_string(subject.problem.size.at(dimension)));
  }
  for (auto [key, value] : default_arguments(upstream, subject.precision)) {
    for (const std::string& word : words_in(subject.fingerprint)) {
      if (word.starts_with(key + "=")) value = word.substr(key.size() + 1);
    }
    arguments.emplace_back(key, value);
  }
  return arguments;
}

}  // namespace ocltune::results
