// Preloaded into a program, this makes every file system report itself as NFS.
#include <sys/vfs.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
int statfs(const char* /*path*/, struct statfs* system) noexcept {
  constexpr int kNfs = 0x6969;
  *system = {};
  system->f_type = kNfs;
  return 0;
}
