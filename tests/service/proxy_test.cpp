// What the client does about proxies and plain HTTP. Every connection goes to a mock on loopback.
#include <sys/socket.h>

#include <mutex>
#include <thread>

#include "tests/service/served.hpp"
#include "tests/support/process.hpp"

namespace ocltune::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// Answers every request with one status, as a proxy does: without ocltune's header.
class MockProxy {
 public:
  explicit MockProxy(const std::string& status_and_headers)
      : answer_("HTTP/1.1 " + status_and_headers + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n") {}
  ~MockProxy() { shutdown(listener_.socket.get(), SHUT_RDWR); }

  const std::string& url() const { return listener_.url; }
  std::string received() {
    const std::scoped_lock lock(mutex_);
    return received_;
  }

 private:
  void serve() {
    for (;;) {
      const Descriptor client(accept4(listener_.socket.get(), nullptr, nullptr, SOCK_CLOEXEC));
      if (client.get() < 0 && errno != EAGAIN) return;
      if (client.get() < 0) std::this_thread::sleep_for(std::chrono::milliseconds(5));
      std::array<char, 4096> block{};
      for (bool first = true;; first = false) {
        const ssize_t got = read(client.get(), block.data(), block.size());
        if (got <= 0) break;
        const std::scoped_lock lock(mutex_);
        received_.append(block.data(), got);
        if (first) service::send_last(client.get(), answer_);
      }
    }
  }

  service::Listener listener_ = service::listen_on("127.0.0.1", 0);
  std::string answer_;
  std::mutex mutex_;
  std::string received_;
  std::jthread thread_{[this] { serve(); }};
};

class Proxies : public StoredResults {
 protected:
  void SetUp() override { tune(axpy_on(kHopper), {{64, 1}}); }
  // With `proxy` set for every host, so that no other is ever looked up or reached.
  Finished through(const MockProxy& proxy, std::vector<std::string> arguments) const {
    return run_ocltune(std::move(arguments), {folder.path(),
                                              {{"OCLTUNE_DB", database.path()},
                                               {"OCLTUNE_TOKEN", "secret"},
                                               {"http_proxy", proxy.url()},
                                               {"https_proxy", proxy.url()},
                                               {"no_proxy", ""},
                                               {"NO_PROXY", ""}}});
  }
};

TEST_F(Proxies, ASecretCrossesTheNetworkUnencryptedOnlyIfAllowed) {
  MockProxy proxy("403 Forbidden");
  for (const char* url :
       {"http://tuning.invalid", "HTTP://127.0.0.1.invalid", "http://localhost@tuning.invalid"}) {
    const Finished refused = through(proxy, {"submit", url});
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.err, HasSubstr("--insecure"));
  }
  EXPECT_THAT(through(proxy, {"pull", "http://me:word@tuning.invalid", "--all"}).err,
              HasSubstr("--insecure"));
  EXPECT_EQ(through(proxy, {"submit", "http://tuning.invalid", "--dry-run"}).exit_code, 0);
  EXPECT_EQ(proxy.received(), "");

  EXPECT_THAT(through(proxy, {"submit", "https://tuning.invalid"}).err,
              HasSubstr("your proxy refused with status 403"));
  EXPECT_THAT(proxy.received(), testing::AllOf(HasSubstr("CONNECT"), Not(HasSubstr("secret"))));
  through(proxy, {"submit", "http://tuning.invalid", "--insecure"});
  EXPECT_THAT(proxy.received(), HasSubstr("Bearer secret"));
}

TEST_F(Proxies, ATokenForThisMachineFollowsNoProxyOrRedirect) {
  MockProxy elsewhere("403 Forbidden");
  const MockProxy server("301 Moved\r\nlocation: " + elsewhere.url() + "/v1/results?name=part-1");
  EXPECT_THAT(through(elsewhere, {"submit", server.url()}).err,
              HasSubstr("a redirect to " + elsewhere.url() + ","));
  EXPECT_EQ(elsewhere.received(), "");
}

TEST_F(Proxies, TheirRefusalsAreNotBlamedOnTheUrl) {
  for (const auto& [status, cause] : {std::pair("401 Unauthorized", "denied access"),
                                      {"413 Too Large", "client_max_body_size"},
                                      {"502 Bad Gateway", "no answer from the server behind it"}}) {
    const MockProxy proxy(status);
    EXPECT_THAT(through(proxy, {"submit", proxy.url()}).err,
                testing::AllOf(HasSubstr(cause), Not(HasSubstr("URL"))));
  }
}

}  // namespace
}  // namespace ocltune::test
