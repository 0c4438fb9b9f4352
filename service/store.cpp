#include "service/store.hpp"

#include "db/look_up.hpp"
#include "db/rows.hpp"
#include "db/sources.hpp"
#include "service/http.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::service {
namespace {

constexpr int kMaxSlowReaders = 16;

std::shared_ptr<const KernelRows> load_rows(db::Database& database, const db::KernelKey& key,
                                            const std::string& version) {
  auto rows = std::make_shared<KernelRows>(KernelRows{version});
  const auto& [library, kernel, precision] = key;
  for (Row& row : db::all_rows(database, {library, kernel, precision}))
    rows->by_device[row.device].push_back(std::move(row));
  return rows;
}

}  // namespace

const Row* Snapshot::best(const db::KernelKey& kernel, const db::RowQuery& query) const {
  const auto found = kernels.find(kernel);
  if (found == kernels.end()) return nullptr;
  const DeviceIdentity& device = query.device;
  std::vector<const std::vector<Row>*> lists;
  for (const DeviceIdentity& group :
       {device, widened(device, Level::kArchitecture), widened(device, Level::kVendor),
        DeviceIdentity{device.type}, DeviceIdentity{}}) {
    const auto rows = found->second->by_device.find(group);
    if (rows != found->second->by_device.end()) lists.push_back(&rows->second);
  }
  return db::best_match(lists, query);
}

std::vector<std::string> Snapshot::qualified_names(const db::KernelKey& kernel) const {
  std::vector<std::string> names;
  for (const auto& [device, rows] : kernels.at(kernel)->by_device) {
    for (const Row& row : rows) {
      if (row.needs_source && row.status != RowStatus::kFailed) add_once(names, db::kernel_label(row));
    }
  }
  return names;
}

std::vector<const Row*> Snapshot::winners(const DeviceIdentity& device) const {
  std::vector<const Row*> own;
  for (const auto& [key, rows] : kernels) {
    const auto found = rows->by_device.find(device);
    if (found == rows->by_device.end()) continue;
    for (const Row& row : found->second) {
      if (row.status != RowStatus::kFailed) own.push_back(&row);
    }
  }
  return own;
}

Store::Store(const std::string& path, const Catalog& catalog)
    : writer_(path, db::Access::kWriteDurably, catalog),
      slow_reader_(path, db::Access::kRead, catalog),
      quick_reader_(path, db::Access::kRead, catalog) {
  refresh();
}

std::shared_ptr<const Snapshot> Store::snapshot() {
  {
    // Readers do not wait for a submission. They do wait for each other, or one would miss a change that
    // another process has finished.
    const std::scoped_lock turn(refresh_mutex_);
    if (const std::unique_lock idle(writer_mutex_, std::try_to_lock); idle) refresh();
  }
  const std::scoped_lock lock(snapshot_mutex_);
  return snapshot_;
}

void Store::change(const std::function<void(db::Database&)>& work) {
  const std::scoped_lock lock(writer_mutex_);
  work(writer_);
  refresh();
}

void Store::read_slowly(const std::function<void(db::Database&)>& work) {
  std::unique_lock lock(slow_mutex_, std::defer_lock);
  if (++slow_readers_ <= kMaxSlowReaders) lock.lock();
  --slow_readers_;
  if (!lock) throw Refusal(429, "too many downloads at once; try again");
  slow_reader_.read([&] { work(slow_reader_); });
}

void Store::read_quickly(const std::function<void(db::Database&)>& work) {
  const std::scoped_lock lock(quick_mutex_);
  quick_reader_.read([&] { work(quick_reader_); });
}

// Only the holder of writer_mutex_ replaces the snapshot, so this may read it unlocked.
void Store::refresh() {
  const std::int64_t generation = writer_.generation();
  if (generation == generation_) return;
  auto fresh = std::make_shared<Snapshot>();
  writer_.read([&] {
    std::map<db::KernelKey, std::string> versions = db::kernel_versions(writer_);
    for (const KernelInfo& kernel : writer_.catalog().kernels()) {
      for (const Precision precision : kernel.precisions)
        versions.try_emplace({kernel.library, kernel.name, precision});
    }
    for (const auto& [key, version] : versions) {
      const auto old = snapshot_->kernels.find(key);
      const bool is_unchanged = old != snapshot_->kernels.end() && old->second->version == version;
      fresh->kernels[key] = is_unchanged ? old->second : load_rows(writer_, key, version);
    }
    fresh->devices = db::list_devices(writer_);
  });
  generation_ = generation;
  std::shared_ptr<const Snapshot> retired = std::move(fresh);
  const std::scoped_lock lock(snapshot_mutex_);
  snapshot_.swap(retired);
}

}  // namespace ocltune::service
