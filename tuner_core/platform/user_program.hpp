// Running the user's own program, for `ocltune exec`.
#pragma once

#include <string>
#include <vector>

namespace ocltune {

// As the exec functions take them, with a null at the end.
std::vector<char*> pointers_to(std::vector<std::string>& words);

// Throws Error unless there is such a program, on the PATH if the name has no slash.
void require_program(const std::string& name);
// Puts the program in this process's place. Throws Error if it cannot start.
[[noreturn]] void become_program(std::vector<std::string> words);

struct ProgramEnd {
  int exit_code = 0;
  int signal = 0;  // If one killed it.
};

// Runs the program as a child, and passes it the signals that other processes send to this one.
ProgramEnd run_to_end(std::vector<std::string> words);
// Dies of the same signal, or returns the exit code.
int end_like(const ProgramEnd& end);

}  // namespace ocltune
