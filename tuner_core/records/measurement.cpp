#include "tuner_core/records/measurement.hpp"

#include "tuner_core/records/error.hpp"

namespace ocltune {
namespace {

template <typename Enum, std::size_t kCount>
Enum parse_among(const std::array<Enum, kCount>& choices, const std::string& noun, std::string_view text) {
  for (const Enum choice : choices) {
    if (to_string(choice) == text) return choice;
  }
  throw bad_input("unknown " + noun + " '" + std::string(text) + "'");
}

}  // namespace

std::string to_string(Outcome outcome) {
  switch (outcome) {
    case Outcome::kOk:
      return "ok";
    case Outcome::kBuildFailed:
      return "build_failed";
    case Outcome::kLaunchFailed:
      return "launch_failed";
    case Outcome::kWrongResult:
      return "wrong_result";
    case Outcome::kCrashed:
      return "crashed";
    case Outcome::kTimedOut:
      return "timed_out";
  }
  throw std::logic_error("not an outcome");
}

std::string to_string(Method method) {
  switch (method) {
    case Method::kScreen:
      return "screen";
    case Method::kFinal:
      return "final";
    case Method::kImported:
      return "imported";
  }
  throw std::logic_error("not a method");
}

Outcome parse_outcome(std::string_view text) { return parse_among(kOutcomes, "outcome", text); }
Method parse_method(std::string_view text) { return parse_among(kMethods, "method", text); }

}  // namespace ocltune
