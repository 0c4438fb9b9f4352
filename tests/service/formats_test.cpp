// What version 2 of the formats adds to the service.
#include "tests/service/served.hpp"
#include "tuner_core/records/identity.hpp"

namespace ocltune::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Served, AClientOfFormat1MaySubmitButNotPull) {
  const std::string old_client = "Ocltune-Format: 1\r\n";
  const std::string results = read_file(source_path("tests/db/released/1-mixed.json"));
  // That client gives up unless the answer names its own version, also when its token is refused.
  for (const auto& [token_header, status] : {std::pair(bearer, 200U), std::pair(std::string(), 401U)}) {
    const service::Response answer =
        send_request(server->url(), "POST /v1/results", token_header + old_client, results);
    EXPECT_EQ(answer.status, status);
    EXPECT_THAT(answer.headers.at("all"), HasSubstr("Ocltune-Format: 1"));
  }
  EXPECT_EQ(winners().size(), 7);
  EXPECT_THAT(send_request(server->url(), "GET /v1/results", old_client).body,
              HasSubstr("format 1 and the server 2"));
}

TEST_F(Served, ALookUpKeepsKernelsOfOneNameApart) {
  for (const std::string source : {"aa", "bb"}) {
    take({.subject = {{kHopper}, "custom", "k", 1, Precision::kNone, {}, "", source},
          .findings = {{db::FindingKind::kWinner, {{"P" + source, 8}}, 1}}});
  }
  const std::string best = "/v1/best?library=custom&precision=none&size=1&kernel=";
  EXPECT_EQ(get(best + "k").status, 404);
  EXPECT_THAT(get(best + "k").body, HasSubstr("k@aa or k@bb"));
  EXPECT_THAT(get(best + "k@bb").body, HasSubstr("Pbb"));
  EXPECT_THAT(get("/v1/headers/table?kernel=k@aa").body,
              AllOf(HasSubstr("Paa"), testing::Not(HasSubstr("Pbb"))));
}

TEST_F(Served, ALookUpNeverGivesWhatFailedOnThatDevice) {
  const Configuration safe = kernels::catalog().find("clblast", "xaxpy")->safe_default(Precision::kSingle);
  db::RunJournal(database, "verify").record_check(axpy_on(kHopper), safe, false);
  const std::string best = "/v1/best?library=clblast&kernel=xaxpy&precision=32&size=1000";
  EXPECT_EQ(get(best).status, 200);
  EXPECT_THAT(get(best + "&device_id=" + device_key(kHopper)).body, HasSubstr("failed a check"));
  EXPECT_THAT(get("/v1/devices").body, HasSubstr(R"("winners":0)"));
}

}  // namespace
}  // namespace ocltune::test
