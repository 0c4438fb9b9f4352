#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "tuner_core/worker/channel.hpp"
#include "tuner_core/worker/message.hpp"

namespace ocltune {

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

  pid_t id() const { return id_; }
  // For a process that owes no reply.
  bool has_died() const;

  void send(const Request& request);
  // Empty once `keep_waiting`, which is asked many times a second, says no.
  // Throws CandidateFailure (crashed) if the process dies.
  std::optional<Reply> receive(const std::function<bool()>& keep_waiting);

 private:
  void keep_output();
  [[noreturn]] void report_death();
  std::optional<int> await_exit(int options) const;

  pid_t id_ = 0;
  Channel channel_;
  Descriptor output_;
  std::string last_output_;
};

}  // namespace ocltune
