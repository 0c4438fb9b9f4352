#pragma once

namespace ocltune {

// From now on SIGINT and SIGTERM end waits for workers instead of the process. A second one ends the process.
void catch_interrupts();

bool interrupted();
// Throws Error (kInterrupted) after such a signal.
void throw_if_interrupted();

}  // namespace ocltune
