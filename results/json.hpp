// The JSON that we write, in files, over HTTP and for --json. A file that builds a Json includes
// nlohmann/json.hpp.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tuner_core/records/configuration.hpp"

namespace ocltune::results {

using Json = nlohmann::ordered_json;

// In ASCII, so that no stored text can steer a terminal. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value, int indent = -1);

// An object of name to value.
Json parameters_json(const Configuration& configuration);
Json number_or_null(std::optional<double> number);

// Adds an array to the text of an object that has members already, with each element's text on a line of its
// own. Such a file suits diff and grep, and is never in memory as a tree.
void append_array(std::string& object, std::string_view key, const std::vector<std::string>& elements);

}  // namespace ocltune::results
