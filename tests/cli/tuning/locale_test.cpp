#include "tests/support/locale.hpp"

#include "tests/cli/tuning/fixture.hpp"

namespace ocltune::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class DecimalComma : public TuningFixture {
 protected:
  void speak_german() { setting_.environment.merge(std::map(decimal_comma_environment())); }

  // What the driver is given to compile, by a worker in which it has set the user's locale.
  std::string compiled_by(Words command) {
    use_faulty_driver("adopt locale");
    std::filesystem::remove(folder_ / "builds");
    command.insert(command.end(), {"--jobs", "1"});
    const Finished finished = ocltune(command);
    EXPECT_EQ(finished.exit_code, 0) << finished.err;
    return read_file(folder_ / "builds");
  }
};

TEST_F(DecimalComma, SourcesAndBuildOptionsAreTheSame) {
  json spec = json::parse(read_file(folder_ / "spec.json"));
  spec["ConfigurationSpace"]["TuningParameters"].push_back(
      {{"Name", "SCALE"}, {"Type", "float"}, {"Values", {1234.5}}});
  folder_.write("spec.json", spec.dump());
  const auto compile_both = [this] {
    return compiled_by({"verify", "--spec", "spec.json"}) +
           compiled_by({"verify", "--kernel", "xaxpy", "--size", "70001"});
  };

  const std::string plain = compile_both();
  EXPECT_THAT(plain, HasSubstr("#define SCALE 1234.5\n"));
  speak_german();
  EXPECT_EQ(compile_both(), plain);
}

TEST_F(DecimalComma, OutputAndExportsAreTheSame) {
  tune({"--budget", "600.5s"});
  const auto printed = [this] {
    std::string all;
    for (const Words& command : {Words{"show"},
                                 {"show", "--json"},
                                 {"export-db"},
                                 {"export-json", "--output", "all.json"},
                                 {"export-json", "--format", "csv", "--output", "all.csv"},
                                 {"replay", "all.csv", "--max-evals", "3"},
                                 {"import", "all.json"}}) {
      const Finished finished = ocltune(command);
      EXPECT_EQ(finished.exit_code, 0) << finished.err;
      all += finished.out;
    }
    for (const char* file : {"ocltune_db.hpp", "all.json", "all.csv"}) all += read_file(folder_ / file);
    return all;
  };

  const std::string plain = printed();
  speak_german();
  EXPECT_EQ(printed(), plain);
  EXPECT_GT(tune({"--budget", "600.5s", "--cold"})["best"]["time_ms"], 0);
}

}  // namespace
}  // namespace ocltune::test
