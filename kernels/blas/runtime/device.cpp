#include "kernels/blas/runtime/device.hpp"

#include <algorithm>
#include <cstdlib>

#include "kernels/blas/runtime/handles.hpp"

namespace ocltune::blas {
namespace {

constexpr cl_device_info kNvidiaMajor = 0x4000, kNvidiaMinor = 0x4001, kAmdBoardName = 0x4038;

std::string type_name(cl_device_type type) {
  if (type == CL_DEVICE_TYPE_CPU) return "CPU";
  if (type == CL_DEVICE_TYPE_GPU) return "GPU";
  return type == CL_DEVICE_TYPE_ACCELERATOR ? "accelerator" : "default";
}

std::string short_name(const std::string& name) {
  static const std::map<std::string, std::string> kShortNames = {
      {"Intel(R) Corporation", "Intel"}, {"GenuineIntel", "Intel"}, {"Advanced Micro Devices, Inc.", "AMD"},
      {"NVIDIA Corporation", "NVIDIA"},  {"gfx803", "Fiji"},        {"gfx900", "Vega"}};
  const auto found = kShortNames.find(name);
  return found != kShortNames.end() ? found->second : name;
}

std::size_t max_work_group_size(cl_device_id device) {
  std::vector<std::size_t> sizes(query<cl_uint>(clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS));
  check(clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizes.size() * sizeof(std::size_t),
                        sizes.data(), nullptr),
        "clGetDeviceInfo");
  return std::min(sizes.at(0), query<std::size_t>(clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_GROUP_SIZE));
}

}  // namespace

DeviceTraits traits_of(cl_device_id device) {
  const auto text = [&](cl_device_info name) { return query_text(clGetDeviceInfo, device, name); };
  const auto number = [&](cl_device_info name) { return query<cl_uint>(clGetDeviceInfo, device, name); };
  DeviceTraits traits{
      .type = type_name(query<cl_device_type>(clGetDeviceInfo, device, CL_DEVICE_TYPE)),
      .vendor = short_name(text(CL_DEVICE_VENDOR)),
      .name = text(CL_DEVICE_NAME),
      .compute_units = number(CL_DEVICE_MAX_COMPUTE_UNITS),
      .max_work_group_size = max_work_group_size(device),
      .local_memory_bytes = query<cl_ulong>(clGetDeviceInfo, device, CL_DEVICE_LOCAL_MEM_SIZE),
      .native_float_width = number(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)};
  const std::string extensions = text(CL_DEVICE_EXTENSIONS);
  if (extensions.find("cl_nv_device_attribute_query") != std::string::npos) {
    traits.architecture =
        "SM" + std::to_string(number(kNvidiaMajor)) + "." + std::to_string(number(kNvidiaMinor));
  } else if (extensions.find("cl_amd_device_attribute_query") != std::string::npos) {
    traits.architecture = short_name(traits.name);
    traits.name = text(kAmdBoardName);
  } else if (traits.vendor == "QUALCOMM" && traits.type == "GPU") {
    traits.architecture = text(CL_DEVICE_OPENCL_C_VERSION);
  }
  constexpr std::string_view kPoclPrefix = "pthread-";
  const std::size_t prefix = traits.name.find(kPoclPrefix);
  if (prefix != std::string::npos) traits.name.erase(prefix, kPoclPrefix.size());
  return traits;
}

int compute_capability(const DeviceTraits& device) {
  const std::string& name = device.architecture;
  const std::size_t dot = name.find('.');
  if (!name.starts_with("SM") || dot == std::string::npos) return 0;
  return std::atoi(name.c_str() + 2) * 10 + std::atoi(name.c_str() + dot + 1);
}

}  // namespace ocltune::blas
