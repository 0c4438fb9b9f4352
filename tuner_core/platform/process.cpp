#include "tuner_core/platform/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <thread>

#include "tuner_core/platform/clock.hpp"
#include "tuner_core/platform/user_program.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/measurement.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {
namespace {

// How a worker is started: this flag, then the parent's id, with the channel on this descriptor.
constexpr std::string_view kWorkerFlag = "--ocltune-worker";
constexpr int kWorkerChannel = 3;
constexpr const char* kOwnExecutable = "/proc/self/exe";

[[noreturn]] void fail_to_start(int error) {
  throw Error(ErrorKind::kFailed, fmt::format("cannot start a worker process: {}; try a smaller --jobs",
                                              std::generic_category().message(error)));
}

std::vector<std::string> environment_with(const Variables& variables) {
  std::vector<std::string> entries;
  entries.reserve(variables.size());
  for (const auto& [name, value] : variables) entries.push_back(fmt::format("{}={}", name, value));
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!variables.contains(std::string(split(*entry, '=').front()))) entries.emplace_back(*entry);
  }
  return entries;
}

pid_t spawn_self(const Descriptor& channel, const Descriptor& output, const Variables& variables) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.get(), STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&actions, channel.get(), kWorkerChannel);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

  // A batch system signals every process of a job. A worker that died of that would blame its candidate.
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGINT);
  sigaddset(&blocked, SIGTERM);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &blocked);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  std::vector<std::string> words = {"ocltune", std::string(kWorkerFlag), std::to_string(getpid())};
  std::vector<std::string> environment = environment_with(variables);
  pid_t id = 0;
  const int error = posix_spawn(&id, kOwnExecutable, &actions, &attributes, pointers_to(words).data(),
                                pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail_to_start(error);
  return id;
}

}  // namespace

WorkerProcess::WorkerProcess(const Variables& variables) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail_to_start(errno);
  channel_ = Channel(Descriptor(ends[0]));
  const Descriptor their_channel(ends[1]);
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start(errno);
  output_ = Descriptor(ends[0]);
  const Descriptor their_output(ends[1]);
  fcntl(output_.get(), F_SETFL, O_NONBLOCK);
  id_ = spawn_self(their_channel, their_output, variables);
}

// Killed, not asked: drivers crash and hang at teardown, and the system frees all that they hold.
WorkerProcess::~WorkerProcess() {
  kill(-id_, SIGKILL);
  await_exit(0);
}

bool WorkerProcess::has_died() const {
  pollfd watched{channel_.descriptor(), POLLIN, 0};
  return poll(&watched, 1, 0) > 0;
}

void WorkerProcess::send(std::string_view message) {
  last_output_.clear();
  channel_.send(message);
}

std::optional<std::string> WorkerProcess::receive(const std::function<bool()>& keep_waiting) {
  while (true) {
    if (auto message = channel_.take()) return message;
    std::array<pollfd, 2> watched = {{{channel_.descriptor(), POLLIN, 0}, {output_.get(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), static_cast<int>(kPollInterval.count()));
    if (watched[1].revents != 0) keep_output();
    if (watched[0].revents != 0) {
      if (!channel_.fill()) report_death();
    } else if (!keep_waiting()) {
      return std::nullopt;
    }
  }
}

void WorkerProcess::keep_output() {
  constexpr std::size_t kKept = 300;
  std::array<char, 65536> block{};
  const ssize_t size = read(output_.get(), block.data(), block.size());
  if (size > 0) last_output_.append(block.data(), size);
  if (last_output_.size() > kKept) last_output_.erase(0, last_output_.size() - kKept);
}

void WorkerProcess::report_death() {
  // The process stays a zombie until the destructor, so that its id cannot pass to another meanwhile.
  const int status = await_exit(WNOWAIT).value_or(0);
  keep_output();
  std::string detail = status < 0 ? fmt::format("signal {} ({})", -status, strsignal(-status))
                                  : fmt::format("exit code {}", status);
  const std::string_view last_line = split(trimmed(last_output_), '\n').back();
  if (!last_line.empty()) detail += fmt::format(" after printing: {}", last_line);
  // SIGKILL from outside is how the system answers a shortage of memory.
  throw CandidateFailure(Outcome::kCrashed, detail, status == -SIGKILL);
}

// The exit code, or minus the signal. Gives up on a process that is stuck inside a driver.
std::optional<int> WorkerProcess::await_exit(int options) const {
  constexpr double kPatienceSeconds = 10;
  for (const double end = seconds_now() + kPatienceSeconds; seconds_now() < end;) {
    siginfo_t info{};
    if (waitid(P_PID, id_, &info, WEXITED | WNOHANG | options) != 0) break;
    if (info.si_pid != 0) return info.si_code == CLD_EXITED ? info.si_status : -info.si_status;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return std::nullopt;
}

std::optional<Channel> join_parent(int argc, char** argv) {
  if (argc != 3 || argv[1] != kWorkerFlag) return std::nullopt;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (std::to_string(getppid()) != argv[2]) _exit(1);  // The parent died before the line above.
  prctl(PR_SET_NAME, "ocltune-worker");
  // Crashes are routine here, and compilers that drivers start must not hold the channel open.
  const rlimit no_core_files{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_files);
  fcntl(kWorkerChannel, F_SETFD, FD_CLOEXEC);
  return Channel(Descriptor(kWorkerChannel));
}

void set_paused(ProcessId worker, bool paused) { kill(-worker, paused ? SIGSTOP : SIGCONT); }

std::filesystem::path own_executable() { return std::filesystem::read_symlink(kOwnExecutable); }

}  // namespace ocltune
