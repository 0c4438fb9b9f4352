#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <shared_mutex>

namespace ocltune::blas {

// A thread-safe map that keeps only the entries used most recently. Threads that find their entry do not wait
// for each other. A dropped entry lives on for as long as someone holds it.
template <typename Key, typename Value>
class LruCache {
 public:
  explicit LruCache(std::size_t capacity) : capacity_(capacity) {}

  // Null if there is none.
  std::shared_ptr<Value> find(const Key& key) {
    const std::shared_lock lock(mutex_);
    const auto found = entries_.find(key);
    if (found == entries_.end()) return nullptr;
    found->second.last_use.store(insertions_, std::memory_order_relaxed);
    return found->second.value;
  }

  // Returns the entry that is kept, which is an earlier one unless that is to be replaced.
  std::shared_ptr<Value> put(const Key& key, std::shared_ptr<Value> value, bool replace = false) {
    const std::unique_lock lock(mutex_);
    if (entries_.size() >= capacity_ && !entries_.contains(key)) drop_oldest();
    Entry& entry = entries_[key];
    if (replace || !entry.value) entry.value = std::move(value);
    entry.last_use = insertions_++;
    return entry.value;
  }

  // `make` returns a shared_ptr and runs unlocked, so a slow one holds up no other thread. Two threads may
  // both make a missing entry; they then get the same one.
  template <typename Make>
  std::shared_ptr<Value> get(const Key& key, const Make& make) {
    if (auto found = find(key)) return found;
    return put(key, make());
  }

  // `unwanted` takes a key and its value.
  template <typename Predicate>
  void drop_if(const Predicate& unwanted) {
    const std::unique_lock lock(mutex_);
    std::erase_if(entries_, [&](const auto& entry) { return unwanted(entry.first, *entry.second.value); });
  }

  std::size_t size() const {
    const std::shared_lock lock(mutex_);
    return entries_.size();
  }
  // How many entries have had to make room for others.
  std::uint64_t evictions() const { return evictions_; }

 private:
  struct Entry {
    std::shared_ptr<Value> value;
    std::atomic<std::uint64_t> last_use = 0;  // Counted in insertions, so that a find writes nothing shared.
  };

  void drop_oldest() {
    entries_.erase(std::min_element(entries_.begin(), entries_.end(), [](const auto& a, const auto& b) {
      return a.second.last_use < b.second.last_use;
    }));
    ++evictions_;
  }

  std::size_t capacity_;
  mutable std::shared_mutex mutex_;
  std::map<Key, Entry> entries_;
  std::uint64_t insertions_ = 0;
  std::atomic<std::uint64_t> evictions_ = 0;
};

}  // namespace ocltune::blas
