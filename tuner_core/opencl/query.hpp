#pragma once

#include <CL/cl.h>

#include <algorithm>
#include <string>

namespace ocltune {

// A string from one of OpenCL's clGet*Info calls; empty if the driver refuses.
template <typename Query, typename... Keys>
std::string query_text(Query query, Keys... keys) {
  std::size_t bytes = 0;
  if (query(keys..., 0, nullptr, &bytes) != CL_SUCCESS) return {};
  std::string text(bytes, '\0');
  if (query(keys..., bytes, text.data(), nullptr) != CL_SUCCESS) return {};
  text.erase(std::find(text.begin(), text.end(), '\0'), text.end());
  return text;
}

// A device's property; zero if the driver refuses.
template <typename Number>
Number device_number(cl_device_id device, cl_device_info key) {
  Number number{};
  return clGetDeviceInfo(device, key, sizeof number, &number, nullptr) == CL_SUCCESS ? number : Number{};
}

}  // namespace ocltune
