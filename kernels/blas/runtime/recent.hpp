#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>

namespace ocltune::blas {

// A thread-safe map that keeps only the entries used most recently. A dropped entry lives on for as long
// as someone holds it.
template <typename Key, typename Value>
class Recent {
 public:
  explicit Recent(std::size_t capacity) : capacity_(capacity) {}

  // `make` returns a shared_ptr and runs unlocked, so a slow one holds up no other thread. Two threads may
  // both make a missing entry; they then get the same one.
  template <typename Make>
  std::shared_ptr<Value> get(const Key& key, const Make& make) {
    std::unique_lock lock(mutex_);
    auto found = entries_.find(key);
    if (found == entries_.end()) {
      lock.unlock();
      std::shared_ptr<Value> made = make();
      lock.lock();
      if (entries_.size() >= capacity_) drop_oldest();
      found = entries_.try_emplace(key, Entry{std::move(made)}).first;
    }
    found->second.last_use = ++clock_;
    return found->second.value;
  }

  template <typename Predicate>
  void drop_if(const Predicate& unwanted) {
    const std::lock_guard lock(mutex_);
    std::erase_if(entries_, [&](const auto& entry) { return unwanted(entry.first); });
  }

 private:
  struct Entry {
    std::shared_ptr<Value> value;
    std::uint64_t last_use = 0;
  };

  void drop_oldest() {
    entries_.erase(std::min_element(entries_.begin(), entries_.end(), [](const auto& a, const auto& b) {
      return a.second.last_use < b.second.last_use;
    }));
  }

  std::size_t capacity_;
  std::mutex mutex_;
  std::map<Key, Entry> entries_;
  std::uint64_t clock_ = 0;
};

}  // namespace ocltune::blas
