#include <gmock/gmock.h>

#include <set>

#include "kernels/custom/launch.hpp"
#include "kernels/custom/source.hpp"
#include "kernels/custom/space/rules.hpp"
#include "kernels/custom/t1/read.hpp"
#include "tests/kernels/custom/sample.hpp"

namespace ocltune::custom {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Json = Sample::Json;

Spec read(const std::string& file) { return read_t1(read_text(file), file); }

std::string refusal_of(const std::string& file) {
  try {
    describe(file, "");
  } catch (const Error& error) {
    EXPECT_EQ(error.kind(), ErrorKind::kBadInput);
    return error.what();
  }
  return "accepted";
}

TEST(T1, RefusesByKeyAndName) {
  struct Refusal {
    const char* path;
    Json value;
    const char* message;
  };
  for (const auto& [path, value, message] : std::initializer_list<Refusal>{
           {"Language", "CUDA", "KernelSpecification.Language: CUDA kernels are not supported"},
           {"KernelName", nullptr, "the key KernelName is missing"},
           {"KernelFile", "gone.cl", "KernelFile: cannot read"},
           {"SharedMemory", 64, "SharedMemory: dynamic shared memory"},
           {"LocalSize/X", "GROUP * WIDTH", "LocalSize.X, column 9"},
           {"GlobalSize/X", "64 // MODE", "with MODE=0: division by zero"},
           {"Arguments", 3, "Arguments: expected a list"},
           {"Arguments/0/FillValue", 1e10, "does not fit"},
           {"Arguments/1/MemoryType", "Symbol", "Arguments[1].MemoryType: 'Symbol' is not supported"},
           {"Arguments/1/FillType", "Script", "'Script' is not supported"},
           {"Arguments/1/FillType", nullptr, "DataSource needs a FillType"},
           {"ReferenceArguments/0/FillType", nullptr, "DataSource needs a FillType"},
           {"Arguments/1/size", 32, "given twice"},
           {"KernelName", std::string("add\0", 4), "NUL"},
           {"Arguments/1/Type", "custom", "'custom' is not supported"},
           {"Arguments/1/Size", "GROUP", "use max()"},
           {"Arguments/1/Size", 0, "from 1 to"},
           {"ReferenceArguments/0/TargetName", "x", "not ReadOnly"},
           {"ReferenceArguments/0",
            {{"TargetName", "y"}, {"FillType", "BinaryRaw"}, {"DataSource", "add.cl"}},
            "64 elements take 256"}}) {
    Sample sample;
    sample.kernel(path) = value;
    EXPECT_THAT(refusal_of(sample.save()), AllOf(HasSubstr("add.json: "), HasSubstr(message))) << path;
  }
  const Sample sample;
  EXPECT_THAT(refusal_of(sample.write("a.json", "{\n\"a\": }")), HasSubstr("line 2, column 6"));
  EXPECT_THAT(refusal_of(sample.write("a.json", R"({"a": 1, "a": 2})")), HasSubstr("twice"));
  EXPECT_THAT(refusal_of(sample.write("a.json", std::string(100000, '['))), HasSubstr("32 deep"));
}

TEST(T1, ReadsAFileAsPeopleSaveIt) {
  Sample sample;
  const std::string clean = sample.target()->fingerprint();
  sample.kernel("Arguments/1/Size") = "64.0";
  sample.kernel("Language") = "opencl";
  sample.kernel("CompilerOptions") = {"", "-I", "inc", "-std=c++11"};
  sample.values(0) = {8, 16, 8};
  sample.write("inc/scale.h", "\xEF\xBB\xBF#pragma once\r\nconstant int kScale = 3;\r\n");
  const std::string file = sample.write("b.json", "\xEF\xBB\xBF// Mine.\r\n" + read_text(sample.save()));
  const auto target = make_target(describe(file, ""));
  EXPECT_EQ(target->fingerprint(), clean);
  EXPECT_EQ(target->space({}, {}).size().configurations, 2);
  std::string utf16 = "\xFF\xFE";
  for (const char letter : read_text(sample.save())) utf16 += {letter, '\0'};
  EXPECT_EQ(make_target(describe(sample.write("c.json", utf16), ""))->fingerprint(), clean);
}

TEST(T1, ASourceIsTheSameWhateverEndsItsLines) {
  Sample sample;
  sample.write("inc/scale.h", "// The factor.\n#pragma once\nconstant int kScale = 3;\n");
  const std::string clean = sample.target()->fingerprint();
  sample.write("inc/scale.h", "// The factor.\r#pragma once\r\nconstant int kScale = 3;");
  EXPECT_EQ(sample.target()->fingerprint(), clean);
}

TEST(T1, FingerprintFollowsWhatShapesAMeasurement) {
  Sample sample;
  std::set<std::string> seen = {sample.target()->fingerprint()};
  const auto is_new = [&] { return seen.insert(sample.target()->fingerprint()).second; };
  sample.values(0) = "[8, 16, 32]";
  sample.require("GROUP > 8");
  EXPECT_FALSE(is_new());
  EXPECT_EQ(Sample().target()->fingerprint(), *seen.begin());
  const TargetSpec before = describe(sample.save(), "");
  sample.write("inc/scale.h", "#define kScale 3");
  EXPECT_THROW(make_target(before), Error);
  EXPECT_TRUE(is_new());
  sample.write("x.bin", std::string(256, 'a'));
  sample.kernel("Arguments/1/DataSource") = "i + 0";
  for (const auto& [path, value] :
       std::initializer_list<std::pair<const char*, Json>>{{"CompilerOptions/1", "-cl-mad-enable"},
                                                           {"Arguments/0/FillValue", 63},
                                                           {"Arguments/2/FillValue", 6},
                                                           {"GlobalSize/X", "32"},
                                                           {"ReferenceArguments/0/ValidationThreshold", 1},
                                                           {"Arguments/1",
                                                            {{"Type", "int"},
                                                             {"MemoryType", "Vector"},
                                                             {"FillType", "BinaryRaw"},
                                                             {"DataSource", "x.bin"}}}}) {
    sample.kernel(path) = value;
    EXPECT_TRUE(is_new()) << path;
  }
  sample.write("x.bin", std::string(256, 'b'));
  EXPECT_TRUE(is_new());
}

TEST(T1, AnEarlierConditionProtectsALaterOne) {
  Sample sample;
  sample.values(1) = "range(4)";
  sample.require("MODE * GROUP > 0");
  sample.require("GROUP % MODE == 0");
  EXPECT_EQ(sample.target()->space({}, {}).size().configurations, 4);
  sample["/ConfigurationSpace/Conditions/0/Expression"] = "True";
  EXPECT_THAT(refusal_of(sample.save()), HasSubstr("Conditions[1].Expression, column 7"));
  sample["/ConfigurationSpace/Conditions/0/Expression"] = "False";
  EXPECT_THAT(refusal_of(sample.save()), HasSubstr("found no configuration"));
}

TEST(T1, PrunesByTheDeviceAndKeepsForeignValuesOut) {
  Sample sample;
  sample.values(0) = "[32, 16, 8]";
  sample.kernel("Arguments/3") = {{"Type", "float4"}, {"MemoryType", "Local"}, {"Size", "GROUP"}};
  const auto target = sample.target();
  EXPECT_EQ(target->space({.limits = {.max_work_group_size = 16}}, {}).size().configurations, 2);
  EXPECT_EQ(to_string(target->untuned({.limits = {.local_memory_bytes = 255}}, {}, true)), "GROUP=8,MODE=0");
  for (const char* foreign : {"GROUP=8", "GROUP=8,MODE=0;evil()", "GROUP=8,MODE=0,MORE=1"}) {
    EXPECT_TRUE(target->info().broken_rule(Precision::kNone, parse_configuration(foreign))) << foreign;
  }
}

TEST(T1, KnowsBothToolsWaysToSizeALaunch) {
  Sample sample;
  const auto launch = [&] {
    return plan_launch(read(sample.save()), parse_configuration("GROUP=16,MODE=0"));
  };
  sample.kernel("GlobalSize") = {{"X", "100"}, {"Y", 3}};
  EXPECT_THROW(launch(), CandidateFailure);
  sample.kernel("ProblemSize") = {100, 7};
  EXPECT_THAT(launch().global, ElementsAre(112, 3, 1));
  sample.kernel("GlobalSizeType") = "CUDA";
  EXPECT_THAT(launch().global, ElementsAre(1600, 3, 1));
  sample.kernel("GridDivX") = {"GROUP", "MODE + 2"};
  EXPECT_THAT(launch().global, ElementsAre(64, 7, 1));
  EXPECT_THAT(launch().definitions(),
              AllOf(HasSubstr("#define grid_size_x 4\n"), HasSubstr("#define GROUP 16\n")));
}

TEST(T1, TakesRealsWordsDefaultsAndBudgets) {
  Sample sample;
  sample["/ConfigurationSpace/TuningParameters/2"] = {
      {"Name", "R"}, {"Type", "float"}, {"Values", "[0.5, 2]"}, {"Default", 2}};
  sample["/ConfigurationSpace/TuningParameters/3"] = {
      {"Name", "T"}, {"Type", "string"}, {"Values", "['4', 'unsigned int']"}};
  sample.require("T != '4' or R < 1");
  sample["/Budget"] = {{{"Type", "ConfigurationFraction"}, {"BudgetValue", 0.5}},
                       {{"Type", "TuningDuration"}, {"BudgetValue", 9}}};
  const auto target = sample.target();
  EXPECT_EQ(to_string(target->untuned({}, {}, true)), "GROUP=8,MODE=0,R=2.0,T=unsigned int");
  EXPECT_EQ(target->own_budget().value_or(Budget()).evaluations, 3);
  EXPECT_EQ(target->own_budget().value_or(Budget()).seconds, 9);
}

TEST(T1, CountsARealFilesSpaceAsItsAuthorsDid) {
  const auto path = test::shared_path("data/t1t4/convolution_milo.T1.json");
  if (!path) GTEST_SKIP() << "no sample data";
  EXPECT_THAT(refusal_of(*path), HasSubstr("CUDA"));
  Json json = Json::parse(read_text(*path));
  json["KernelSpecification"].update({{"Language", "OpenCL"}, {"KernelFile", "add.cl"}});
  const Sample sample;
  const Spec spec = read(sample.write("real.json", json.dump()));
  EXPECT_EQ(space_of(spec, {}).size().configurations, 4362);
  EXPECT_EQ(spec.arguments[1].vector()->count, 4110 * 4110);
}

TEST(T1, TakesKeysInAnyCaseAndAQuotedFolderWithADash) {
  Sample sample;
  sample["/ConfigurationSpace/conditions "] = Json::array({{{"expression", "GROUP > 8"}}});
  sample.write("inc - Copy/scale.h", "constant int kCopied = 1;\n");
  sample.kernel("CompilerOptions") = {"-I\"inc - Copy\" -DA"};
  const Spec spec = read(sample.save());
  EXPECT_EQ(spec.conditions.size(), 1);
  EXPECT_EQ(spec.compiler_options, "-DA");
}

TEST(Source, ExpandsIncludesButNotInCommentsOrForEver) {
  const Sample sample;
  sample.write("a.h", "#include \"a.h\"\nfirst\n");
  sample.write("b.h", "second\n");
  const std::string main = "/*\n#include \"b.h\"\n*/ \"/*\"\n # include <a.h> // why\n#include \"c.h\"\n";
  EXPECT_THAT(
      load_source(sample.write("m.cl", main), {}),
      AllOf(HasSubstr("first"), Not(HasSubstr("second")), HasSubstr("#line 5 \"m.cl\"\n#error cannot find")));
  EXPECT_THROW(load_source(sample.write("m.cl", "#include NAME\n"), {}), Error);
}

std::optional<std::string> mismatch(const char* type_name, const Tolerance& tolerance,
                                    const std::string& expected, const std::string& actual) {
  const ElementType type = find_element_type(type_name).value_or(ElementType());
  const auto content = [&](const std::string& formula) {
    return make_content(GeneratedFill{{formula, "", {{}, {"i"}}}}, type, 10);
  };
  auto found = find_mismatch(type, tolerance, content(expected), content(actual));
  // On so few elements a spot check sees all, except for what only a sum shows.
  const bool sums = tolerance.comparison == Comparison::kSummed || tolerance.comparison == Comparison::kTotal;
  EXPECT_EQ(spot_check_for(type, tolerance, content(expected))(content(actual)), sums || !found);
  return found;
}

TEST(Compare, AppliesEachMethodsThreshold) {
  EXPECT_FALSE(mismatch("float", {Comparison::kAbsolute, 0.2}, "i", "i + 0.1"));
  EXPECT_EQ(mismatch("half", {Comparison::kAbsolute, 0.2}, "i", "i + (i == 3) / 2"),
            "element 3 is 3.5, expected 3");
  EXPECT_TRUE(mismatch("float", {Comparison::kSummed, 0.9}, "i", "i + 0.1"));
  EXPECT_FALSE(mismatch("float", {Comparison::kSummed, 1.1}, "i", "i + 0.1"));
  EXPECT_FALSE(mismatch("double", {Comparison::kRelative, 0.02}, "-i", "-i * 1.01"));
  EXPECT_TRUE(mismatch("double", {Comparison::kRelative, 0.02}, "-i * 1e-9", "-i * 1.03e-9"));
  EXPECT_FALSE(mismatch("float2", {}, "i", "i + 1e-6"));
  EXPECT_TRUE(mismatch("float2", {}, "i", "i + (i == 19) * 0.01"));
  EXPECT_FALSE(mismatch("float", {Comparison::kTotal}, "i", "45 * (i == 0)"));
  EXPECT_EQ(mismatch("int", {Comparison::kTotal}, "i", "44 * (i == 0)"), "the sum is 44, expected 45");
  EXPECT_TRUE(mismatch("float2", {Comparison::kTotal}, "i % 2", "1 - i % 2"));
  EXPECT_TRUE(mismatch("int64", {}, "2**60", "2**60 + 1"));
}

TEST(Compare, NeverPassesANaNForANumber) {
  const ElementType type = find_element_type("float").value_or(ElementType());
  const Bytes zero(4), nan(4, std::byte{0xFF});
  for (const Comparison comparison : {Comparison::kSummed, Comparison::kAbsolute, Comparison::kRelative,
                                      Comparison::kByType, Comparison::kTotal}) {
    EXPECT_TRUE(find_mismatch(type, {comparison, 1e30}, zero, nan));
    EXPECT_TRUE(find_mismatch(type, {comparison, 1e30}, nan, zero));
  }
}

}  // namespace
}  // namespace ocltune::custom
