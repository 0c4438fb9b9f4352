#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace ocltune::custom {

// A copy of a folder in cases/, whose T1 file a test may change.
class Case {
 public:
  using Json = nlohmann::json;

  explicit Case(const std::string& name, const std::string& file = "k.json") {
    std::filesystem::copy(test::source_path("tests/kernels/custom/cases") / name, folder_.path());
    json_ = Json::parse(test::read_file(folder_ / file));
  }

  Json& kernel(const std::string& path) { return json_[Json::json_pointer("/KernelSpecification/" + path)]; }
  Json& space(const std::string& path) { return json_[Json::json_pointer("/ConfigurationSpace/" + path)]; }
  Json& values() { return space("TuningParameters/0/Values"); }

  std::string write(const std::string& name, std::string_view content) const {
    return folder_.write(name, content).string();
  }
  std::filesystem::path database() const { return folder_ / "results.db"; }
  std::string save() const { return write("changed.json", json_.dump()); }

  // Runs a command in the folder, on this spec and a database that lasts as long as the case.
  test::Finished run(std::vector<std::string> words) const {
    words.insert(words.end(), {"--spec", save(), "--db", "results.db", "--timeout", "2m", "--json"});
    return test::run_ocltune(words, {folder_.path()});
  }
  test::Finished tune(std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"tune", "--strategy", "exhaustive"});
    return run(options);
  }
  Json stored_winners() const {
    return Json::parse(
        test::run_ocltune({"show", "--db", "results.db", "--json"}, {folder_.path()}).out)["best"];
  }

 private:
  test::TemporaryFolder folder_;
  Json json_;
};

}  // namespace ocltune::custom
