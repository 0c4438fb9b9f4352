#include <gmock/gmock.h>

#include "cli/device_options.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "cli/registry.hpp"
#include "tests/support/process.hpp"

namespace ocltune::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Arguments parse(const std::vector<std::string>& words) {
  const Command command{.name = "try",
                        .options = {{"--count", "N"},
                                    {"--quick"},
                                    {.name = "--size", .value_name = "S", .repeatable = true},
                                    {.name = "FIRST"},
                                    {.name = "REST", .repeatable = true}}};
  return parse_arguments(command, words);
}

TEST(Parser, RefusesAForgottenOrNeedlessValue) {
  EXPECT_THAT([] { parse({"--db", "--json"}); }, testing::ThrowsMessage<Error>(HasSubstr("write --db FILE")));
  EXPECT_THAT([] { parse({"--size"}); }, testing::ThrowsMessage<Error>(HasSubstr("--size: it has no value")));
  EXPECT_THAT([] { parse({"--quick=1"}); }, testing::ThrowsMessage<Error>(HasSubstr("takes no value")));
}

TEST(Parser, NeverTakesAProgramsFlagsForItsOwn) {
  const Command command{.name = "exec", .options = {{.name = "PROGRAM", .repeatable = true}}};
  EXPECT_THAT(parse_arguments(command, {"--device", "0", "train", "data"}).all("PROGRAM"),
              ElementsAre("train", "data"));
  EXPECT_THAT(parse_arguments(command, {"--db", "x", "--json", "--", "x", "--", "-h"}).all("PROGRAM"),
              ElementsAre("x", "--", "-h"));
  const auto without_mark = [&] { parse_arguments(command, {"train", "--device", "cuda"}); };
  EXPECT_THAT(without_mark, testing::ThrowsMessage<Error>(HasSubstr("write -- before")));
}

TEST(Parser, KeepsWordsAsTheyWereTyped) {
  const Arguments arguments =
      parse({"a", "--size", "[1,2]", "--quick", "b", "--size=3", "--", "--count", "[ x ]"});
  EXPECT_THAT(arguments.all("--size"), ElementsAre("[1,2]", "3"));
  EXPECT_EQ(arguments.get("FIRST"), "a");
  EXPECT_THAT(arguments.all("REST"), ElementsAre("b", "--count", "[ x ]"));
  EXPECT_TRUE(arguments.has("--quick"));
  EXPECT_FALSE(arguments.has("--count"));
}

TEST(Parser, RefusesMisuse) {
  const auto refusal = [](const char* text) { return testing::ThrowsMessage<Error>(HasSubstr(text)); };
  EXPECT_THAT([] { parse({"--count", "1", "--count", "2"}); }, refusal("more than once"));
  EXPECT_THAT([] { parse({"-x"}); }, refusal("unknown flag '-x'"));
  const Command command{.name = "save",
                        .options = {{.name = "--output", .value_name = "F", .required = true}}};
  EXPECT_THAT([&] { parse_arguments(command, {}); }, refusal("--output is required"));
  EXPECT_THAT([&] { parse_arguments(command, {"--ouput=f"}); }, refusal("did you mean '--output'"));
  EXPECT_THAT([&] { parse_arguments(command, {"--output", "f", "g"}); }, refusal("unexpected argument 'g'"));
}

TEST(Options, NumbersAreDecimalAndBounded) {
  EXPECT_EQ(integer_option(parse({"--count", "010"}), "--count", 0), 10);
  for (const char* text : {"-1", "0x10", "1e3", "", "99999999999999999999"}) {
    EXPECT_THROW(integer_option(parse({"--count", text}), "--count", 0), Error) << text;
  }
}

TEST(Options, DurationsTakeUnits) {
  for (const auto& [text, seconds] : {std::pair("90", 90.0), {"500ms", 0.5}, {"1.5m", 90}, {"2H", 7200}}) {
    EXPECT_EQ(duration_option(parse({"--count", text}), "--count"), seconds);
  }
  for (const char* text : {"0s", "-5s", "1,5s", "5x", "nan", "s", "1001h"}) {
    EXPECT_THROW(duration_option(parse({"--count", text}), "--count"), Error) << text;
  }
}

TEST(Devices, AreMatchedByIndexPlaceTypeOrName) {
  const std::vector<Device> devices = {
      {.identity = {.type = "GPU", .name = "Iris"}, .limits = {96, 1300, 0, {}, 0, 0, 0, 0, true}},
      {.identity = {.type = "GPU", .name = "RTX 4090"},
       .limits = {48, 1700},
       .index = 1,
       .platform_index = 1},
      {.identity = {.type = "GPU", .name = "RTX 4090 Ti"},
       .index = 2,
       .platform_index = 1,
       .device_index = 1}};
  for (const auto& [word, index] : {std::pair("0", 0), {"1:1", 2}, {"GPU", 1}, {"iri", 0}, {"rtx 4090", 1}}) {
    EXPECT_EQ(match_devices(devices, word).at(0).index, index) << word;
  }
  EXPECT_EQ(match_devices(devices, "all").size(), 3);
  EXPECT_THAT([&] { match_devices(devices, "4090"); },
              testing::ThrowsMessage<Error>(HasSubstr("1 (RTX 4090), 2 (RTX")));
  EXPECT_THROW(match_devices(devices, "cpu"), Error);
}

TEST(Output, UsersTextStaysText) {
  EXPECT_EQ(printable("a\xe2\x80\xae"
                      "b\xe2\x81\xa6 \x9b \xc0\x9b 日"),
            "a\\u202eb\\u2066 \\x9b \\xc0\\x9b 日");
  EXPECT_EQ(printable("é\x1b[2J\n\xc2\x9b"), "é\\x1b[2J\\n\\u009b");
  const std::string awkward = "it's $HOME `x`";
  EXPECT_EQ(test::run({"sh", "-c", "printf %s " + shell_word(awkward)}).out, awkward);
}

TEST(Help, EveryCommandAndOptionIsInTheHelpTheManualAndTheDocs) {
  const std::string manual = test::run_ocltune({"man"}).out;
  const std::string docs = test::read_file(test::source_path("docs/commands.md"));
  for (const Command& command : commands()) {
    EXPECT_THAT(command.example, HasSubstr("ocltune " + command.name));
    EXPECT_THAT(program_help(), HasSubstr("  " + command.name + " "));
    EXPECT_THAT(manual, HasSubstr("ocltune " + command.name.substr(0, command.name.find('-'))));
    EXPECT_NE(docs.find("`" + command.name), std::string::npos) << command.name;
    for (const Option& option : command.options) EXPECT_THAT(command_help(command), HasSubstr(option.name));
  }
}

TEST(Help, BashCompletesCommandsFlagsAndValues) {
  const auto completed = [](const std::string& words, int last) {
    return test::run({"bash", "-c",
                      "source <(\"$0\" completions bash); COMP_WORDS=(ocltune " + words +
                          "); COMP_CWORD=" + std::to_string(last) + "; _ocltune; echo ${COMPREPLY[*]}",
                      test::ocltune_command({}).front()})
        .out;
  };
  EXPECT_EQ(completed("ver", 1), "verify\n");
  EXPECT_EQ(completed("tune --bud", 2), "--budget\n");
  EXPECT_EQ(completed("tune --precision 64", 3), "64 6464\n");
  EXPECT_EQ(completed("tune --precision 16,32,64", 3), "16,32,64 16,32,6464\n");
  EXPECT_EQ(completed("tune --kernel = xgemm_d", 4), "xgemm_direct\n");
}

TEST(Program, NeedsNoOpenClSymbolNewerThanOnePointTwo) {
  const std::string symbols =
      test::run({"nm", "--dynamic", "--undefined-only", test::ocltune_command({}).front()}).out;
  EXPECT_THAT(symbols, HasSubstr(" clEnqueueFillBuffer"));
  EXPECT_THAT(symbols, testing::Not(testing::ContainsRegex("@OPENCL_[2-9]")));
}

TEST(Program, ColoursOnlyATerminalAndHonoursNoColor) {
  const auto on_terminal = [](const std::string& no_color) {
    return test::run({"script", "-qc", shell_word(test::ocltune_command({}).front()) + " tunr", "/dev/null"},
                     {.environment = {{"TERM", "xterm"}, {"NO_COLOR", no_color}}})
        .out;
  };
  EXPECT_THAT(on_terminal(""), HasSubstr("\x1b["));
  EXPECT_THAT(on_terminal("1"), testing::StartsWith("ocltune: unknown command 'tunr'; did you mean 'tune'?"));
  EXPECT_THAT(test::run_ocltune({"tunr"}).err, testing::StartsWith("ocltune: unknown"));
}

}  // namespace
}  // namespace ocltune::cli
