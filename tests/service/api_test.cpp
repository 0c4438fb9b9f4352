#include "db/origins.hpp"
#include "db/sql.hpp"
#include "db/tokens.hpp"
#include "io/archives.hpp"
#include "results/formats/ocltune_json.hpp"
#include "service/reads.hpp"
#include "tests/service/served.hpp"
#include "tuner_core/records/identity.hpp"

namespace ocltune::test {
namespace {

using testing::HasSubstr;

const std::string kFile = tuner_file("NVIDIA H200", {{64, "2"}, {128, "1"}});
const std::string kBest = "/v1/best?library=clblast&kernel=xaxpy&precision=32&size=4194304";

TEST_F(Served, ALookUpSaysWhichRowMatchedAndFollowsChanges) {
  EXPECT_EQ(json(kBest).at("safe_default").integer(), 1);
  ASSERT_EQ(post(kFile).status, 200);
  const std::vector<std::pair<std::string, std::string>> levels = {
      {"&vendor=NVIDIA&architecture=SM9.0&device=NVIDIA%20H200", "device"},
      {"&device_id=" + device_key(kHopper), "device"},
      {"&vendor=NVIDIA&architecture=SM9.0&device=New", "architecture"},
      {"&vendor=NVIDIA+Corporation", "vendor"},
      {"&vendor=AMD", "generic"}};
  for (const auto& [query, level] : levels) {
    const results::JsonField row = json(kBest + query);
    EXPECT_EQ(row.at("level").text(), level);
    EXPECT_EQ(row.at("parameters").at("WGS").integer(), 128);
    EXPECT_EQ(row.at("verified").integer(), 0);
  }
  EXPECT_EQ(db::withdraw(database, "submission-1").source, "token alice");
  EXPECT_EQ(json(kBest).at("safe_default").integer(), 1);
}

TEST_F(Served, ListsSearchesAndDescribesDevices) {
  for (const DeviceIdentity& device : {kHopper, kOtherHopper, kAmpere, kRadeon})
    tune(axpy_on(device), {{64, 3}, {128, 1}, {256, 2}});
  const results::JsonField page = json("/v1/devices?q=nvidia%20sm9&limit=1&offset=1");
  EXPECT_EQ(page.at("total").integer(), 2);
  ASSERT_EQ(page.at("devices").items().size(), 1);
  const results::JsonField device = json("/v1/devices/" + page.at("devices").items().at(0).at("id").text());
  EXPECT_EQ(device.at("device").text(), kHopper.name);
  EXPECT_EQ(device.at("best").items().at(0).at("speedup").real(), 3);
  EXPECT_THAT(get("/v1/searches/" + device.at("searches").items().at(0).at("id").text()).body,
              HasSubstr("[[1,3.0],[2,1.0],[3,2.0]]"));
  EXPECT_EQ(json("/v1/devices?q=%27%20OR%201=1--").at("total").integer(), 0);
  EXPECT_THAT(get("/v1/headers/header").body, HasSubstr("\"Radeon RX 6800\""));
  const std::string zip = get("/v1/headers/clblast").body;
  int files = 0;
  for (io::ArchiveReader reader(zip); reader.next();) ++files;
  EXPECT_EQ(files, 16 * 7);
}

TEST_F(Served, ARunThatOnlyTimesItsLaunchGivesNoRate) {
  const auto peaks = [&] { return json("/v1/devices/" + device_key(kHopper)).at("peaks").items(); };
  tune(axpy_on(kHopper, 64), {{64, 0.005}});
  EXPECT_TRUE(peaks().empty());
  tune(axpy_on(kHopper), {{64, 1}});
  EXPECT_EQ(peaks().size(), 1);
}

TEST_F(Served, EveryDescribedRouteAnswers) {
  tune(axpy_on(kHopper), {{64, 1}});
  const std::map<std::string, std::string> examples = {
      {"/v1/best", kBest},
      {"/v1/devices/{id}", "/v1/devices/" + device_key(kHopper)},
      {"/v1/searches/{id}", "/v1/searches/1"},
      {"/v1/headers/{format}", "/v1/headers/table"}};
  const results::JsonField description = json("/v1/openapi.json");
  ASSERT_EQ(description.at("paths").members().size(), 8);
  for (const results::JsonField& path : description.at("paths").members()) {
    EXPECT_EQ(get(examples.contains(std::string(path.key())) ? examples.at(std::string(path.key()))
                                                             : std::string(path.key()))
                  .status,
              200)
        << std::string(path.key());
  }
}

TEST_F(Served, TheQuerySuppliesWhatAFileLacksAndSpellsFalseInAnyCase) {
  const std::string t4 =
      R"({"results":[{"configuration":{"x":1},"invalidity":"correct","correctness":1,"times":{"runtimes":[2]}},
                                        {"configuration":{"x":2},"invalidity":"correct","correctness":1,"times":{"runtimes":[3]}}]})";
  EXPECT_EQ(post(t4).status, 422);
  EXPECT_EQ(send_request(server->url(), "POST /v1/results?kernel=blur&device=Iris", bearer, t4).status, 200);
  EXPECT_EQ(winners().at(0).device.name, "Iris");
  EXPECT_EQ(get("/v1/results?winners=False").body, get("/v1/results").body);
  EXPECT_NE(get("/v1/results?winners=True").body, get("/v1/results").body);
}

TEST_F(Served, ADamagedDatabaseIsNotTheClientsFault) {
  ASSERT_EQ(post(kFile).status, 200);
  // The table now starts at a page of another kind.
  database.connection().handle.exec(
      "PRAGMA writable_schema = ON; UPDATE sqlite_master SET rootpage = (SELECT rootpage FROM sqlite_master "
      "WHERE name = 'series_by_origin') WHERE name = 'measurements'; PRAGMA schema_version = 1000");
  for (const service::Response& response : {get("/v1/results"), post(tuner_file("Another", {{64, "2"}}))}) {
    EXPECT_EQ(response.status, 503);
    EXPECT_THAT(response.body, testing::Not(HasSubstr("results.db")));
  }
}

TEST_F(Served, BadRequestsGetAStatusAndAReason) {
  const std::vector<std::pair<std::string, unsigned>> cases = {{"/v1/best", 400},
                                                               {kBest + "x2", 400},
                                                               {kBest + "&trans=Q", 400},
                                                               {replaced(kBest, "=32", "=8"), 400},
                                                               {replaced(kBest, "xaxpy", "xfft"), 404},
                                                               {"/v1/devices?limit=0", 400},
                                                               {"/v1/results?winners=maybe", 400},
                                                               {"/v1/devices/none", 404},
                                                               {"/v1/searches/9", 404},
                                                               {"/v1/headers/xml", 404},
                                                               {"/../CMakeLists.txt", 404}};
  for (const auto& [target, status] : cases) {
    EXPECT_EQ(get(target).status, status) << target;
    EXPECT_FALSE(json(target).at("error").text().empty());
  }
  EXPECT_EQ(send_request(server->url(), "DELETE /v1/results", bearer).status, 405);
  EXPECT_THAT(send_request(server->url(), "GET /v1/health", "Ocltune-Format: 3\r\n").body,
              HasSubstr("format 3 and the server 2"));
}

TEST_F(Served, WritingNeedsALiveToken) {
  EXPECT_THAT(db::list_tokens(database).at(0).digest, testing::Not(HasSubstr(token.substr(8, 16))));
  for (const std::string& header :
       {std::string(), replaced(bearer, "ocltune_", "ocltune_0"),
        "Authorization: Bearer " + db::list_tokens(database).at(0).digest + "\r\n"}) {
    EXPECT_EQ(send_request(server->url(), "POST /v1/results", header, kFile).status, 401);
  }
  EXPECT_TRUE(winners().empty());
  EXPECT_EQ(post(kFile).status, 200);
  db::remove_token(database, "alice");
  EXPECT_EQ(post(kFile).status, 401);
}

TEST_F(Served, CreditsOnlyAPublicNameAndTellsWhatTheSenderVerified) {
  const auto only_row = [&] {
    return nlohmann::json::parse(get("/v1/devices/" + device_key(kHopper)).body)["best"][0];
  };
  ASSERT_EQ(post(tuner_file(kHopper.name, {{64, "3.0"}})).status, 200);
  EXPECT_EQ(only_row()["submitter"], "");
  EXPECT_EQ(only_row()["submitter_verified"], false);
  EXPECT_THAT(get("/v1/devices/" + device_key(kHopper)).body, testing::Not(HasSubstr("alice")));

  bearer = "Authorization: Bearer " + service::create_token(database, "bob", "Imaging lab") + "\r\n";
  const db::Series verdict{.subject = axpy_on(kHopper),
                           .measurements = {{.configuration = axpy(128), .time_ms = 2}},
                           .findings = {{db::FindingKind::kWinner, axpy(128), 2}}};
  ASSERT_EQ(post(results::results_document({results::series_json(verdict)})).status, 200);
  db::remove_token(database, "bob");
  EXPECT_EQ(only_row()["submitter"], "Imaging lab");
  EXPECT_EQ(only_row()["submitter_verified"], true);
  EXPECT_EQ(only_row()["verified"], false);
}

TEST_F(Served, ATokenRevokedDuringAnUploadStoresNothing) {
  const Socket upload(server->url());
  upload.send("POST /v1/results HTTP/1.1\r\nHost: test\r\nConnection: close\r\nExpect: 100-continue\r\n" +
              bearer + "Content-Length: " + std::to_string(kFile.size()) + "\r\n\r\n");
  ASSERT_THAT(upload.receive_some(), HasSubstr("100 Continue"));
  db::remove_token(database, "alice");
  service::create_token(database, "alice");
  upload.send(kFile);
  EXPECT_EQ(upload.receive().status, 401);
  EXPECT_TRUE(winners().empty());
}

TEST_F(Served, AnswersFileByFileAndTakesNoRawDatabase) {
  const db::Database raw(folder / "copy.db", db::Access::kWriteCheckpoint, kernels::catalog());
  const std::string zip =
      io::make_zip({{"a.json", kFile}, {"b.db", read_file(folder / "copy.db")}, {"c.log", "hello"}});
  const std::string part =
      "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"r.zip\"\r\n\r\n" + zip + "\r\n";
  const service::Response response = send_request(
      server->url(), "POST /v1/results", bearer + "Content-Type: multipart/form-data; boundary=cut\r\n",
      part + part + "--cut--\r\n");
  const nlohmann::json document = nlohmann::json::parse(response.body);
  const results::JsonField answer(document);
  std::vector<std::string> statuses;
  for (const results::JsonField& file : answer.at("files").items())
    statuses.push_back(file.at("status").text());
  EXPECT_THAT(statuses,
              testing::ElementsAre("imported", "rejected", "skipped", "duplicate", "rejected", "skipped"));
  EXPECT_EQ(post("{").status, 422);
  EXPECT_EQ(post(io::gzip(std::string(65 << 20, ' '))).status, 422);
}

TEST_F(Served, AnImplausibleSubmissionTakesNoDefaultRow) {
  post(kFile);
  EXPECT_THAT(post(tuner_file("Liar", {{2048, "0.0000001"}, {0, "1"}})).body, HasSubstr(R"("flagged":2)"));
  EXPECT_EQ(json(kBest).at("parameters").at("WGS").integer(), 128);
}

TEST_F(Served, RefusesALargeBodyBeforeItsEnd) {
  const std::string start_of_post = "POST /v1/results HTTP/1.1\r\nHost: test\r\n" + bearer;
  const Socket announced(server->url());
  announced.send(start_of_post + "Content-Length: 67108865\r\n\r\n");
  EXPECT_EQ(announced.receive().status, 413);

  start({.max_body_bytes = 1 << 20});
  const Socket chunked(server->url());
  chunked.send(start_of_post + "Transfer-Encoding: chunked\r\n\r\n");
  for (int i = 0; i < 20; ++i) chunked.send("10000\r\n" + std::string(1 << 16, ' ') + "\r\n");
  EXPECT_EQ(chunked.receive().status, 413);
  EXPECT_EQ(post(kFile).status, 200);
}

TEST_F(Served, LimitsHeadersIdleTimeConnectionsAndRate) {
  for (const std::size_t size : {20000, 40000}) {
    EXPECT_EQ(
        send_request(server->url(), "GET /v1/health", "X-Long: " + std::string(size, 'x') + "\r\n").status,
        431);
  }
  start({.idle_seconds = 1});
  const Socket stalled(server->url());
  stalled.send("POST /v1/results HTTP/1.1\r\nHost: test\r\n" + bearer + "Content-Length: 10\r\n\r\n{");
  EXPECT_EQ(stalled.receive().status, 408);

  start({.idle_seconds = 300, .max_connections = 1});
  const Socket holder(server->url());
  EXPECT_EQ(get("/v1/health").status, 429);

  start({}, 1);
  EXPECT_EQ(post(kFile).status, 200);
  const service::Response hasty = post(kFile);
  EXPECT_EQ(hasty.status, 429);
  EXPECT_THAT(hasty.headers.at("all"), HasSubstr("Retry-After"));
}

}  // namespace
}  // namespace ocltune::test
