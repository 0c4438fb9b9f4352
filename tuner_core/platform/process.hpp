#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tuner_core/platform/channel.hpp"

namespace ocltune {

using ProcessId = int;
using Variables = std::map<std::string, std::string>;

// A copy of this program, in a process group of its own. It dies with this object and with the thread
// that made it. What it prints is kept only to explain its death.
class WorkerProcess {
 public:
  // `variables` are added to the environment. Throws Error.
  explicit WorkerProcess(const Variables& variables);
  ~WorkerProcess();
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;

  ProcessId id() const { return id_; }
  // For a process that owes no reply.
  bool has_died() const;

  void send(std::string_view message);
  // Empty once `keep_waiting`, which is asked many times a second, says no.
  // Throws CandidateFailure (crashed) if the process dies.
  std::optional<std::string> receive(const std::function<bool()>& keep_waiting);

 private:
  void keep_output();
  [[noreturn]] void report_death();
  std::optional<int> await_exit(int options) const;

  ProcessId id_ = 0;
  Channel channel_;
  Descriptor output_;
  std::string last_output_;
};

// In a WorkerProcess, ties its life to the parent's and returns its end of the channel. Empty elsewhere.
std::optional<Channel> join_parent(int argc, char** argv);

// Stops or continues a worker, with the compilers that its driver has started.
void set_paused(ProcessId worker, bool paused);

std::filesystem::path own_executable();

}  // namespace ocltune
