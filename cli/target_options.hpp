#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "db/staleness.hpp"
#include "tuner_core/target.hpp"

// The options by which tune, verify and bench say what to run. The readers throw Error.
namespace ocltune::cli {

// --kernel and --library.
std::vector<Option> kernel_options(const Catalog& catalog);
// These names, and those of the options that give a call its form, such as --layout and --batch.
std::vector<std::string> with_form_options(std::vector<std::string> names = {});
// --precision, the options of the form, --clblast and the options of users' kernels.
std::vector<Option> call_options();
Option clblast_option();
Option size_option();

// --library; "builtin" by default.
std::string chosen_library(const Arguments& arguments);
// A library's kernel by the name that a user typed.
const KernelInfo& find_kernel(const Catalog& catalog, std::string_view library, std::string_view name);
// Every --precision; fp32 by default.
std::vector<Precision> chosen_precisions(const Arguments& arguments);
// The same; for a kernel without fp32, its first precision by default.
std::vector<Precision> chosen_precisions(const Arguments& arguments, const KernelInfo& kernel);
// With --batch, the kernel that runs a batch of this one's calls.
const KernelInfo& batched_if_asked(const Arguments& arguments, const KernelInfo& kernel);

// With the TargetSpec::options that the arguments give. Refuses a precision that the kernel lacks.
TargetSpec make_spec(const Arguments& arguments, const KernelInfo& kernel, Precision precision);
// What --library, --kernel and --precision name: one spec for each precision.
std::vector<TargetSpec> chosen_specs(const Arguments& arguments, const Catalog& catalog);

// Of each catalogued kernel as it would run now; nothing for one whose library is not installed.
db::FingerprintOf present_fingerprints(const Arguments& arguments);

// A size as the user wrote it, in the form that the options give.
Problem make_problem(const Arguments& arguments, const KernelInfo& kernel, const std::string& size);
// One for each --size; empty if none is given. Needs no device, so bad input shows before one is opened.
std::vector<Problem> given_problems(const Arguments& arguments, const KernelInfo& kernel);
// The given problems, else the target's own in that form.
std::vector<Problem> chosen_problems(const Arguments& arguments, const Target& target, const Device& device);

// The built-in kernels' names, without the x that stands for a precision's letter.
std::vector<std::string> builtin_routines();
// Takes either kind of name. Throws Error.
const KernelInfo& kernel_of_routine(const std::string& word);
// Moves ROUTINE to SIZE if it is a size, as it is when --kernel names the routine.
Arguments with_leading_size(const Arguments& arguments);

}  // namespace ocltune::cli
