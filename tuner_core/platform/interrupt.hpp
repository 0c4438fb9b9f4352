#pragma once

namespace ocltune {

// From now on SIGINT and SIGTERM end waits for workers instead of the process. A second one ends the process.
void catch_interrupts();

bool interrupted();
// Throws Error (kInterrupted) after such a signal.
void throw_if_interrupted();

// For a server. Keeps SIGINT and SIGTERM from this thread and those that it starts, and ignores SIGPIPE.
void hold_back_signals();
// Waits for one of those two.
void await_interrupt();

}  // namespace ocltune
