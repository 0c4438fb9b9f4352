#include <csignal>
#include <random>
#include <thread>

#include "db/origins.hpp"
#include "results/formats/ocltune_json.hpp"
#include "service/reads.hpp"
#include "tests/service/served.hpp"
#include "tests/support/pocl.hpp"
#include "tests/support/process.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Transfer : public Served {
 protected:
  Finished ocltune(std::vector<std::string> arguments) const {
    return run_ocltune(std::move(arguments),
                       {folder.path(), {{"OCLTUNE_DB", local.path()}, {"OCLTUNE_TOKEN", token}}});
  }
  db::Database local{folder / "local.db", db::Access::kWrite, kernels::catalog()};
};

TEST_F(Transfer, SubmitSendsWhatItsDryRunShowsAndNothingPrivate) {
  db::RunJournal journal(local, "tune --spec /home/alice/kernel.json");
  journal.record(
      axpy_on(kHopper),
      Measurement{.configuration = axpy(32), .outcome = Outcome::kBuildFailed, .detail = "/home/alice/x.cl"});
  journal.record(axpy_on(kHopper), Verdict{axpy(64), 1});
  const std::string shown = ocltune({"submit", server->url(), "--dry-run"}).out;
  EXPECT_THAT(shown, Not(HasSubstr("alice")));
  EXPECT_TRUE(winners().empty());
  EXPECT_THAT(ocltune({"submit", server->url()}).out, HasSubstr("1 result as submission-1"));
  EXPECT_EQ(get("/v1/results").body, shown);
  EXPECT_THAT(ocltune({"submit", server->url() + "/"}).out, HasSubstr("Added 0 results"));
  EXPECT_THAT(ocltune({"pull", server->url(), "--all"}).out, HasSubstr("Added 0 results"));
  token = "wrong";
  EXPECT_THAT(ocltune({"submit", server->url()}).err, HasSubstr("missing, wrong or revoked"));
}

TEST_F(Transfer, PullTakesRelativesOrEverythingAsUnverified) {
  DeviceIdentity relative = pocl_session().device.identity;
  relative.name = "A relative";
  tune(axpy_on(relative), {{64, 2}, {128, 1}});
  // More than one page of them.
  db::SeriesImporter(database, db::OriginKind::kImport, "file").take([](const db::SeriesSink& sink) {
    for (int size = 1; size <= 1100; ++size)
      sink({.subject = axpy_on(kHopper, size), .findings = {{db::FindingKind::kListed, axpy(64)}}});
  });
  EXPECT_THAT(ocltune({"pull", server->url()}).out, HasSubstr("Added 1 result."));
  EXPECT_EQ(db::device_rows(local, {}).at(0).configuration, axpy(128));
  EXPECT_EQ(ocltune({"pull", server->url(), "--all"}).exit_code, 0);
  EXPECT_EQ(db::device_rows(local, {}).size(), 1101);
  EXPECT_TRUE(db::device_rows(local, {}, {.verified_only = true}).empty());
  EXPECT_THAT(ocltune({"pull", server->url(), "--all"}).out, HasSubstr("Added 0 results"));
}

// Fails a number of times, then answers every request with one document.
struct FixedAnswer : service::Handler {
  bool admit(service::Request& /*request*/) override { return false; }
  service::Response respond(service::Request& /*request*/) override {
    return {failures-- > 0 ? 503U : 200U, body};
  }
  std::atomic<int> failures = 0;
  std::string body;
};

TEST_F(Transfer, PullRetriesAFewTimesAndNeverLoadsNewerData) {
  FixedAnswer newer;
  newer.failures = 1;
  const db::Series series{.subject = axpy_on(kHopper), .findings = {{db::FindingKind::kListed, axpy(64)}}};
  newer.body =
      R"({"format":"ocltune-results","series":[)" + results::series_json(series) + R"(],"schema_version":3})";
  const service::Server mock(service::listen_on("127.0.0.1", 0), {}, newer);
  const Finished refused = ocltune({"pull", mock.url(), "--all"});
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("format version 3 and this ocltune reads version 2"));
  EXPECT_TRUE(db::list_origins(local).empty());
  newer.failures = 100;
  EXPECT_EQ(ocltune({"pull", mock.url(), "--all"}).exit_code, 1);
  EXPECT_EQ(newer.failures, 96);
  EXPECT_THAT(ocltune({"pull", "file://" + folder.path().string()}).err, HasSubstr("is not a server's URL"));
}

TEST_F(Transfer, PullLeavesOutAndNamesKernelsThatItDoesNotKnow) {
  Subject future = axpy_on(kHopper);
  future.kernel = "xfft";
  tune(future, {{64, 1}});
  tune(axpy_on(kHopper), {{128, 1}});
  const Finished pulled = ocltune({"pull", server->url(), "--all"});
  EXPECT_EQ(pulled.exit_code, 0);
  EXPECT_THAT(pulled.out, testing::ContainsRegex("xfft.*no such kernel"));
  EXPECT_EQ(db::list_series(local, {}).size(), 1);
}

TEST_F(Transfer, APrivateCertificateIsTrustedOnlyIfNamed) {
  const Setting here{folder.path()};
  ASSERT_EQ(run({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test", "-addext",
                 "subjectAltName=IP:127.0.0.1", "-keyout", "key.pem", "-out", "cert.pem"},
                here)
                .exit_code,
            0);
  const Process tls(
      {"openssl", "s_server", "-www", "-accept", "127.0.0.1:0", "-key", "key.pem", "-cert", "cert.pem"},
      here);
  ASSERT_TRUE(eventually([&] { return tls.out().find("ACCEPT") != std::string::npos; })) << tls.err();
  const std::vector<std::string> pull = {"pull", "https://" + words_in(trimmed(tls.out())).back(), "--all"};
  EXPECT_THAT(run_ocltune(pull, here).err, HasSubstr("set SSL_CERT_FILE"));
  EXPECT_THAT(run_ocltune(pull, {folder.path(), {{"SSL_CERT_FILE", "cert.pem"}}}).err,
              HasSubstr("answered with status 200 but not as an ocltune server"));
}

class ServeCommand : public testing::Test {
 protected:
  static std::string url_of(const Process& server) {
    EXPECT_TRUE(eventually([&] { return server.out().ends_with('\n'); })) << server.err();
    return server.out().substr(0, server.out().find('\n'));
  }
  TemporaryFolder folder;
  Setting setting{folder.path(), {{"OCLTUNE_DB", folder / "served.db"}}};
  const std::vector<std::string> serve =
      ocltune_command({"serve", "--port", "0", "--writes-per-minute", "1000000"});
};

TEST_F(ServeCommand, ListensOnLoopbackLogsAndStopsCleanly) {
  Process server(serve, setting);
  const std::string url = url_of(server);
  EXPECT_THAT(url, testing::StartsWith("http://127.0.0.1:"));
  EXPECT_EQ(send_request(url, "GET /v1/health").status, 200);
  EXPECT_THAT(run_ocltune({"serve", "--port", url.substr(url.rfind(':') + 1), "--db", "new.db"}, setting).err,
              HasSubstr("cannot listen"));
  EXPECT_FALSE(std::filesystem::exists(folder / "new.db"));
  server.signal(SIGTERM);
  const Finished stopped = server.wait();
  EXPECT_EQ(stopped.exit_code, 0);
  EXPECT_THAT(stopped.err, HasSubstr("GET /v1/health 200"));
}

TEST_F(ServeCommand, EveryAcknowledgedSubmissionSurvivesAKill) {
  const std::string bearer =
      "Authorization: Bearer " + replaced(run_ocltune({"token", "create", "bob"}, setting).out, "\n", "\r\n");
  std::mt19937 random(1);
  std::vector<std::string> acknowledged;
  for (int round = 0; round < (slow_tests_wanted() ? 100 : 4); ++round) {
    Process server(serve, setting);
    const std::string url = url_of(server);
    std::atomic<int> count = 0;
    std::jthread load([&] {
      for (;; ++count) {
        const std::string name = std::to_string(round) + "-" + std::to_string(count);
        if (send_request(url, "POST /v1/results", bearer, tuner_file(name, {{64, "2"}, {128, "1"}})).status !=
            200)
          return;
        acknowledged.push_back(name);
      }
    });
    EXPECT_TRUE(eventually([&] { return count > 0; }));
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 50000));
    server.signal(SIGKILL);
    server.wait();
    load.join();
    db::Database database(folder / "served.db", db::Access::kRead, kernels::catalog());
    std::vector<std::string> stored;
    for (const Row& row : db::device_rows(database, {})) stored.push_back(row.device.name);
    std::ranges::sort(acknowledged);
    EXPECT_TRUE(std::ranges::includes(stored, acknowledged));
    for (const db::Origin& origin : db::list_origins(database)) EXPECT_EQ(origin.results, 2);
  }
}

class WebPage : public Served {
 protected:
  std::string rendered(const std::string& route) const {
    return run({"chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--user-data-dir=" + (folder / "profile").string(), "--virtual-time-budget=20000",
                "--dump-dom", server->url() + "/#" + route})
        .out;
  }
};

TEST_F(WebPage, ShowsDevicesWithTheirNamesAsText) {
  if (!is_installed("chromium")) GTEST_SKIP() << "Chromium is not installed";
  const DeviceIdentity odd{"GPU", "<b>Vendor</b>", "", "<img src=x onerror=alert(1)>"};
  tune(axpy_on(odd), {{64, 3}, {128, 2}});
  tune(axpy_on(kHopper), {{64, 1}});
  const std::string id = device_key(odd);
  const auto has_name =
      testing::AllOf(HasSubstr(">&lt;img src=x onerror=alert(1)&gt;<"), Not(HasSubstr("<b>")));
  EXPECT_THAT(rendered("/device/" + id),
              testing::AllOf(has_name, HasSubstr("1.50×"), HasSubstr("WGS=128"), HasSubstr("2 candidates")));
  tune(axpy_on(kAmpere, 1048576), {{64, 1}});
  EXPECT_THAT(rendered("/compare/" + device_key(kAmpere) + "," + device_key(kHopper)),
              testing::AllOf(HasSubstr("12.6 GB/s (25%)"), HasSubstr("at 1048576")));
  if (!slow_tests_wanted()) return;
  EXPECT_THAT(rendered("/"), testing::AllOf(has_name, HasSubstr("1 to 3 of 3")));
  EXPECT_THAT(rendered("/compare/" + id + "," + device_key(kHopper)),
              testing::AllOf(has_name, HasSubstr("(2.00×)")));
}

}  // namespace
}  // namespace ocltune::test
