#include "kernels/blas/runtime/device.hpp"

#include <algorithm>
#include <cstdlib>

#include "kernels/blas/runtime/handles.hpp"
#include "ocltune/device_names.hpp"

namespace ocltune::blas {
namespace {

std::size_t max_work_group_size(cl_device_id device) {
  std::vector<std::size_t> sizes(query<cl_uint>(clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS));
  check(clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizes.size() * sizeof(std::size_t),
                        sizes.data(), nullptr),
        "clGetDeviceInfo");
  return std::min(sizes.at(0), query<std::size_t>(clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_GROUP_SIZE));
}

}  // namespace

DeviceTraits traits_of(cl_device_id device) {
  const auto number = [&](cl_device_info name) { return query<cl_uint>(clGetDeviceInfo, device, name); };
  DeviceTraits traits{
      .compute_units = number(CL_DEVICE_MAX_COMPUTE_UNITS),
      .max_work_group_size = max_work_group_size(device),
      .local_memory_bytes = query<cl_ulong>(clGetDeviceInfo, device, CL_DEVICE_LOCAL_MEM_SIZE),
      .native_float_width = number(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)};
  device_names::identify(device, traits);
  return traits;
}

int compute_capability(const DeviceTraits& device) {
  const std::string& name = device.architecture;
  const std::size_t dot = name.find('.');
  if (!name.starts_with("SM") || dot == std::string::npos) return 0;
  return std::atoi(name.c_str() + 2) * 10 + std::atoi(name.c_str() + dot + 1);
}

}  // namespace ocltune::blas
