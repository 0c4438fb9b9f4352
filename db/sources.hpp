// Tells apart users' kernels that share a name. Each is known by its source, a hash of its code.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/series.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::db {

// Other tools' files and format 1 record no source. Their results get this one, made from the parameters'
// names.
std::string stand_in_source(const Configuration& configuration);
bool is_stand_in(std::string_view source);

// NAME@SOURCE, which always means one kernel.
std::string qualified_name(const std::string& kernel, const std::string& source);
// The kernel's name, qualified if the name alone does not mean this row's source.
std::string kernel_label(const Row& row);
// Sets the filter's kernel, and also its source if `name` is the qualified name of a stored kernel.
void narrow_to_kernel(Database& database, const std::string& name, Filter& filter);

// The source that a kernel's name alone means, followed by those that are taken to be the same kernel.
// It is `wanted` if that is set; else the only source; else the one tuned here last, if all others tuned here
// are its earlier versions. Empty if the name is ambiguous.
std::vector<std::string> sources_meant(Database& database, const KernelKey& kernel,
                                       const std::optional<std::string>& wanted);

// The sources whose rows may serve a subject: its own if that has a winner, else the stand-ins, latest first.
std::vector<std::string> sources_serving(Database& database, const Subject& subject);

}  // namespace ocltune::db
