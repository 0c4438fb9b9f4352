// The arguments of CLBlast's tuners that are not sizes, such as alpha. Results measured with other values
// than the tuner's defaults carry them in their fingerprint, as in "arg_alpha=1.00 +upstream".
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "results/reading.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::results {

// `keys` is a tuner file or a section of the aggregate. Throws Error.
std::string tuner_fingerprint(const JsonField& keys, const Upstream& upstream, Precision precision);

bool has_default_arguments(const Subject& subject);

// Every "arg_" key of a tuner file with its value, sizes included.
std::vector<std::pair<std::string, std::string>> tuner_arguments(const Subject& subject,
                                                                 const Upstream& upstream);

}  // namespace ocltune::results
