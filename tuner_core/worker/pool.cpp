#include "tuner_core/worker/pool.hpp"

#include <algorithm>
#include <deque>
#include <list>
#include <thread>

#include "tuner_core/worker/worker.hpp"

namespace ocltune {

class Pool::Lanes {
 public:
  Lanes(std::vector<Device> cards, const TimeLimits& limits) : cards_(std::move(cards)), limits_(limits) {
    for (const Device& card : cards_) gates_.emplace_back(card);
  }
  ~Lanes() { resize(0); }

  const std::vector<Device>& cards() const { return cards_; }
  const TimeLimits& limits() const { return limits_; }

  void resize(int per_card) {
    std::list<Lane> ending;
    {
      const std::lock_guard guard(mutex_);
      std::vector<int> kept(cards_.size());
      for (auto next = lanes_.begin(); next != lanes_.end();) {
        const auto lane = next++;
        if (!lane->orders.end && kept[lane->card] < per_card) {
          ++kept[lane->card];
        } else {
          lane->orders.end = true;
          ending.splice(ending.end(), lanes_, lane);
        }
      }
      for (std::size_t card = 0; card < cards_.size(); ++card) {
        for (int count = kept[card]; count < per_card; ++count) add_lane(card);
      }
    }
    changed_.notify_all();
    for (Lane& lane : ending) lane.thread.join();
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

  void abandon_jobs() {
    const std::lock_guard guard(mutex_);
    queue_.clear();
    for (Lane& lane : lanes_) lane.orders.abandon = true;
  }

 private:
  struct Lane {
    std::size_t card = 0;
    Orders orders;
    std::thread thread;
  };
  struct Queued {
    Job job;
    std::optional<std::size_t> card;
  };

  void add_lane(std::size_t card) {
    Lane& lane = lanes_.emplace_back();
    lane.card = card;
    lane.thread = std::thread([this, &lane] { drive(lane); });
  }

  int count_locked(std::optional<std::size_t> card) const {
    return static_cast<int>(std::count_if(lanes_.begin(), lanes_.end(), [&](const Lane& lane) {
      return !lane.orders.end && card.value_or(lane.card) == lane.card;
    }));
  }

  // A job is taken only once the process is up, so that it goes to whichever worker is ready first.
  void drive(Lane& lane) {
    Worker worker(cards_[lane.card], gates_[lane.card], lane.orders, limits_.build_seconds);
    do {
      if (!try_to_start(worker)) drop_out(lane);
      while (const Job job = take_job(lane)) {
        try {
          worker.link().queue_again();
          job(worker);
        } catch (const Abandoned&) {
        }
        if (worker.take_memory_shortage()) drop_out(lane);
        if (!worker.is_running()) break;
      }
    } while (await_demand(lane));
  }

  // If it fails, the next job tries again and reports why.
  static bool try_to_start(Worker& worker) {
    try {
      worker.start();
      return true;
    } catch (const Error&) {
      return false;
    } catch (const Abandoned&) {
      return true;
    }
  }

  void drop_out(Lane& lane) {
    const std::lock_guard guard(mutex_);
    if (count_locked(lane.card) > 1) lane.orders.end = true;
  }

  // The first job that the lane may take, or the queue's end once the lane must end.
  std::deque<Queued>::iterator await_job(const Lane& lane, std::unique_lock<std::mutex>& guard) {
    while (!lane.orders.end) {
      const auto queued = std::find_if(queue_.begin(), queue_.end(), [&](const Queued& each) {
        return each.card.value_or(lane.card) == lane.card;
      });
      if (queued != queue_.end()) return queued;
      changed_.wait(guard);
    }
    return queue_.end();
  }

  // A process that has ended is not replaced until there is work for it.
  bool await_demand(const Lane& lane) {
    std::unique_lock guard(mutex_);
    const auto queued = await_job(lane, guard);
    return queued != queue_.end();
  }

  Job take_job(Lane& lane) {
    std::unique_lock guard(mutex_);
    const auto queued = await_job(lane, guard);
    if (queued == queue_.end()) return {};
    Job job = std::move(queued->job);
    queue_.erase(queued);
    lane.orders.abandon = false;
    return job;
  }

  const std::vector<Device> cards_;
  const TimeLimits limits_;
  std::deque<Gate> gates_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Queued> queue_;
  std::list<Lane> lanes_;
};

Pool::Pool(std::vector<Device> cards, int workers_per_card, const TimeLimits& limits)
    : lanes_(std::make_unique<Lanes>(std::move(cards), limits)) {
  resize(workers_per_card);
}

// Jobs may use the pool until they have ended.
Pool::~Pool() { resize(0); }

const std::vector<Device>& Pool::cards() const { return lanes_->cards(); }
const TimeLimits& Pool::limits() const { return lanes_->limits(); }
void Pool::resize(int workers_per_card) { lanes_->resize(workers_per_card); }
int Pool::workers_on(std::size_t card) const { return lanes_->count(card); }
int Pool::workers() const { return lanes_->count(std::nullopt); }
void Pool::submit(Job job, std::optional<std::size_t> card) { lanes_->submit(std::move(job), card); }
void Pool::abandon_jobs() { lanes_->abandon_jobs(); }

}  // namespace ocltune
