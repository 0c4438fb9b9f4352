#include "tuner_core/worker/pool.hpp"

#include <algorithm>
#include <deque>
#include <list>
#include <thread>

#include "tuner_core/worker/worker.hpp"

namespace ocltune {

class Pool::Threads {
 public:
  Threads(std::vector<Device> cards, const TimeLimits& limits) : cards_(std::move(cards)), limits_(limits) {
    for (const Device& card : cards_) gates_.emplace_back(card);
  }
  ~Threads() { resize(0); }

  const std::vector<Device>& cards() const { return cards_; }
  const TimeLimits& limits() const { return limits_; }

  void resize(int per_card) {
    std::list<Slot> ending;
    {
      const std::lock_guard guard(mutex_);
      std::vector<int> kept(cards_.size());
      for (auto next = slots_.begin(); next != slots_.end();) {
        const auto slot = next++;
        if (!slot->flags.end && kept[slot->card] < per_card) {
          ++kept[slot->card];
        } else {
          slot->flags.end = true;
          ending.splice(ending.end(), slots_, slot);
        }
      }
      for (std::size_t card = 0; card < cards_.size(); ++card) {
        for (int count = kept[card]; count < per_card; ++count) add_slot(card);
      }
    }
    changed_.notify_all();
    for (Slot& slot : ending) slot.thread.join();
  }

  int count(std::optional<std::size_t> card) const {
    const std::lock_guard guard(mutex_);
    return count_locked(card);
  }

  void submit(Job job, std::optional<std::size_t> card) {
    const std::lock_guard guard(mutex_);
    queue_.push_back({std::move(job), card});
    changed_.notify_all();
  }

  void cancel_jobs() {
    const std::lock_guard guard(mutex_);
    queue_.clear();
    for (Slot& slot : slots_) slot.flags.cancel = true;
  }

 private:
  // One worker's place in the pool, which outlives its processes.
  struct Slot {
    std::size_t card = 0;
    StopFlags flags;
    std::thread thread;
  };
  struct Queued {
    Job job;
    std::optional<std::size_t> card;
  };

  void add_slot(std::size_t card) {
    Slot& slot = slots_.emplace_back();
    slot.card = card;
    slot.thread = std::thread([this, &slot] { drive(slot); });
  }

  int count_locked(std::optional<std::size_t> card) const {
    return static_cast<int>(std::count_if(slots_.begin(), slots_.end(), [&](const Slot& slot) {
      return !slot.flags.end && card.value_or(slot.card) == slot.card;
    }));
  }

  // A job is taken only once the process is up, so that it goes to whichever worker is ready first.
  void drive(Slot& slot) {
    Worker worker(cards_[slot.card], gates_[slot.card], slot.flags, limits_.build_seconds);
    do {
      if (!try_to_start(worker)) drop_out(slot);
      while (const Job job = take_job(slot)) {
        try {
          worker.link().queue_again();
          job(worker);
        } catch (const JobCancelled&) {
        }
        if (worker.take_memory_shortage()) drop_out(slot);
        if (!worker.is_running()) break;
      }
    } while (await_demand(slot));
  }

  // If it fails, the next job tries again and reports why.
  static bool try_to_start(Worker& worker) {
    try {
      worker.start();
      return true;
    } catch (const Error&) {
      return false;
    } catch (const JobCancelled&) {
      return true;
    }
  }

  void drop_out(Slot& slot) {
    const std::lock_guard guard(mutex_);
    if (count_locked(slot.card) > 1) slot.flags.end = true;
  }

  // The first job that the slot may take, or the queue's end once the slot must end.
  std::deque<Queued>::iterator await_job(const Slot& slot, std::unique_lock<std::mutex>& guard) {
    while (!slot.flags.end) {
      const auto queued = std::find_if(queue_.begin(), queue_.end(), [&](const Queued& each) {
        return each.card.value_or(slot.card) == slot.card;
      });
      if (queued != queue_.end()) return queued;
      changed_.wait(guard);
    }
    return queue_.end();
  }

  // A process that has ended is not replaced until there is work for it.
  bool await_demand(const Slot& slot) {
    std::unique_lock guard(mutex_);
    const auto queued = await_job(slot, guard);
    return queued != queue_.end();
  }

  Job take_job(Slot& slot) {
    std::unique_lock guard(mutex_);
    const auto queued = await_job(slot, guard);
    if (queued == queue_.end()) return {};
    Job job = std::move(queued->job);
    queue_.erase(queued);
    slot.flags.cancel = false;
    return job;
  }

  const std::vector<Device> cards_;
  const TimeLimits limits_;
  std::deque<Gate> gates_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Queued> queue_;
  std::list<Slot> slots_;
};

Pool::Pool(std::vector<Device> cards, int workers_per_card, const TimeLimits& limits)
    : threads_(std::make_unique<Threads>(std::move(cards), limits)) {
  resize(workers_per_card);
}

// Jobs may use the pool until they have ended.
Pool::~Pool() { resize(0); }

const std::vector<Device>& Pool::cards() const { return threads_->cards(); }
const TimeLimits& Pool::limits() const { return threads_->limits(); }
void Pool::resize(int workers_per_card) { threads_->resize(workers_per_card); }
int Pool::workers_on(std::size_t card) const { return threads_->count(card); }
int Pool::workers() const { return threads_->count(std::nullopt); }
void Pool::submit(Job job, std::optional<std::size_t> card) { threads_->submit(std::move(job), card); }
void Pool::cancel_jobs() { threads_->cancel_jobs(); }

}  // namespace ocltune
