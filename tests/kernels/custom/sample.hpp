#pragma once

#include <nlohmann/json.hpp>

#include <string>

#include "kernels/custom/custom.hpp"
#include "tests/support/files.hpp"

namespace ocltune::custom {

// A kernel that adds 3 x to y in place, in a folder with an awkward name. MODE makes it misbehave.
class Sample {
 public:
  using Json = nlohmann::json;

  Sample() {
    write("inc/scale.h", "#pragma once\nconstant int kScale = 3;\n");
    write("add.cl", R"(#include "scale.h"
#include "inc/scale.h"
kernel void add(int n, global int* x, global int* y) {
  const int i = get_global_id(0);
  if (MODE == 2 && i == 0) y[n] = 0;
  if (MODE == 3 && i == 0) x[0] = -1;
  if (MODE == 4) *(volatile global int*)(size_t)n = 1;
  while (MODE == 5 && atomic_or(x, 0) >= 0) {}
  y[i] += kScale * i + (MODE == 1 && i == 37);
}
kernel void right(int n, global int* x, global int* y) { y[get_global_id(0)] += 3 * x[get_global_id(0)]; }
)");
  }

  // The value at a path such as "/Budget".
  Json& operator[](const std::string& path) { return json_[Json::json_pointer(path)]; }
  Json& kernel(const std::string& path) { return (*this)["/KernelSpecification/" + path]; }
  Json& values(int parameter) {
    return (*this)["/ConfigurationSpace/TuningParameters/" + std::to_string(parameter) + "/Values"];
  }
  void require(const std::string& condition) {
    (*this)["/ConfigurationSpace/Conditions"].push_back({{"Expression", condition}});
  }

  std::string write(const std::string& name, std::string_view content) const {
    return folder_.write("my kernels é/" + name, content).string();
  }
  std::string path(const std::string& name) const { return (folder_ / "my kernels é" / name).string(); }
  std::string save() const { return write("add.json", json_.dump(2)); }
  std::unique_ptr<Target> target(const std::string& reference = "") const {
    return make_target(describe(save(), reference));
  }

 private:
  test::TemporaryFolder folder_;
  Json json_ = Json::parse(R"({
    "ConfigurationSpace": {"TuningParameters": [{"Name": "GROUP", "Type": "uint", "Values": "[8, 16]"},
                                                {"Name": "MODE", "Type": "int", "Values": "[0]"}]},
    "KernelSpecification": {
      "Language": "OpenCL", "KernelName": "add", "KernelFile": "add.cl", "CompilerOptions": ["-Iinc"],
      "GlobalSize": {"X": "64"}, "LocalSize": {"X": "GROUP"},
      "Arguments": [
        {"Type": "int32", "MemoryType": "Scalar", "FillValue": 64},
        {"Name": "x", "Type": "int32", "MemoryType": "Vector", "AccessType": "ReadOnly", "Size": 64,
         "FillType": "Generator", "DataSource": "i"},
        {"Name": "y", "Type": "int32", "MemoryType": "Vector", "Size": 64, "FillType": "Constant", "FillValue": 5}],
      "ReferenceArguments": [{"Name": "r", "TargetName": "y", "FillType": "Generator", "DataSource": "5 + 3 * i"}]}})");
};

}  // namespace ocltune::custom
