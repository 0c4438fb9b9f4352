// Our own format, which loses nothing. docs/results.schema.json describes it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "results/json.hpp"
#include "results/reading.hpp"

namespace ocltune::results {

inline constexpr int kResultsVersion = 2;

std::unique_ptr<JsonReader> ocltune_reader(const ReadContext& context);

// One element of a document, with each finding and measurement on a line of its own.
std::string series_json(const db::Series& series);
std::string results_document(const std::vector<std::string>& series);

// A subject's members, which T4 files carry too.
Json subject_json(const Subject& subject);
Subject read_subject(const JsonField& object, const Catalog& catalog);

}  // namespace ocltune::results
