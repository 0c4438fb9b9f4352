// What KTT's SaveResults writes, as JSON or as XML. The two hold the same fields.
#pragma once

#include <memory>
#include <string_view>

#include "results/reading.hpp"

namespace ocltune::results {

std::unique_ptr<JsonReader> ktt_reader(const ReadContext& context);

bool is_ktt_xml(std::string_view text);
// Throws Error naming the line or the field.
void read_ktt_xml(std::string_view text, const ReadContext& context);

}  // namespace ocltune::results
