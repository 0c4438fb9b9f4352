// This program is the driver of the tuner, ocltune::blas and the exported overrides, and poses as devices
// that we do not have.
#include <gtest/gtest.h>

#include <cstring>

#include "kernels/blas/runtime/device.hpp"
#include "ocltune/device_names.hpp"
#include "overrides.hpp"
#include "tuner_core/opencl/describe.hpp"
#include "tuner_core/records/identity.hpp"

namespace {

struct PosedDevice {
  cl_device_type type;
  std::string vendor, name, extensions;
  ocltune::DeviceIdentity expected;
  std::string board = "Radeon RX 480";
  char bus = 0;
};

const std::string kRaphael = "AMD Radeon Graphics (radeonsi, raphael, LLVM 19.1.1, DRM 3.59, 6.8.0-45)";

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
      return posed->board + '\0';
    case 0x4037:
      return bytes_of(cl_uint{1}) + std::string(17, '\0') + posed->bus + '\0' + '\0';
    case CL_DRIVER_VERSION:
      return std::string("24.2.3") + '\0';
    case 0x4000:
      return bytes_of(cl_uint{8});
    default:
      return bytes_of(cl_uint{6});
  }
}

TEST(Naming, TunerLibraryAndExportsAgree) {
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
      {CL_DEVICE_TYPE_GPU, "AMD", "gfx1036", amd, {"GPU", "AMD", "gfx1036", "gfx1036"}, ""},
      {CL_DEVICE_TYPE_GPU, "AMD", "gfx900", amd, {"GPU", "AMD", "Vega", "gfx900"}, " "},
      {CL_DEVICE_TYPE_GPU, "Acme", "", "", {"GPU", "Acme", "", "unnamed device"}},
      {CL_DEVICE_TYPE_GPU, "AMD", kRaphael, "", {"GPU", "AMD", "", "AMD Radeon Graphics (raphael)"}},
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

TEST(Naming, UpdatesKeepANameAndOtherModelsGetAnother) {
  const std::map<std::string, std::vector<std::string>> models = {
      {"AMD Radeon Graphics (raphael)",
       {kRaphael, "AMD Radeon Graphics (gfx1036, LLVM 15.0.6, DRM 3.49, 6.1.0-18-amd64)",
        "AMD Radeon Graphics (radeonsi, raphael_mendocino, ACO, DRM 3.61, 6.14.0)"}},
      {"AMD Radeon Graphics (renoir)", {"AMD Radeon Graphics (RENOIR, DRM 3.40.0, 5.10.0-8, LLVM 11.0.1)"}},
      {"Radeon RX 560 Series",
       {"Radeon RX 560 Series (POLARIS11, DRM 3.26.0, 4.16.15-amd, LLVM 6.0.1)",
        "Radeon RX 560 Series (POLARIS11 / DRM 3.23.0 / 4.15.0, LLVM 6.0.0)"}},
      {"AMD Radeon (TM) RX 480 Graphics", {"AMD Radeon (TM) RX 480 Graphics (polaris10, LLVM 1"}},
      {"AMD CEDAR", {"AMD CEDAR (DRM 2.50.0 / 5.4.0-26-generic, LLVM 10.0.0)"}},
      {"llvmpipe (256 bits)", {"llvmpipe (LLVM 15.0.6, 256 bits)", "llvmpipe (LLVM 19.1.7, 256 bits)"}},
      {"zink (Mali-G77 MC9)", {"zink Vulkan 1.3(Mali-G77 MC9)", "zink Vulkan 1.4(Mali-G77 MC9)"}},
      {"haswell-AMD EPYC", {"pthread-haswell-AMD EPYC", "cpu-haswell-AMD EPYC"}},
      {"Mesa Intel(R) Xe Graphics (TGL GT2)", {}},
      {"Intel(R) Core(TM) i7-13620H", {}}};
  for (const auto& [model, names] : models) {
    EXPECT_EQ(ocltune::filed_identity({.name = model}).name, model);
    for (const std::string& name : names) EXPECT_EQ(ocltune::filed_identity({.name = name}).name, model);
  }
}

TEST(Naming, AStoredDeviceWithNoNameGetsOneButAQueryDoesNot) {
  const ocltune::DeviceIdentity nameless{"GPU", "AMD", "gfx1036", ""};
  EXPECT_EQ(ocltune::filed_identity(nameless).name, "gfx1036");
  EXPECT_EQ(ocltune::stable_identity(nameless), nameless);
}

ocltune::Device described(const PosedDevice& device) {
  posed = &device;
  return ocltune::describe_device(nullptr, nullptr);
}

TEST(Naming, MesasCompilerCountsAsPartOfTheDriver) {
  const ocltune::Device device = described({CL_DEVICE_TYPE_GPU, "AMD", kRaphael});
  EXPECT_EQ(device.driver, "24.2.3 (LLVM 19.1.1)");
  EXPECT_EQ(ocltune::filed_device(device).driver, device.driver);
  EXPECT_EQ(ocltune::filed_device({.raw_name = kRaphael, .driver = "24.2.3"}).driver, device.driver);
  EXPECT_EQ(described({CL_DEVICE_TYPE_GPU, "Intel", "Arc A770"}).driver, "24.2.3");
}

TEST(Naming, ClblastGetsTheNameThatItLooksUp) {
  const auto name = [](const PosedDevice& device) { return ocltune::name_in_clblast(described(device)); };
  const std::string amd = "cl_amd_device_attribute_query";
  EXPECT_EQ(name({CL_DEVICE_TYPE_GPU, "AMD", kRaphael}), kRaphael);
  EXPECT_EQ(name({CL_DEVICE_TYPE_CPU, "Intel", "cpu-haswell-Xeon"}), "cpu-haswell-Xeon");
  EXPECT_EQ(name({CL_DEVICE_TYPE_CPU, "Intel", "pthread-haswell-Xeon"}), "haswell-Xeon");
  EXPECT_EQ(name({CL_DEVICE_TYPE_GPU, "AMD", "gfx803", amd}), "Radeon RX 480");
  EXPECT_EQ(name({CL_DEVICE_TYPE_GPU, "AMD", "gfx803", amd, {}, ""}), "");
  // As imported from one of CLBlast's headers, which hold no other strings.
  EXPECT_EQ(ocltune::name_in_clblast(ocltune::filed_device({.identity = {.name = "cpu-penryn-Core"}})),
            "cpu-penryn-Core");
}

TEST(Naming, TheLinuxReleaseIsRemoved) {
  const std::map<std::string, std::string> cleaned = {
      {kRaphael, "AMD Radeon Graphics (radeonsi, raphael, LLVM 19.1.1, DRM 3.59)"},
      {"AMD CEDAR (DRM 2.50.0 / 5.4.0-26-generic, LLVM 10.0.0)", "AMD CEDAR (DRM 2.50.0, LLVM 10.0.0)"},
      {"Radeon (TM) RX (vega10, ACO, DRM 3.59, 6.8.0-cut-sh", "Radeon (TM) RX (vega10, ACO, DRM 3.59"},
      {"llvmpipe (LLVM 15.0.6, 256 bits)", "llvmpipe (LLVM 15.0.6, 256 bits)"}};
  for (const auto& [name, expected] : cleaned) {
    const ocltune::Device device =
        ocltune::without_linux_release({.raw_name = name, .version = name, .driver = expected});
    EXPECT_EQ((std::vector{device.raw_name, device.version, device.driver}), std::vector(3, expected));
  }
}

TEST(Naming, TwoAmdCardsHaveTwoAddresses) {
  PosedDevice card{CL_DEVICE_TYPE_GPU, "AMD", "gfx1030", "cl_amd_device_attribute_query"};
  card.bus = 3;
  EXPECT_EQ(described(card).pci_address, "0000:03:00.0");
  card.bus = '\xc3';
  EXPECT_EQ(described(card).pci_address, "0000:c3:00.0");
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
