// How the tuner, the library and exported code name a device. C++11, since exports embed this text.
#pragma once

#include <CL/cl.h>

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace ocltune {
namespace device_names {

inline std::string text(cl_device_id device, cl_device_info key) {
  std::size_t size = 0;
  if (clGetDeviceInfo(device, key, 0, nullptr, &size) != CL_SUCCESS) return "";
  std::vector<char> bytes(size + 1);
  clGetDeviceInfo(device, key, size, bytes.data(), nullptr);
  return bytes.data();
}

inline std::string number(cl_device_id device, cl_device_info key) {
  cl_uint value = 0;
  clGetDeviceInfo(device, key, sizeof value, &value, nullptr);
  return std::to_string(value);
}

inline bool is_blank(const std::string& name) { return name.find_first_not_of(" \t") == std::string::npos; }

inline std::string renamed(const std::string& name, const std::map<std::string, std::string>& renames) {
  const auto found = renames.find(name);
  return found != renames.end() ? found->second : name;
}

// The one change that CLBlast makes to a device's name.
inline std::string without_pthread(std::string name) {
  const std::string prefix = "pthread-";
  const std::size_t at = name.find(prefix);
  return at != std::string::npos ? name.erase(at, prefix.size()) : name;
}

// Mesa lists versions in brackets after the model. Returns where the first one starts, or npos.
inline std::size_t mesa_versions_at(const std::string& name) {
  for (std::size_t at = name.find('('); at != std::string::npos; at = name.find_first_of("(,/", at + 1)) {
    const std::size_t item = name.find_first_not_of(' ', at + 1);
    if (item == std::string::npos) break;
    const std::string start = name.substr(item, 4);
    if (start == "LLVM" || start == "DRM " || start == "ACO,") return item;
  }
  return std::string::npos;
}

// "AMD Radeon RX 6800 (radeonsi, navi21, LLVM 19.1.1, DRM 3.59, 6.8.0-45)" becomes "AMD Radeon RX 6800".
// Mesa also renames chips, so the chip stays only after a model with no number, such as "AMD Radeon
// Graphics".
inline std::string without_mesa_versions(std::string name) {
  const std::string zink = "zink Vulkan ";
  if (name.compare(0, zink.size(), zink) == 0 && name.find('(') != std::string::npos)
    name.replace(0, name.find('('), "zink ");
  const std::size_t versions = mesa_versions_at(name);
  if (versions == std::string::npos) return name;
  const std::size_t bits = name.find(", ", versions);
  if (bits != std::string::npos && name.find(" bits)", bits) != std::string::npos)
    return name.erase(versions, bits + 2 - versions);  // "llvmpipe (LLVM 15.0.6, 256 bits)"

  const std::size_t bracket = name.rfind('(', versions);
  std::string model = name.substr(0, bracket);
  model.erase(model.find_last_not_of(' ') + 1);
  std::string chip = name.substr(bracket + 1, versions - bracket - 1);
  chip.erase(chip.find_last_not_of(" ,/") + 1);
  chip.erase(0, chip.rfind(' ') + 1);
  if (chip.empty() || model.find_first_of("0123456789") != std::string::npos) return model;
  for (char& letter : chip) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  const std::map<std::string, std::string> renamed_chips = {{"sienna_cichlid", "navi21"},
                                                            {"navy_flounder", "navi22"},
                                                            {"dimgrey_cavefish", "navi23"},
                                                            {"beige_goby", "navi24"},
                                                            {"yellow_carp", "rembrandt"},
                                                            {"gfx1036", "raphael"},
                                                            {"raphael_mendocino", "raphael"},
                                                            {"gfx1100", "navi31"},
                                                            {"gfx1101", "navi32"},
                                                            {"gfx1102", "navi33"},
                                                            {"gfx1103_r1", "phoenix"},
                                                            {"gfx1103_r2", "phoenix2"}};
  return model + " (" + renamed(chip, renamed_chips) + ")";
}

// PoCL's CPU driver was "pthread" before version 4 and is "cpu" since.
inline std::string without_pocl_driver(std::string name) {
  while (name != without_pthread(name)) name = without_pthread(name);
  while (name.compare(0, 4, "cpu-") == 0) name.erase(0, 4);
  return name == "pthread" ? "cpu" : name;
}

// A model's name, without what an update of Linux, Mesa, LLVM or PoCL changes.
inline std::string stable_name(const std::string& name) {
  return without_mesa_versions(without_pocl_driver(name));
}

// An Identity is any record with the strings type, vendor, architecture and name. Empty ones stay empty, so
// this suits a table's fallback rows too. Applying it again changes nothing.
template <typename Identity>
void make_stable(Identity& device) {
  // These two lists are CLBlast's, so that its results match ours.
  device.vendor = renamed(device.vendor, {{"Intel(R) Corporation", "Intel"},
                                          {"GenuineIntel", "Intel"},
                                          {"Advanced Micro Devices, Inc.", "AMD"},
                                          {"NVIDIA Corporation", "NVIDIA"}});
  device.architecture =
      renamed(without_mesa_versions(device.architecture), {{"gfx803", "Fiji"}, {"gfx900", "Vega"}});
  device.name = stable_name(device.name);
}

// For a device whose name is blank. AMD's drivers may lack a board name; their CL_DEVICE_NAME is what we hold
// as the architecture.
inline std::string substitute_name(const std::string& architecture) {
  if (is_blank(architecture)) return "unnamed device";
  return renamed(architecture, {{"Fiji", "gfx803"}, {"Vega", "gfx900"}});
}

// Sets the four strings under which the device's results are stored.
template <typename Identity>
void identify(cl_device_id device, Identity& identity) {
  const cl_device_info nvidia_major = 0x4000, nvidia_minor = 0x4001, amd_board_name = 0x4038;
  cl_device_type type = 0;
  clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof type, &type, nullptr);
  identity.type = "default";
  if (type == CL_DEVICE_TYPE_CPU) identity.type = "CPU";
  if (type == CL_DEVICE_TYPE_GPU) identity.type = "GPU";
  if (type == CL_DEVICE_TYPE_ACCELERATOR) identity.type = "accelerator";
  identity.vendor = text(device, CL_DEVICE_VENDOR);
  identity.name = text(device, CL_DEVICE_NAME);
  identity.architecture.clear();

  const std::string extensions = text(device, CL_DEVICE_EXTENSIONS);
  if (extensions.find("cl_nv_device_attribute_query") != std::string::npos) {
    identity.architecture = "SM" + number(device, nvidia_major) + "." + number(device, nvidia_minor);
  } else if (extensions.find("cl_amd_device_attribute_query") != std::string::npos) {
    identity.architecture = identity.name;
    identity.name = text(device, amd_board_name);
  } else if (type == CL_DEVICE_TYPE_GPU && identity.vendor == "QUALCOMM") {
    identity.architecture = text(device, CL_DEVICE_OPENCL_C_VERSION);
  }
  make_stable(identity);
  if (is_blank(identity.name)) identity.name = substitute_name(identity.architecture);
}

// Mesa gives its compiler's version only in the device's name. A new compiler must make results stale, so it
// counts as part of the driver: "24.2.3 (LLVM 19.1.1)". Applying this again changes nothing.
inline std::string driver_with_compiler(const std::string& driver, const std::string& raw_name) {
  const std::size_t llvm = raw_name.find("LLVM ", mesa_versions_at(raw_name));
  if (llvm == std::string::npos || driver.empty() || driver.find("LLVM") != std::string::npos) return driver;
  return driver + " (" + raw_name.substr(llvm, raw_name.find_first_of(",)", llvm) - llvm) + ")";
}

// The driver that results are stored with.
inline std::string driver_of(cl_device_id device) {
  return driver_with_compiler(text(device, CL_DRIVER_VERSION), text(device, CL_DEVICE_NAME));
}

}  // namespace device_names
}  // namespace ocltune
