#include "tuner_core/records/fingerprint.hpp"

namespace ocltune {

std::string fingerprint_for(std::string_view fingerprint, const Configuration& configuration) {
  const Value* variant = configuration.find("VARIANT");
  if (variant == nullptr) return std::string(fingerprint);
  const std::string parts = ";" + std::string(fingerprint) + ";";
  const std::string label = ";VARIANT=" + to_string(*variant) + ":";
  const std::size_t at = parts.find(label);
  if (at == std::string::npos) return std::string(fingerprint);
  const std::size_t begin = at + label.size();
  return parts.substr(begin, parts.find(';', begin) - begin);
}

}  // namespace ocltune
