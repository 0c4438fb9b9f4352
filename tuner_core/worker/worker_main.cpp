#include "tuner_core/worker/worker_main.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <cmath>
#include <csignal>

#include "tuner_core/opencl/self_test.hpp"
#include "tuner_core/worker/channel.hpp"
#include "tuner_core/worker/clock.hpp"
#include "tuner_core/worker/message.hpp"

namespace ocltune {
namespace {

double valid_time(double milliseconds) {
  if (std::isfinite(milliseconds) && milliseconds > 0) return milliseconds;
  throw CandidateFailure(Outcome::kLaunchFailed,
                         fmt::format("the driver reported a time of {} ms", milliseconds));
}

// The worker's side: does one step at a time, in the order that the parent keeps.
class Servant {
 public:
  explicit Servant(const TargetFactory& factory) : factory_(factory), channel_(Descriptor(kWorkerChannel)) {}

  void serve() {
    while (channel_.fill()) {
      while (const auto message = channel_.take()) channel_.send(encode(answer(decode_request(*message))));
    }
  }

 private:
  Reply answer(const Request& request) {
    step_ = request.step;
    Reply reply;
    try {
      perform(request, reply);
    } catch (const CandidateFailure& failure) {
      reply = {.kind = ReplyKind::kCandidateFailed,
               .detail = failure.what(),
               .outcome = failure.outcome(),
               .out_of_memory = failure.out_of_memory(),
               .context_lost = failure.outcome() == Outcome::kLaunchFailed && device_ &&
                               !still_responds(device_->session())};
    } catch (const Error& error) {
      reply = {.kind = ReplyKind::kError, .detail = error.what(), .error = error.kind()};
    } catch (const std::bad_alloc&) {
      reply = {.kind = ReplyKind::kCandidateFailed,
               .detail = "the host ran out of memory",
               .outcome = Outcome::kLaunchFailed,
               .out_of_memory = true};
    } catch (const std::exception& error) {
      reply = {.kind = ReplyKind::kCandidateFailed, .detail = error.what(), .outcome = Outcome::kCrashed};
    }
    return reply;
  }

  void perform(const Request& request, Reply& reply) {
    const Problem& problem = request.problem;
    switch (request.step) {
      case Step::kListDevices:
        reply.listing = query_devices();
        break;
      case Step::kLoadLibrary:
        if (dlopen(request.library_file.c_str(), RTLD_LAZY) == nullptr) reply.detail = dlerror();
        break;
      case Step::kOpenDevice:
        open_device(request.device);
        break;
      case Step::kSelfTest:
        run_self_test(device_->session());
        break;
      case Step::kOpenTarget:
        runner_.reset();
        target_ = factory_(request.spec);
        runner_ = target_->open(device_->session());
        break;
      case Step::kPrepare:
        runner_->prepare(problem);
        reply.count = target_->footprint(problem).device_bytes;
        break;
      case Step::kUntuned:
        reply.configuration = runner_->untuned(problem);
        break;
      case Step::kBuild:
        runner_->build(request.configuration, problem);
        break;
      case Step::kWarmUp:
        runner_->warm_up();
        break;
      case Step::kRunChecked:
        reply.times_ms = {valid_time(runner_->run_checked(problem))};
        break;
      case Step::kSample:
        reply.times_ms = take_samples(request.sampling, [&](int repeats) { return time(problem, repeats); });
        break;
      case Step::kBreakdown:
        reply.breakdown = runner_->breakdown(problem);
        break;
      case Step::kBuildChecks:
        runner_->build_checks(request.configuration, request.group);
        break;
      case Step::kRunChecks:
        reply.count = runner_->run_checks(request.group);
        break;
    }
  }

  // Some drivers call work finished before it is. A blocking read cannot overtake it, so if that read has to
  // wait every time, and not just once on a busy host, the clock on the wall is the one to believe.
  double time(const Problem& problem, int repeats) {
    constexpr double kOrdinaryReadMs = 2;
    constexpr int kTries = 3;
    device_->drain();
    for (int tries = 1;; ++tries) {
      const double started = seconds_now();
      const double claimed_ms = valid_time(runner_->time(problem, repeats));
      const double returned = seconds_now();
      device_->drain();
      const double drained = seconds_now();
      if ((drained - returned) * 1000 <= kOrdinaryReadMs + claimed_ms * repeats) return claimed_ms;
      if (tries == kTries) return (drained - started) * 1000 / repeats;
    }
  }

  void open_device(const Device& device) {
    device_ = std::make_unique<OpenDevice>(device);
    device_->session().release_device = [this] {
      if (step_ == Step::kRunChecked) channel_.send(encode(Reply{.kind = ReplyKind::kDeviceReleased}));
    };
  }

  const TargetFactory& factory_;
  Channel channel_;
  Step step_ = Step::kListDevices;
  std::unique_ptr<OpenDevice> device_;
  std::unique_ptr<Target> target_;
  std::unique_ptr<Runner> runner_;
};

}  // namespace

void serve_if_worker(int argc, char** argv, const TargetFactory& factory) {
  if (argc != 3 || argv[1] != kWorkerFlag) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (std::to_string(getppid()) != argv[2]) _exit(1);  // The parent died before the line above.
  prctl(PR_SET_NAME, "ocltune-worker");
  // Crashes are routine here, and compilers that drivers start must not hold the channel open.
  const rlimit no_core_files{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_files);
  fcntl(kWorkerChannel, F_SETFD, FD_CLOEXEC);

  Servant servant(factory);
  servant.serve();
  _exit(0);
}

}  // namespace ocltune
