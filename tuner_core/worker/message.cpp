#include "tuner_core/worker/message.hpp"

#include <cstring>
#include <type_traits>

#include "tuner_core/platform/process.hpp"

namespace ocltune {
namespace {

// One list of members for each record serves both directions.
void members(auto& io, DeviceIdentity& it) { io(it.type, it.vendor, it.architecture, it.name); }
void members(auto& io, DeviceLimits& it) {
  io(it.compute_units, it.clock_mhz, it.max_work_group_size, it.max_work_item_sizes, it.local_memory_bytes,
     it.global_memory_bytes, it.max_allocation_bytes, it.native_float_width, it.shares_host_memory);
}
void members(auto& io, Device& it) {
  io(it.identity, it.limits, it.raw_name, it.raw_vendor, it.platform, it.version, it.driver, it.extensions,
     it.has_fp64, it.index, it.platform_index, it.device_index, it.pci_address);
}
void members(auto& io, Shape& it) { io(it[0], it[1], it[2]); }
void members(auto& io, DeviceListing& it) { io(it.devices, it.faults); }
void members(auto& io, TargetSpec& it) { io(it.library, it.kernel, it.precision, it.options); }
void members(auto& io, Problem& it) {
  io(it.size, it.dimensions, it.layout, it.trans, it.batch, it.call_class);
}
void members(auto& io, KernelTime& it) { io(it.kernel, it.time_ms); }
void members(auto& io, SamplingPlan& it) {
  io(it.samples, it.batch_ms, it.long_run_ms, it.cutoff_ms, it.total_ms);
}
template <typename Second>
void members(auto& io, std::pair<std::string, Second>& it) {
  io(it.first, it.second);
}
void members(auto& io, Request& it) {
  io(it.step, it.device, it.spec, it.problem, it.configuration, it.sampling, it.group, it.library_file);
}
void members(auto& io, Reply& it) {
  io(it.kind, it.detail, it.error, it.outcome, it.out_of_memory, it.context_lost, it.listing,
     it.configuration, it.times_ms, it.breakdown, it.count);
}

template <typename Item>
concept Scalar = std::is_arithmetic_v<Item> || std::is_enum_v<Item>;
// Every scalar travels as one of two types.
template <typename Item>
using Wide = std::conditional_t<std::is_floating_point_v<Item>, double, std::int64_t>;
using Options = std::map<std::string, std::string>;
using OptionList = std::vector<std::pair<std::string, std::string>>;

class Writer {
 public:
  void operator()(auto&... items) { (put(items), ...); }
  std::string take() { return std::move(bytes_); }

 private:
  template <typename Item>
  void put(Item& item) {
    if constexpr (Scalar<Item>) {
      const auto wide = static_cast<Wide<Item>>(item);
      bytes_.append(reinterpret_cast<const char*>(&wide), sizeof wide);
    } else {
      members(*this, item);
    }
  }
  template <typename Item>
  void put(std::vector<Item>& items) {
    put_count(items.size());
    for (Item& item : items) put(item);
  }
  void put(std::string& text) {
    put_count(text.size());
    bytes_ += text;
  }
  void put(Value& value) {
    put_count(value.index());
    std::visit([this](auto& held) { this->put(held); }, value);
  }
  void put(Configuration& configuration) {
    std::vector<Configuration::Entry> entries(configuration.begin(), configuration.end());
    put(entries);
  }
  void put(Options& options) {
    OptionList entries(options.begin(), options.end());
    put(entries);
  }
  void put_count(std::size_t count) { put(count); }

  std::string bytes_;
};

void require(bool condition) {
  if (!condition) throw Error(ErrorKind::kFailed, "a message between processes is malformed");
}

class Reader {
 public:
  explicit Reader(std::string_view bytes) : bytes_(bytes) {}
  void operator()(auto&... items) { (get(items), ...); }
  bool at_end() const { return bytes_.empty(); }

 private:
  template <typename Item>
  void get(Item& item) {
    if constexpr (Scalar<Item>) {
      Wide<Item> wide{};
      std::memcpy(&wide, take(sizeof wide).data(), sizeof wide);
      item = static_cast<Item>(wide);
    } else {
      members(*this, item);
    }
  }
  template <typename Item>
  void get(std::vector<Item>& items) {
    for (std::size_t left = count(); left > 0; --left) get(items.emplace_back());
  }
  void get(std::string& text) { text = take(count()); }
  void get(Value& value) {
    if (count() == 0) {
      get(value.emplace<std::int64_t>());
    } else {
      get(value.emplace<std::string>());
    }
  }
  void get(Configuration& configuration) {
    std::vector<Configuration::Entry> entries;
    get(entries);
    for (auto& [name, value] : entries) configuration.set(name, std::move(value));
  }
  void get(Options& options) {
    OptionList entries;
    get(entries);
    options.insert(entries.begin(), entries.end());
  }
  std::size_t count() {
    std::size_t number = 0;
    get(number);
    return number;
  }
  std::string_view take(std::size_t size) {
    require(size <= bytes_.size());
    const std::string_view taken = bytes_.substr(0, size);
    bytes_.remove_prefix(size);
    return taken;
  }

  std::string_view bytes_;
};

template <typename Message>
std::string write(Message message) {
  Writer writer;
  writer(message);
  return writer.take();
}

template <typename Message>
Message read(std::string_view bytes) {
  Message message;
  Reader reader(bytes);
  reader(message);
  require(reader.at_end());
  return message;
}

template <typename Enum>
bool is_up_to(Enum value, Enum last) {
  return value >= Enum{} && value <= last;
}

}  // namespace

std::string encode(const Request& request) { return write(request); }
std::string encode(const Reply& reply) { return write(reply); }

Request decode_request(std::string_view bytes) {
  auto request = read<Request>(bytes);
  require(is_up_to(request.step, Step::kLast));
  return request;
}

Reply decode_reply(std::string_view bytes) {
  auto reply = read<Reply>(bytes);
  require(is_up_to(reply.kind, ReplyKind::kLast) && is_up_to(reply.outcome, kOutcomes.back()));
  return reply;
}

std::optional<Reply> receive_reply(WorkerProcess& process, const std::function<bool()>& keep_waiting) {
  const std::optional<std::string> message = process.receive(keep_waiting);
  try {
    return message ? std::optional(decode_reply(*message)) : std::nullopt;
  } catch (const Error& error) {
    throw CandidateFailure(Outcome::kCrashed, error.what());
  }
}

}  // namespace ocltune
