// Users' kernels that share a name.
#include "db/sources.hpp"

#include "db/look_up.hpp"
#include "tests/db/samples.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::test {
namespace {

using testing::ElementsAre;

class Sources : public StoredResults {
 protected:
  static Subject kernel(const std::string& source) {
    return {{kHopper}, "custom", "k", 1, Precision::kNone, {}, "fingerprint of " + source, source};
  }
  void tune_spec(const std::string& file, const std::string& source, const std::string& winner) {
    db::RunJournal journal(database, "tune --spec " + file);
    journal.record(kernel(source), Measurement{.configuration = parse_configuration(winner), .time_ms = 1});
    journal.record(kernel(source), Verdict{parse_configuration(winner), 1});
  }
  void import_winner(const std::string& source, const std::string& winner) {
    take({.subject = kernel(source),
          .findings = {{db::FindingKind::kWinner, parse_configuration(winner), 1}}});
  }
  std::vector<std::string> listed(const db::Filter& filter = {}) {
    return mapped(db::device_rows(database, filter),
                  [](const Row& row) { return db::kernel_label(row) + " " + to_string(row.configuration); });
  }
  History recall(const std::string& source) {
    return db::RunJournal(database, "tune").recall(kernel(source));
  }
};

TEST_F(Sources, TwoImportedKernelsStayApartAndSeedNeitherEachOtherNorMine) {
  import_winner("aa", "GROUP=8");
  EXPECT_THAT(listed(), ElementsAre("k GROUP=8"));
  import_winner("bb", "GROUP=64");
  EXPECT_THAT(listed(), ElementsAre("k@aa GROUP=8", "k@bb GROUP=64"));
  db::Filter one;
  db::narrow_to_kernel(database, "k@bb", one);
  EXPECT_THAT(listed(one), ElementsAre("k GROUP=64"));
  EXPECT_EQ(recall("aa").rows.at(0).configuration.integer("GROUP"), 8);
  EXPECT_TRUE(recall("cc").rows.empty());
  EXPECT_TRUE(recall("cc").donors.empty());
  tune_spec("mine.json", "cc", "TILE=4");
  EXPECT_THAT(listed(), ElementsAre("k TILE=4", "k@aa GROUP=8", "k@bb GROUP=64"));
}

TEST_F(Sources, TheNameFollowsAnEditButNotAnotherSpec) {
  tune_spec("k.json", "aa", "GROUP=8");
  const History after_edit = recall("bb");
  EXPECT_TRUE(after_edit.rows.empty());
  EXPECT_TRUE(after_edit.measurements.empty());
  EXPECT_THAT(after_edit.donors, ElementsAre(parse_configuration("GROUP=8")));
  tune_spec("k.json", "bb", "GROUP=16,UNROLL=2");
  EXPECT_THAT(listed(), ElementsAre("k GROUP=16,UNROLL=2", "k@aa GROUP=8"));
  tune_spec("other.json", "cc", "GROUP=32");
  EXPECT_THAT(listed(), ElementsAre("k@aa GROUP=8", "k@bb GROUP=16,UNROLL=2", "k@cc GROUP=32"));
}

TEST_F(Sources, OneKernelsFailureAndPassSayNothingOfAnothers) {
  tune_spec("first.json", "aa", "GROUP=8");
  db::RunJournal(database, "verify").record_check(kernel("bb"), parse_configuration("GROUP=8"), false);
  EXPECT_THAT(listed(), ElementsAre("k GROUP=8"));
  tune_spec("first.json", "aa", "GROUP=8");
  EXPECT_EQ(recall("bb").barred.size(), 1);
}

TEST_F(Sources, ResultsWithoutASourceServeTheKernelWithTheirParameters) {
  import_winner("", "GROUP=8");
  import_winner("", "TILE=64");
  EXPECT_EQ(listed().size(), 2);
  EXPECT_EQ(recall("aa").rows.size(), 2);
  tune_spec("k.json", "aa", "GROUP=16");
  EXPECT_THAT(listed(), ElementsAre("k GROUP=16", testing::MatchesRegex("k@params-[0-9a-f]+ TILE=64")));
}

TEST_F(Sources, CheckingARowWithoutASourceVerifiesOrBarsIt) {
  import_winner("", "GROUP=8");
  db::RunJournal journal(database, "verify");
  journal.record_check(kernel("aa"), parse_configuration("GROUP=8"), true);
  EXPECT_TRUE(winners().at(0).is_verified());
  EXPECT_TRUE(recall("aa").rows.at(0).is_verified());
  journal.record_check(kernel("aa"), parse_configuration("GROUP=8"), false);
  EXPECT_THAT(db::all_rows(database, {.library = "custom"}),
              ElementsAre(testing::Field(&Row::status, RowStatus::kFailed)));
}

TEST_F(Sources, AnAgreedWinnerIsNotVerifiedUntilAReferenceSaysSo) {
  const Configuration winner = parse_configuration("GROUP=8");
  db::RunJournal journal(database, "tune");
  journal.record(kernel("aa"), Verdict{.configuration = winner, .time_ms = 1, .agreed = true});
  journal.record_check(kernel("aa"), winner, true, true);
  EXPECT_EQ(db::describe(db::matches_for(database, kernel("aa")).at(0)),
            "this device's row for 1x1x1 (run-1, agreed)");
  EXPECT_TRUE(db::device_rows(database, {}, {.verified_only = true}).empty());
  journal.record_check(kernel("aa"), winner, true);
  EXPECT_TRUE(winners().at(0).is_verified());
}

}  // namespace
}  // namespace ocltune::test
