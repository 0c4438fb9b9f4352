#include "tuner_core/opencl/describe.hpp"

#include <fmt/core.h>

#include "tuner_core/opencl/query.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {
namespace {

// Queries of extensions, which not every version of the headers names.
constexpr cl_device_info kNvidiaMajor = 0x4000;
constexpr cl_device_info kNvidiaMinor = 0x4001;
constexpr cl_device_info kNvidiaPciBus = 0x4008;
constexpr cl_device_info kNvidiaPciDomain = 0x400A;
constexpr cl_device_info kAmdBoardName = 0x4038;
constexpr cl_device_info kPciBusInfo = 0x410F;
constexpr std::string_view kNvidiaQueries = "cl_nv_device_attribute_query";
constexpr std::string_view kAmdQueries = "cl_amd_device_attribute_query";

std::string device_text(cl_device_id id, cl_device_info key) { return query_text(clGetDeviceInfo, id, key); }

std::string type_of(cl_device_id id) {
  switch (device_number<cl_device_type>(id, CL_DEVICE_TYPE)) {
    case CL_DEVICE_TYPE_CPU:
      return "CPU";
    case CL_DEVICE_TYPE_GPU:
      return "GPU";
    case CL_DEVICE_TYPE_ACCELERATOR:
      return "accelerator";
    default:
      return "default";
  }
}

std::string architecture_of(cl_device_id id, const Device& device) {
  if (device.has_extension(kNvidiaQueries)) {
    return fmt::format("SM{}.{}", device_number<cl_uint>(id, kNvidiaMajor),
                       device_number<cl_uint>(id, kNvidiaMinor));
  }
  if (device.has_extension(kAmdQueries)) return device.raw_name;
  if (type_of(id) == "GPU" && device.raw_vendor == "QUALCOMM")
    return device_text(id, CL_DEVICE_OPENCL_C_VERSION);
  return {};
}

DeviceLimits limits_of(cl_device_id id) {
  DeviceLimits limits;
  limits.compute_units = device_number<cl_uint>(id, CL_DEVICE_MAX_COMPUTE_UNITS);
  limits.clock_mhz = device_number<cl_uint>(id, CL_DEVICE_MAX_CLOCK_FREQUENCY);
  limits.max_work_group_size = device_number<std::size_t>(id, CL_DEVICE_MAX_WORK_GROUP_SIZE);
  const auto item_sizes = device_number<std::array<std::size_t, 3>>(id, CL_DEVICE_MAX_WORK_ITEM_SIZES);
  std::copy(item_sizes.begin(), item_sizes.end(), limits.max_work_item_sizes.begin());
  limits.local_memory_bytes = device_number<cl_ulong>(id, CL_DEVICE_LOCAL_MEM_SIZE);
  limits.global_memory_bytes = device_number<cl_ulong>(id, CL_DEVICE_GLOBAL_MEM_SIZE);
  limits.max_allocation_bytes = device_number<cl_ulong>(id, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  limits.native_float_width = device_number<cl_uint>(id, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT);
  limits.shares_host_memory = device_number<cl_bool>(id, CL_DEVICE_HOST_UNIFIED_MEMORY) == CL_TRUE;
  return limits;
}

std::string pci_address_of(cl_device_id id, const Device& device) {
  std::array<cl_uint, 4> place{};  // Domain, bus, device, function.
  if (device.has_extension("cl_khr_pci_bus_info")) {
    place = device_number<decltype(place)>(id, kPciBusInfo);
  } else if (device.has_extension(kNvidiaQueries)) {
    place = {device_number<cl_uint>(id, kNvidiaPciDomain), device_number<cl_uint>(id, kNvidiaPciBus)};
  } else {
    return {};
  }
  return fmt::format("{:04x}:{:02x}:{:02x}.{}", place[0], place[1], place[2], place[3]);
}

DeviceIdentity identity_of(cl_device_id id, const Device& device) {
  const std::string name =
      device.has_extension(kAmdQueries) ? device_text(id, kAmdBoardName) : device.raw_name;
  return filed_identity({type_of(id), device.raw_vendor, architecture_of(id, device), name});
}

}  // namespace

Device describe_device(cl_platform_id platform, cl_device_id id) {
  Device device;
  device.raw_name = device_text(id, CL_DEVICE_NAME);
  device.raw_vendor = device_text(id, CL_DEVICE_VENDOR);
  device.platform = query_text(clGetPlatformInfo, platform, CL_PLATFORM_NAME);
  device.version = device_text(id, CL_DEVICE_VERSION);
  device.driver = device_text(id, CL_DRIVER_VERSION);
  device.extensions = words_in(device_text(id, CL_DEVICE_EXTENSIONS));
  device.has_fp64 = device.has_extension("cl_khr_fp64");
  device.identity = identity_of(id, device);
  device.limits = limits_of(id);
  device.pci_address = pci_address_of(id, device);
  return device;
}

}  // namespace ocltune
