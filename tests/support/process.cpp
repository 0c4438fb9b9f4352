#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace ocltune::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

std::vector<std::string> environment_for(const Setting& setting, const TemporaryFolder& scratch) {
  std::map<std::string, std::string> values = setting.environment;
  values.emplace("OCLTUNE_DB", scratch / "results.db");
  values.emplace("OCLTUNE_DEVICE", "cpu");
  values.emplace("TMPDIR", scratch.path());
  std::vector<std::string> entries;
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    const std::string entry = *inherited;
    if (!values.contains(entry.substr(0, entry.find('=')))) entries.push_back(entry);
  }
  for (const auto& [name, value] : values) entries.emplace_back(name).append("=").append(value);
  return entries;
}

}  // namespace

Setting posing_as(std::map<std::string, std::string> variables, Setting setting) {
  setting.environment.merge(variables);
  setting.environment["LD_PRELOAD"] += " " POSED_DEVICE;
  setting.environment.emplace("OCLTUNE_DEVICE", "0");
  return setting;
}

Setting on_network_disk(Setting setting) {
  setting.environment["LD_PRELOAD"] += " " NETWORK_DISK;
  return setting;
}

Process::Process(std::vector<std::string> command, const Setting& setting) {
  std::vector<std::string> environment = environment_for(setting, scratch_);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, scratch_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, scratch_.write("err", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addchdir_np(&actions,
                                       (setting.folder.empty() ? scratch_.path() : setting.folder).c_str());
  const int error = posix_spawnp(&id_, command.front().c_str(), &actions, nullptr,
                                 pointers_to(command).data(), pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
}

Process::~Process() {
  if (id_ == 0) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

std::string Process::out() const { return read_file(scratch_ / "out"); }
std::string Process::err() const { return read_file(scratch_ / "err"); }

void Process::signal(int number) const {
  if (id_ != 0) kill(id_, number);
}

Finished Process::wait() {
  int status = 0;
  waitpid(id_, &status, 0);
  id_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

std::vector<std::string> ocltune_command(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), OCLTUNE_PROGRAM);
  return arguments;
}

Finished run(std::vector<std::string> command, const Setting& setting) {
  return Process(std::move(command), setting).wait();
}

Finished run_ocltune(std::vector<std::string> arguments, const Setting& setting) {
  return run(ocltune_command(std::move(arguments)), setting);
}

bool is_installed(const std::string& program) {
  return run({"sh", "-c", "command -v \"$0\"", program}).exit_code == 0;
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

}  // namespace ocltune::test
