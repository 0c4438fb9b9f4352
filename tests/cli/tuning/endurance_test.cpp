#include <csignal>
#include <fstream>
#include <random>
#include <thread>

#include "tests/cli/tuning/fixture.hpp"

namespace ocltune::test {
namespace {

using nlohmann::json;

class Endurance : public TuningFixture {
 protected:
  // A large space of candidates that cost almost nothing to build.
  void SetUp() override {
    use_faulty_driver("count objects");
    write_spec("[i for i in range(1000, 21000)]");
  }

  // For each build so far, how many OpenCL objects its worker held.
  std::vector<int> object_counts() const {
    std::ifstream file(folder_ / "objects");
    return {std::istream_iterator<int>(file), {}};
  }

  bool await_builds(std::size_t count) const {
    for (std::size_t seen = object_counts().size(); seen < count; seen = object_counts().size()) {
      if (!eventually([&] { return object_counts().size() > seen; })) return false;
    }
    return true;
  }

  std::int64_t stored() const { return tune({"--max-evals", "1"})["reused"]; }
};

TEST_F(Endurance, ASignalLosesOnlyTheCandidatesInFlight) {
  constexpr int kBuilds = 4;
  std::int64_t least_stored = 0;
  for (const auto& [signal, exit_code] : {std::pair(SIGINT, 130), {SIGTERM, 130}, {SIGKILL, 128 + SIGKILL}}) {
    const std::size_t before = object_counts().size();
    Process tuner(tune_command({"--jobs", "1"}), setting_);
    ASSERT_TRUE(await_builds(before + kBuilds));
    tuner.signal(signal);
    EXPECT_EQ(tuner.wait().exit_code, exit_code);
    EXPECT_TRUE(eventually([this] { return processes().empty(); }));
    least_stored += kBuilds - 1;
  }
  EXPECT_GE(stored(), least_stored);
}

TEST_F(Endurance, AnInterruptedRunReportsWhatItStored) {
  Process tuner(tune_command({"--jobs", "1"}), setting_);
  ASSERT_TRUE(await_builds(3));
  tuner.signal(SIGINT);
  const json run = json::parse(tuner.wait().out).at("runs").at(0);
  EXPECT_EQ(run["interrupted"], true);
  EXPECT_TRUE(run["best"].is_null());
  EXPECT_GE(run["evaluated"], 2);
  EXPECT_EQ(run["evaluated"], stored());
}

TEST_F(Endurance, KilledAtRandomMomentsTheDatabaseIsWholeAndResumes) {
  const int kills = slow_tests_wanted() ? 100 : 4;
  std::mt19937 random(8);
  std::int64_t least_stored = 0;
  for (int kill = 0; kill < kills; ++kill) {
    const std::size_t builds_before = object_counts().size();
    Process tuner(tune_command({"--jobs", "1", "--checkpoint", "saved.db", "--checkpoint-every", "1ms"}),
                  setting_);
    // Half of the kills must land in the search, however slowly the machine starts it.
    if (kill % 2 == 1) {
      ASSERT_TRUE(await_builds(builds_before + 2));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(random() % 800));
    tuner.signal(SIGKILL);
    tuner.wait();
    const auto builds = static_cast<std::int64_t>(object_counts().size() - builds_before);
    least_stored += std::max<std::int64_t>(builds - 1, 0);
    for (const char* file : {"results.db", "saved.db"}) {
      EXPECT_EQ(run({"sqlite3", file, "PRAGMA integrity_check"}, setting_).out, "ok\n")
          << file << ", kill " << kill;
    }
    const std::int64_t stored_now = stored();
    EXPECT_GE(stored_now, least_stored) << "kill " << kill;
    least_stored = stored_now + 1;  // Counting them has measured one more.
  }
}

TEST_F(Endurance, AWaitForAnotherProcessIsExplained) {
  setting_.environment["TMPDIR"] = folder_.path();
  const Process holder({"flock", "-F", "ocltune-cpu.lock", "sh", "-c", "echo held; exec sleep 600"},
                       {folder_.path()});
  ASSERT_TRUE(eventually([&] { return !holder.out().empty(); }));
  Process tuner(tune_command({"--max-evals", "1"}), setting_);
  EXPECT_TRUE(
      eventually([&] { return tuner.err().find("Waiting for another ocltune") != std::string::npos; }));
  holder.signal(SIGKILL);
  EXPECT_EQ(tuner.wait().exit_code, 0);
}

TEST_F(Endurance, ACheckpointResumesOnAnotherMachine) {
  tune({"--max-evals", "3", "--db", "node1/results.db", "--checkpoint", "shared/shard.db"});
  EXPECT_EQ(
      tune({"--max-evals", "1", "--db", "node2/results.db", "--checkpoint", "shared/shard.db"})["reused"], 3);
  EXPECT_EQ(run(tune_command({"--checkpoint", "candidate.cl"}), setting_).exit_code, 2);
}

struct Usage {
  std::int64_t descriptors = 0;
  std::int64_t resident_kib = 0;
};

Usage usage_of(pid_t process) {
  const std::filesystem::path folder = "/proc/" + std::to_string(process);
  Usage usage{std::distance(std::filesystem::directory_iterator(folder / "fd"), {})};
  std::ifstream status(folder / "status");
  for (std::string word; status >> word;) {
    if (word == "VmRSS:") status >> usage.resident_kib;
  }
  return usage;
}

TEST_F(Endurance, MemoryDescriptorsAndOpenClObjectsStayFlat) {
  const std::size_t candidates = slow_tests_wanted() ? 10000 : 100;
  constexpr std::size_t kSettled = 10;
  constexpr std::int64_t kSpareDescriptors = 8;  // Of two workers caught while they are being replaced.
  Process tuner(tune_command({"--jobs", "2"}), setting_);
  ASSERT_TRUE(await_builds(kSettled));
  const Usage early = usage_of(tuner.id());
  ASSERT_TRUE(await_builds(candidates));
  const Usage late = usage_of(tuner.id());

  EXPECT_LE(late.descriptors, early.descriptors + kSpareDescriptors);
  // The search remembers each candidate, in under 2 KiB. ASan holds freed memory back.
#ifndef __SANITIZE_ADDRESS__
  constexpr std::int64_t kSpareKib = 4096;
  EXPECT_LE(late.resident_kib, early.resident_kib + kSpareKib + 2 * static_cast<std::int64_t>(candidates));
#endif
  const std::vector<int> objects = object_counts();
  EXPECT_EQ(*std::max_element(objects.begin(), objects.end()),
            *std::max_element(objects.begin(), objects.begin() + kSettled));
  RecordProperty("resident_kib",
                 std::to_string(early.resident_kib) + " to " + std::to_string(late.resident_kib));
}

}  // namespace
}  // namespace ocltune::test
