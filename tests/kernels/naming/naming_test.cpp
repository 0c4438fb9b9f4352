// The tuner, ocltune::blas and the exported overrides each name a device by themselves, since neither of the
// last two may depend on the first. This program is their driver, and poses as devices that we do not have.
#include <gtest/gtest.h>
#include <overrides.hpp>

#include <cstring>

#include "kernels/blas/runtime/device.hpp"
#include "tuner_core/opencl/describe.hpp"

namespace {

struct PosedDevice {
  cl_device_type type;
  std::string vendor, name, extensions;
  ocltune::DeviceIdentity expected;
};

const PosedDevice* posed = nullptr;

template <typename Number>
std::string bytes_of(Number number) {
  return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::string answer_to(cl_device_info key) {
  switch (key) {
    case CL_DEVICE_TYPE:
      return bytes_of(posed->type);
    case CL_DEVICE_VENDOR:
      return posed->vendor + '\0';
    case CL_DEVICE_NAME:
      return posed->name + '\0';
    case CL_DEVICE_EXTENSIONS:
      return posed->extensions + '\0';
    case CL_DEVICE_OPENCL_C_VERSION:
      return std::string("OpenCL C 2.0 Adreno(TM) 640") + '\0';
    case 0x4038:
      return std::string("Radeon RX 480") + '\0';
    case 0x4000:
      return bytes_of(cl_uint{8});
    default:
      return bytes_of(cl_uint{6});
  }
}

TEST(Naming, AllThreeNameADeviceAsClblastDoes) {
  const std::string amd = "cl_khr_fp64 cl_amd_device_attribute_query";
  const std::vector<PosedDevice> devices = {
      {CL_DEVICE_TYPE_GPU,
       "NVIDIA Corporation",
       "RTX 3090",
       "cl_nv_device_attribute_query",
       {"GPU", "NVIDIA", "SM8.6", "RTX 3090"}},
      {CL_DEVICE_TYPE_GPU,
       "Advanced Micro Devices, Inc.",
       "gfx803",
       amd,
       {"GPU", "AMD", "Fiji", "Radeon RX 480"}},
      {CL_DEVICE_TYPE_GPU,
       "Advanced Micro Devices, Inc.",
       "gfx900",
       amd,
       {"GPU", "AMD", "Vega", "Radeon RX 480"}},
      {CL_DEVICE_TYPE_GPU,
       "Advanced Micro Devices, Inc.",
       "gfx1030",
       amd,
       {"GPU", "AMD", "gfx1030", "Radeon RX 480"}},
      {CL_DEVICE_TYPE_GPU, "Intel(R) Corporation", "Arc A770", "", {"GPU", "Intel", "", "Arc A770"}},
      {CL_DEVICE_TYPE_GPU,
       "QUALCOMM",
       "Adreno",
       "",
       {"GPU", "QUALCOMM", "OpenCL C 2.0 Adreno(TM) 640", "Adreno"}},
      {CL_DEVICE_TYPE_CPU, "GenuineIntel", "pthread-Xeon", "", {"CPU", "Intel", "", "Xeon"}},
      {CL_DEVICE_TYPE_ACCELERATOR, "Xilinx", "Alveo", "", {"accelerator", "Xilinx", "", "Alveo"}},
      {CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_CPU,
       "Bristol",
       "Oclgrind",
       "",
       {"default", "Bristol", "", "Oclgrind"}}};
  const auto words = [](const auto& named) {
    return std::vector{named.type, named.vendor, named.architecture, named.name};
  };
  for (const PosedDevice& device : devices) {
    posed = &device;
    EXPECT_EQ(words(ocltune::describe_device(nullptr, nullptr).identity), words(device.expected));
    EXPECT_EQ(words(ocltune::blas::traits_of(nullptr)), words(device.expected));
    EXPECT_EQ(words(ocltune_clblast::detail::Identity(nullptr)), words(device.expected));
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the headers' names vary by version.
extern "C" cl_int clGetDeviceInfo(cl_device_id /*device*/, cl_device_info key, size_t room, void* out,
                                  size_t* size) {
  const std::string answer = answer_to(key);
  if (size != nullptr) *size = answer.size();
  if (out == nullptr) return CL_SUCCESS;
  std::memset(out, 0, room);
  std::memcpy(out, answer.data(), std::min(room, answer.size()));
  return CL_SUCCESS;
}
