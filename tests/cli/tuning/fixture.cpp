#include "tests/cli/tuning/fixture.hpp"

namespace ocltune::test {

TuningFixture::TuningFixture()
    : setting_{folder_.path(),
               {{"OCLTUNE_DB", folder_ / "results.db"},
                {"TMPDIR", folder_.path()},
                {"FAULT_FOLDER", folder_.path()}}} {
  std::filesystem::copy(source_path("tests/cli/tuning/candidate.cl"), folder_.path());
  write_spec("[1, 2, 3]");
}

void TuningFixture::TearDown() {
  EXPECT_TRUE(eventually([this] { return processes().empty(); }));
}

void TuningFixture::write_spec(const std::string& choices) const {
  auto spec = nlohmann::json::parse(read_file(source_path("tests/cli/tuning/candidate.json")));
  spec["ConfigurationSpace"]["TuningParameters"][0]["Values"] = choices;
  folder_.write("spec.json", spec.dump());
}

void TuningFixture::use_faulty_driver(const std::string& fault) {
  setting_.environment["OCL_ICD_VENDORS"] = folder_.write("vendors/faulty.icd", FAULTY_ICD).parent_path();
  setting_.environment["FAULT"] = fault;
  setting_.environment["FAULT_MATCH"] = "#define CHOICE 2\n";
}

Finished TuningFixture::ocltune(Words arguments) const { return run_ocltune(std::move(arguments), setting_); }

Words TuningFixture::tune_command(const Words& more) const {
  Words words = {"tune", "--spec", folder_ / "spec.json", "--strategy", "exhaustive", "--json"};
  words.insert(words.end(), more.begin(), more.end());
  return ocltune_command(words);
}

nlohmann::json TuningFixture::tune(const Words& more) const {
  const Finished finished = run(tune_command(more), setting_);
  EXPECT_EQ(finished.exit_code, 0) << finished.err;
  return nlohmann::json::parse(finished.out).at("runs").at(0);
}

std::vector<std::filesystem::path> TuningFixture::processes() const {
  std::vector<std::filesystem::path> found;
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    std::error_code gone;
    if (std::filesystem::read_symlink(entry.path() / "cwd", gone) == folder_.path())
      found.push_back(entry.path());
  }
  return found;
}

}  // namespace ocltune::test
