// How verdicts and checks from several runs and machines settle against each other.
#include "tests/db/samples.hpp"

namespace ocltune::test {
namespace {

using db::FindingKind;
using testing::ElementsAre;
using testing::Pair;

class Precedence : public StoredResults {
 protected:
  History recall(const Subject& wanted) { return db::RunJournal(database, "tune").recall(wanted); }
  static Measurement final_time(std::int64_t group_size, double time_ms) {
    return {axpy(group_size), Outcome::kOk, Method::kFinal, time_ms};
  }
  const Subject subject = axpy_on(kHopper);
};

TEST_F(Precedence, AWinOnOneProblemDoesNotLiftAFailureOnAnother) {
  const Subject other = axpy_on(kHopper, 1000);
  tune(subject, {{64, 2}});
  tune(subject, {{128, 1}});
  db::RunJournal(database, "verify").record_check(other, axpy(128), false);
  EXPECT_THAT(recall(subject).barred, ElementsAre(Pair(axpy(128), other.problem)));
  tune(subject, {{128, 1}});
  EXPECT_EQ(winning_size(), 64);

  Subject mended = subject;
  mended.fingerprint = "mended";
  EXPECT_TRUE(recall(mended).barred.empty());
  tune(mended, {{128, 1}});
  EXPECT_EQ(winning_size(), 128);
}

TEST_F(Precedence, AFailureInTheSearchIsLeftToItsMeasurements) {
  db::RunJournal(database, "tune").record(subject, Measurement{axpy(64), Outcome::kWrongResult});
  EXPECT_TRUE(recall(subject).barred.empty());
  EXPECT_EQ(recall(axpy_on(kHopper, 1000)).barred.size(), 1);
}

TEST_F(Precedence, ACrashIsAFailedCheckButALimitIsNot) {
  db::RunJournal journal(database, "tune");
  journal.record(subject, Measurement{axpy(64), Outcome::kCrashed});
  journal.record(subject, Measurement{axpy(128), Outcome::kTimedOut});
  journal.record(
      subject, Measurement{.configuration = axpy(256), .outcome = Outcome::kCrashed, .out_of_memory = true});
  EXPECT_THAT(recall(axpy_on(kHopper, 1000)).barred, ElementsAre(Pair(axpy(64), subject.problem)));
}

TEST_F(Precedence, ANearFallbackDoesNotHideTheDevicesOwnRow) {
  tune(axpy_on(kHopper, 1000), {{64, 1}});
  import_times(axpy_on(kRadeon), {{128, 1}});
  EXPECT_THAT(recall(subject).rows, ElementsAre(testing::Field(&Row::level, Level::kGeneric),
                                                testing::Field(&Row::configuration, axpy(64))));
}

TEST_F(Precedence, AnImportedFailureStandsUntilAPassHere) {
  import_times(subject, {{64, 2}, {128, 1}});
  for (const FindingKind kind : {FindingKind::kFailed, FindingKind::kPassed, FindingKind::kFailed})
    take({.subject = subject, .findings = {{kind, axpy(128)}}});
  EXPECT_EQ(winning_size(), 64);
  db::RunJournal(database, "verify").record_check(axpy_on(kHopper, 1000), axpy(128), true);
  EXPECT_EQ(winning_size(), 128);
}

TEST_F(Precedence, TheFastestVerdictOfOnePullWinsUnlessALaterOneBeatIt) {
  db::SeriesImporter pull(database, db::OriginKind::kPull, "server");
  const auto add = [&](const std::vector<Measurement>& final_round) {
    const Measurement& best = final_round.front();
    pull.take([&](const db::SeriesSink& sink) {
      sink({subject, false, final_round, {{FindingKind::kWinner, best.configuration, best.time_ms}}});
    });
  };
  add({final_time(64, 1)});
  add({final_time(128, 5)});
  EXPECT_EQ(winning_size(), 64);
  add({final_time(256, 2), final_time(64, 3)});
  EXPECT_EQ(winning_size(), 256);
  add({final_time(512, 9), {axpy(256), Outcome::kBuildFailed}});
  EXPECT_EQ(winning_size(), 512);
}

TEST_F(Precedence, OfTwoRunsAtOnceTheFasterWinsAndNotTheLast) {
  db::RunJournal first(database, "shard 0");
  db::RunJournal second(database, "shard 1");
  second.record(subject, final_time(128, 5));
  first.record(subject, final_time(64, 1));
  first.record(subject, Verdict{axpy(64), 1});
  second.record(subject, Verdict{axpy(128), 5});
  EXPECT_EQ(winning_size(), 64);
}

TEST_F(Precedence, ARunHereHasTheLastWordInTheHistory) {
  tune(subject, {{64, 1}});
  take({.subject = subject, .measurements = {{axpy(64), Outcome::kCrashed}}});
  const History history = recall(subject);
  ASSERT_EQ(history.measurements.size(), 2);
  EXPECT_EQ(history.measurements.back().outcome, Outcome::kOk);
}

TEST_F(Precedence, ALargerDeviceOfTheSameNameOnlySeedsTheSearch) {
  Subject larger = subject;
  larger.device.limits.compute_units = 64;
  import_times(larger, {{128, 1}});
  EXPECT_TRUE(recall(subject).measurements.empty());
  EXPECT_THAT(recall(subject).donors, ElementsAre(axpy(128)));
}

TEST_F(Precedence, APartWithoutParametersIsFlagged) {
  EXPECT_EQ(take({subject, true, {}, {{FindingKind::kListed}}}).flagged, 1);
  EXPECT_TRUE(winners().empty());
}

TEST_F(Precedence, ASharedTimeoutStillNamesItsLimit) {
  db::RunJournal(database, "tune")
      .record(subject, Measurement{.configuration = axpy(64),
                                   .outcome = Outcome::kTimedOut,
                                   .detail = std::string(kBuildOverrun) + " 60 s in /home/alice"});
  const db::Series shared =
      db::load_series(database, db::list_series(database, {}).at(0), {.without_details = true});
  EXPECT_TRUE(is_build_timeout(shared.measurements.at(0)));
  EXPECT_THAT(shared.measurements.at(0).detail, testing::Not(testing::HasSubstr("alice")));
}

TEST_F(Precedence, ParametersThatBreakSyrkGiveWayToTheNextBest) {
  const KernelInfo& gemm = *kernels::catalog().find("clblast", "xgemm");
  const Configuration sound = gemm.safe_default(Precision::kSingle);
  const Configuration harmful = sound.with({{"GEMMK", 1}, {"KWG", 1}, {"KWI", 1}});
  const auto on = [](const DeviceIdentity& device) {
    return Subject{{device}, "clblast",          "xgemm",
                   1,        Precision::kSingle, {{1024, 1024, 1024}, 3, Layout::kColumnMajor, "NN"}};
  };
  const auto timed_by = [&](Method method) {
    return std::vector<Measurement>{{harmful, Outcome::kOk, method, 1}, {sound, Outcome::kOk, method, 2}};
  };
  take({.subject = on(kHopper), .measurements = timed_by(Method::kImported)});
  // This is what a pull of winners sends.
  EXPECT_THAT(
      db::load_series(database, db::list_series(database, {}).at(0), {.winners_only = true}).measurements,
      ElementsAre(testing::Field(&Measurement::configuration, sound)));
  take({on(kAmpere), false, timed_by(Method::kScreen), {{FindingKind::kWinner, harmful, 1}}});
  take({.subject = on(kRadeon), .findings = {{FindingKind::kListed, harmful}}});
  db::RunJournal(database, "verify").record_check(on(kHopper), harmful, true);
  EXPECT_THAT(winners(), ElementsAre(testing::Field(&Row::time_ms, 2), testing::Field(&Row::time_ms, 2)));
  for (const Row& row : db::sizeless_rows(database, {}).rows) EXPECT_EQ(row.configuration, sound);
  for (const Row& row : db::all_rows(database, {"clblast", "xgemm", Precision::kSingle}))
    EXPECT_EQ(row.configuration, sound);
}

}  // namespace
}  // namespace ocltune::test
