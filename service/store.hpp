#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "db/look_up.hpp"
#include "db/series.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::service {

// The rows of one kernel and precision, by whom they stand for.
struct KernelRows {
  std::string version;
  std::map<DeviceIdentity, std::vector<Row>> by_device;
};

// Every row at one moment. Look-ups read only this, so they never wait for the database.
struct Snapshot {
  std::map<db::KernelKey, std::shared_ptr<const KernelRows>> kernels;
  std::vector<DeviceIdentity> devices;

  // Null if no row applies.
  const Row* best(const db::KernelKey& kernel, const db::RowQuery& query) const;
  // NAME@SOURCE of each user's kernel that needs its source named.
  std::vector<std::string> qualified_names(const db::KernelKey& kernel) const;
  // With the members of its sets.
  std::vector<const Row*> winners(const DeviceIdentity& device) const;
};

// The database, for many threads.
class Store {
 public:
  Store(const std::string& path, const Catalog& catalog);

  // Takes in other processes' changes too. While a change is being taken in, it is the one before.
  std::shared_ptr<const Snapshot> snapshot();
  // When this returns, the change is on disk and in the snapshot.
  void change(const std::function<void(db::Database&)>& work);
  // For reads that may take long. They run one at a time, which bounds the memory; throws Refusal if too many
  // wait.
  void read_slowly(const std::function<void(db::Database&)>& work);
  void read_quickly(const std::function<void(db::Database&)>& work);

 private:
  void refresh();

  std::mutex writer_mutex_;
  db::Database writer_;
  std::int64_t generation_ = -1;

  std::mutex refresh_mutex_;
  std::mutex snapshot_mutex_;
  std::shared_ptr<const Snapshot> snapshot_ = std::make_shared<Snapshot>();

  std::mutex slow_mutex_;
  std::atomic<int> slow_readers_ = 0;
  db::Database slow_reader_;
  std::mutex quick_mutex_;
  db::Database quick_reader_;
};

}  // namespace ocltune::service
