#include "kernels/harness/harness.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tuner_core/opencl/status.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune::kernels {
namespace {

constexpr std::array kNames = {"input A", "input B", "the output"};

// What lies before a region, and between its lines.
std::array<Region, 2> padding_of(const Region& region) {
  if (region.empty()) return {};
  return {Region{0, region.offset, 1, 0, region.is_real},
          Region{region.offset + region.length, region.stride - region.length, region.lines - 1,
                 region.stride, region.is_real}};
}

// Empty if the buffer has gaps. An output that the call must not read may as well be NaN.
std::optional<Source> whole_content(const Reference& reference, Role role) {
  const blas::Call& call = reference.test().call;
  const Region region = region_of(call, role);
  if (region.end() != region.length * region.lines) return std::nullopt;
  if (role == kC && !reads_output(call)) return Source{Source::kPattern, GuardedBuffer::kPoison};
  return reference.source(role);
}

}  // namespace

Harness::Harness(const Session& session, Precision precision, bool guarded)
    : queue_(session.queue),
      on_host_(session, guarded),
      inspector_(session, precision),
      buffers_{GuardedBuffer(session, GuardedBuffer::kPoison, guarded),
               GuardedBuffer(session, GuardedBuffer::kPoison, guarded),
               GuardedBuffer(session, GuardedBuffer::kSentinel, guarded)} {}

std::span<std::byte> Harness::host_copy(Role role) {
  std::vector<std::byte>& host = host_.at(role);
  const std::size_t bytes = buffers_.at(role).size();
  if (host.size() < bytes) {
    host = std::vector<std::byte>();  // Freed first, so that memory never holds both.
    host.resize(bytes);
  }
  return std::span(host).first(bytes);
}

blas::Call Harness::load(Backend& backend, const Reference& reference, bool transfers) {
  timed_data_.clear();
  blas::Call call = reference.test().call;
  for (const Role role : kRoles) {
    const Region region = region_of(call, role);
    if (region.empty()) continue;
    GuardedBuffer& buffer = buffers_.at(role);
    buffer.resize(region.end() * bytes_of(precision_of(call, role)));
    operand_of(call, role).buffer = buffer.get();
    for (const Region& padding : padding_of(region)) {
      inspector_.fill(buffer.get(), padding, {Source::kPattern, buffer.pattern()});
    }
    inspector_.fill(buffer.get(), region, reference.source(role));
    const bool needs_upload =
        backend.has_own_memory() && !backend.provide(role, buffer.size(), whole_content(reference, role));
    if (transfers || needs_upload) buffer.read(0, buffer.size(), host_copy(role).data());
    if (needs_upload) backend.upload(call, role, host_copy(role));
  }
  ocltune::check(clFinish(queue_), "clFinish");
  backend.wait();
  return call;
}

std::vector<std::uint32_t> Harness::prepare(const Case& test) {
  if (!has_formula(test.call.kernel)) {
    on_host_.prepare(test);
    return {};
  }
  const Reference reference(test);
  return reference.has_checksums() ? reference.checksums() : std::vector<std::uint32_t>{};
}

double Harness::check_on_device(Backend& backend, const Case& test,
                                std::span<const std::uint32_t> checksums) {
  const Reference reference(test);
  const std::vector<std::uint32_t> worked_out =
      checksums.empty() ? prepare(test) : std::vector<std::uint32_t>{};
  const blas::Call call = load(backend, reference, false);
  const double time_ms = milliseconds_of([&] {
    backend.enqueue(call);
    backend.wait();
  });
  if (backend.has_own_memory()) {
    const std::span<std::byte> output = host_copy(kC);
    backend.download(call, kC, output);
    backend.wait();
    buffers_[kC].write(0, output.size(), output.data());
  }
  if (const auto fault = find_fault(reference, checksums.empty() ? worked_out : checksums))
    throw CandidateFailure(Outcome::kWrongResult, *fault);
  return time_ms;
}

double Harness::check(Backend& backend, const Case& test, std::span<const std::uint32_t> checksums) {
  try {
    return has_formula(test.call.kernel) ? check_on_device(backend, test, checksums)
                                         : on_host_.check(backend, test);
  } catch (const CandidateFailure& failure) {
    throw CandidateFailure(failure.outcome(),
                           fmt::format("at {}{}: {}", describe(test.call),
                                       test.via.empty() ? "" : " via " + test.via, failure.what()),
                           failure.out_of_memory());
  }
}

std::optional<std::string> Harness::find_fault(const Reference& reference,
                                               std::span<const std::uint32_t> checksums) {
  const Case& test = reference.test();
  const Region output = region_of(test.call, kC);
  const bool exact = reference.has_checksums();
  Inspector::Request request{{}, buffers_[kC].get(), exact ? output : Region{}, reference.weight_seed()};
  std::vector<Role> roles;
  for (const Role role : kRoles) {
    const Region region = region_of(test.call, role);
    const GuardedBuffer& buffer = buffers_.at(role);
    if (role != kC) request.comparisons.push_back({buffer.get(), region, reference.source(role)});
    for (const Region& padding : padding_of(region)) {
      request.comparisons.push_back({buffer.get(), padding, {Source::kPattern, buffer.pattern()}});
    }
    roles.resize(request.comparisons.size(), role);
  }
  const Inspector::Report report = inspector_.inspect(request);

  for (std::size_t line = 0; line < output.lines; ++line) {
    const bool suspect =
        exact && (line == report.first_inexact_line || report.checksums[line] != checksums[line]);
    if (!suspect && exact) continue;
    if (auto wrong = wrong_element(reference, line)) return wrong;
    if (suspect)
      return fmt::format("the checksum of output line {} is wrong, though it now reads back right", line);
  }
  for (std::size_t i = 0; i < roles.size(); ++i) {
    if (const std::optional<std::size_t> changed = report.changed[i]) {
      return fmt::format("element {} of the buffer of {} must not change, but was overwritten", *changed,
                         kNames.at(roles[i]));
    }
  }
  for (const Role role : kRoles) {
    if (region_of(test.call, role).empty()) continue;
    if (const auto breach = buffers_.at(role).breach())
      return fmt::format("wrote {} of {}", *breach, kNames.at(role));
  }
  return std::nullopt;
}

std::optional<std::string> Harness::wrong_element(const Reference& reference, std::size_t line) {
  constexpr std::size_t kElementsAtOnce = 65536;
  const blas::Call& call = reference.test().call;
  const Region output = region_of(call, kC);
  const std::size_t bytes = bytes_of(precision_of(call, kC));
  for (std::size_t first = 0; first < output.length; first += kElementsAtOnce) {
    const std::size_t count = std::min(kElementsAtOnce, output.length - first);
    std::vector<std::byte> stored(count * bytes);
    buffers_[kC].read((output.offset + line * output.stride + first) * bytes, stored.size(), stored.data());
    const std::vector<Reference::Expected> expected = reference.expected(line, first, count);
    for (std::size_t i = 0; i < count; ++i) {
      const auto& [value, tolerance] = expected[i];
      const std::complex<double> actual = decode_element(precision_of(call, kC), &stored[i * bytes]);
      if (std::abs(actual.real() - value.real()) <= tolerance &&
          std::abs(actual.imag() - value.imag()) <= tolerance) {
        continue;
      }
      return fmt::format("{}: expected {}{}, actual {}", reference.element_name(line, first + i),
                         number_text(value), tolerance > 0 ? fmt::format(" within {:.2g}", tolerance) : "",
                         number_text(actual));
    }
  }
  return std::nullopt;
}

double Harness::time(Backend& backend, const Case& test, int repeats, bool transfers) {
  if (!has_formula(test.call.kernel)) return on_host_.time(backend, test, repeats, transfers);
  const std::string wanted = describe(test.call) + (transfers ? " with transfers" : "");
  if (timed_data_ != wanted) {
    const Reference reference({.call = test.call, .real_valued = true, .poison_output = false});
    loaded_ = load(backend, reference, transfers);
    timed_data_ = wanted;
  }
  std::vector<Role> sent;
  for (const Role role : kRoles) {
    if (transfers && (role != kC || reads_output(loaded_)) && !region_of(loaded_, role).empty())
      sent.push_back(role);
  }
  const std::function<void()> enqueue = backend.bind(loaded_);
  const double total_ms = milliseconds_of([&] {
    for (int i = 0; i < repeats; ++i) {
      for (const Role role : sent) backend.upload(loaded_, role, host_copy(role));
      enqueue();
      if (transfers) backend.download(loaded_, kC, host_copy(kC));
    }
    backend.wait();
  });
  return total_ms / repeats;
}

}  // namespace ocltune::kernels
