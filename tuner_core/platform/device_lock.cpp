#include "tuner_core/platform/device_lock.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <system_error>

#include "tuner_core/platform/environment.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {
namespace {

// Indices differ between processes that are shown different cards, so they are the last resort.
std::string hardware_name(const Device& device) {
  if (device.is_cpu()) return "cpu";
  if (!device.pci_address.empty()) return device.pci_address;
  return fmt::format("{}-{}", content_hash(device.raw_name), device.device_index);
}

Descriptor open_shared(const Device& device, std::string_view suffix) {
  constexpr mode_t kReadableByAll = 0444;
  constexpr int kFlags = O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
  const std::string path = fmt::format("{}/ocltune-{}.{}", environment_value("TMPDIR").value_or("/tmp"),
                                       hardware_name(device), suffix);
  Descriptor file(open(path.c_str(), kFlags | O_CREAT | O_EXCL, kReadableByAll));
  if (file.get() >= 0) {
    fchmod(file.get(), kReadableByAll);  // Whatever the umask.
  } else if (errno == EEXIST) {
    file = Descriptor(open(path.c_str(), kFlags));
  }
  if (file.get() >= 0) return file;
  throw Error(ErrorKind::kFailed,
              fmt::format("cannot open the device lock {}: {}; set TMPDIR to a writable folder", path,
                          std::generic_category().message(errno)));
}

// A file system without locks must not stop tuning for ever.
bool take(const Descriptor& file) {
  return flock(file.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace

DeviceLock::DeviceLock(const Device& device)
    : turnstile_(open_shared(device, "next")), lock_(open_shared(device, "lock")) {}

bool DeviceLock::try_lock() {
  if (!take(turnstile_) || !take(lock_)) return false;
  flock(turnstile_.get(), LOCK_UN);
  return true;
}

void DeviceLock::unlock() {
  flock(lock_.get(), LOCK_UN);
  flock(turnstile_.get(), LOCK_UN);
}

}  // namespace ocltune
