#pragma once

#include <stdexcept>
#include <string>

namespace ocltune {

// The values are the program's exit codes.
enum class ErrorKind { kFailed = 1, kBadInput = 2, kNoDevice = 3, kWrongResult = 4, kInterrupted = 130 };

// Ends a command. The message is one line for the user: the cause, then the fix.
class Error : public std::runtime_error {
 public:
  Error(ErrorKind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  ErrorKind kind() const { return kind_; }

 private:
  ErrorKind kind_;
};

inline Error bad_input(const std::string& message) { return {ErrorKind::kBadInput, message}; }

}  // namespace ocltune
