#include "kernels/blas/recording/recorder.hpp"

#if __has_include(<sys/mman.h>)

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <string>

#include "kernels/blas/core/environment.hpp"

namespace ocltune::blas {
namespace {

// The limits of a workload file.
constexpr std::size_t kMostRecordedBytes = 128 << 20;
constexpr std::size_t kMostRecordedRows = 1'000'000;

// A count is 16 characters at the start of its row: two words, each of which can change atomically.
using Word = std::uint64_t;
constexpr std::size_t kCountWidth = 2 * sizeof(Word);

// A slot of the index holds part of a call's hash, and below it the number of its row's first word.
constexpr std::size_t kIndexSlots = 1 << 21;
constexpr Word kPlaceMask = kMostRecordedBytes / sizeof(Word) - 1;

// Adds one to eight decimal digits with leading blanks. Returns whether they wrapped round to zeros.
bool increment_digits(Word& word) {
  const std::atomic_ref<Word> shared(word);
  Word before = shared.load(std::memory_order_relaxed);
  while (true) {
    auto digits = std::bit_cast<std::array<char, sizeof(Word)>>(before);
    auto digit = digits.rbegin();
    for (; digit != digits.rend() && *digit == '9'; ++digit) *digit = '0';
    if (digit != digits.rend()) *digit = *digit == ' ' ? '1' : static_cast<char>(*digit + 1);
    if (shared.compare_exchange_weak(before, std::bit_cast<Word>(digits), std::memory_order_relaxed))
      return digit == digits.rend();
  }
}

std::size_t alignment_of(const RecordedCall& call) {
  return std::size_t{1} << std::countr_zero(call.misalignment | 16);
}

Word hash_of(const RecordedCall& call) {
  Word hash = 0;
  const auto add = [&hash](Word value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  };
  for (const char letter : call.routine) add(letter);
  for (const std::string_view text : {call.implementation, call.layout, call.trans_a, call.trans_b, call.side,
                                      call.uplo, call.diag, call.beta})
    add(text.empty() ? 0 : text.front());
  for (const std::size_t number :
       {static_cast<std::size_t>(call.precision), call.m, call.n, call.k, call.batch, alignment_of(call)})
    add(number);
  return hash;
}

// Blanks at the end keep the next row's count on a word's boundary.
std::string whole_words(std::string line) {
  return line.append(sizeof(Word) - 1 - line.size() % sizeof(Word), ' ') + "\n";
}

std::string row_of(const RecordedCall& call) {
  const auto size = [](std::size_t number) { return number == 0 ? "" : std::to_string(number); };
  std::string row = std::string(kCountWidth - 1, ' ') + "1";
  const auto add = [&row](std::string_view cell) { row.append(",").append(cell); };
  add(call.routine);
  add(size(call.precision));
  add(call.layout);
  add(std::string(call.trans_a).append(call.trans_b));
  for (const std::string_view flag : {call.side, call.uplo, call.diag}) add(flag);
  for (const std::size_t number : {call.m, call.n, call.k, call.batch, alignment_of(call)}) add(size(number));
  add(call.beta);
  add(call.implementation);
  return whole_words(row);
}

class Recording {
 public:
  explicit Recording(const char* path) {
    std::error_code ignored;
    path_ = std::filesystem::absolute(path, ignored).string();  // The program may change its folder.
    const int file = open(path_.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (const char* reason = file < 0 ? std::strerror(errno) : start(file)) stop(reason);
    if (file >= 0) close(file);
  }

  void add(const RecordedCall& call) {
    if (words_ == nullptr) return;
    const Word hash = hash_of(call);
    for (std::size_t slot = hash % kIndexSlots;; slot = (slot + 1) % kIndexSlots) {
      const std::atomic_ref<Word> entry(index_[slot]);
      Word found = entry.load(std::memory_order_acquire);
      if (found == 0) {
        // If another thread takes the slot first, the call gets a second row the next time.
        if (const Word place = append(call))
          entry.compare_exchange_strong(found, (hash & ~kPlaceMask) | place);
        return;
      }
      if (((found ^ hash) & ~kPlaceMask) != 0) continue;
      Word* count = words_ + (found & kPlaceMask);
      if (increment_digits(count[1])) increment_digits(count[0]);
      return;
    }
  }

 private:
  // Returns why it cannot, if so.
  const char* start(int file) {
    if (fstat(file, &identity_) != 0 || !S_ISREG(identity_.st_mode)) return "it is not a plain file";
    // Two processes may both write the header, which readers allow for.
    if (identity_.st_size == 0 && !write_all(file, whole_words(std::string(kRecordingHeader))))
      return std::strerror(errno);
    std::string beginning(kRecordingHeader.size(), '\0');
    if (pread(file, beginning.data(), beginning.size(), 0) < 0 || beginning != kRecordingHeader)
      return "it holds something else; name a new file";
    // The mapping keeps this lock, which tells `ocltune exec` that the file is still in use.
    flock(file, LOCK_SH | LOCK_NB);
    void* mapped = mmap(nullptr, kMostRecordedBytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (mapped == MAP_FAILED) return std::strerror(errno);
    index_ = static_cast<Word*>(std::calloc(kIndexSlots, sizeof(Word)));
    if (index_ == nullptr) return "there is too little memory";
    words_ = static_cast<Word*>(mapped);
    return nullptr;
  }

  static bool write_all(int file, const std::string& text) {
    return write(file, text.data(), text.size()) == static_cast<ssize_t>(text.size());
  }

  // Returns the number of the new row's first word, or 0 if it cannot be counted in place. The file is opened
  // each time, since the program may close any descriptor, and a forked child would share its position.
  Word append(const RecordedCall& call) {
    if (stopped_) return 0;
    if (++rows_ > kMostRecordedRows) return stop("it is at the limit of a million rows");
    const int file = open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (file < 0) return stop(std::strerror(errno));
    const Word place = append_row(file, row_of(call));
    close(file);
    return place;
  }

  Word append_row(int file, std::string row) {
    struct stat now {};
    if (fstat(file, &now) != 0 || now.st_ino != identity_.st_ino) return stop("it has been replaced");
    if (now.st_size + 2 * row.size() > kMostRecordedBytes) return stop("it is at the limit of 128 MiB");
    const std::size_t length = row.size(), excess = now.st_size % sizeof(Word);
    // A finished recording has no padding.
    if (excess != 0) row.insert(0, sizeof(Word) - excess, '\n');
    if (!write_all(file, row)) return stop("the disk is full");
    const auto end = static_cast<std::size_t>(lseek(file, 0, SEEK_CUR));
    return end % sizeof(Word) == 0 && end <= kMostRecordedBytes ? (end - length) / sizeof(Word) : 0;
  }

  Word stop(const char* reason) {
    if (!stopped_.exchange(true))
      std::fprintf(stderr, "ocltune: new calls are not recorded in %s: %s\n", path_.c_str(), reason);
    return 0;
  }

  std::string path_;
  struct stat identity_ {};
  Word* words_ = nullptr;  // The file.
  Word* index_ = nullptr;
  std::atomic<std::size_t> rows_ = 0;
  std::atomic<bool> stopped_ = false;
};

// Null if nothing is recorded. It is never destroyed, so that calls from atexit count too.
Recording* recording() {
  static Recording* const one = [] {
    const char* path = variable("OCLTUNE_RECORD");
    return path != nullptr && *path != '\0' ? new Recording(path) : nullptr;
  }();
  return one;
}

}  // namespace

bool is_recording() { return recording() != nullptr; }

void record(const RecordedCall& call) noexcept try {
  if (Recording* file = recording()) file->add(call);
} catch (const std::bad_alloc&) {
  std::fputs("ocltune: a call was not recorded, for lack of memory\n", stderr);
}

}  // namespace ocltune::blas

#else

bool ocltune::blas::is_recording() { return false; }
void ocltune::blas::record(const RecordedCall& /*call*/) noexcept {}

#endif
