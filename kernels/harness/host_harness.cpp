#include "kernels/harness/host_harness.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "kernels/reference/parallel.hpp"
#include "kernels/reference/plain/expectation.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune::kernels {
namespace {

std::string name_of_operand(const blas::Call& call, Role role) {
  for (const blas::ArgumentInfo& argument : blas::signature_of(call.kernel).arguments) {
    if (argument.is_operand() && argument.index == role) return std::string(argument.name);
  }
  return "an absent operand";
}

// Where the elements of one operand lie in its buffer.
class OperandLayout {
 public:
  OperandLayout(const CaseData& data, Role role)
      : call_(data.call()),
        extent_(data.extent(role)),
        role_(role),
        precision_(extent_.element(call_.precision)),
        element_bytes_(bytes_of(precision_)) {}

  std::size_t buffer_bytes() const {
    const std::size_t length = extent_.line_length(call_.layout), lines = extent_.lines(call_.layout);
    std::size_t end = 0;
    for (std::size_t member = 0; member < members_of(call_) && length > 0; ++member) {
      end = std::max(end,
                     offset_of(call_, role_, member) + length +
                         (lines - 1) * static_cast<std::size_t>(std::abs(operand_of(call_, role_).stride)));
    }
    return end * element_bytes_;
  }

  std::size_t byte_of(std::size_t start, std::size_t i, std::size_t j) const {
    return (start + extent_.position(i, j, call_.layout, stride_)) * element_bytes_;
  }

  // `visit` takes a member, a row, a column and the element's first byte. Several threads call it.
  template <typename Visit>
  void for_each_stored(const Visit& visit) const {
    const std::size_t members = members_of(call_);
    const std::size_t parts = threads_for_steps(extent_.stored_elements() * static_cast<double>(members));
    // Members may share an input, so each thread takes the same elements of all.
    const bool by_rows = extent_.columns < parts;
    in_parallel(parts, [&](std::size_t part) {
      const Run rows(extent_.rows, by_rows ? part : 0, by_rows ? parts : 1);
      const Run columns(extent_.columns, by_rows ? 0 : part, by_rows ? 1 : parts);
      for (std::size_t member = 0; member < members && extent_.rows > 0; ++member) {
        const std::size_t start = offset_of(call_, role_, member);
        for (std::size_t j = columns.begin; j < columns.end; ++j) {
          for (std::size_t i = std::max(rows.begin, extent_.first_row(j));
               i < std::min(rows.end, extent_.end_row(j)); ++i) {
            if (extent_.is_stored(i, j)) visit(member, i, j, byte_of(start, i, j));
          }
        }
      }
    });
  }

  Number decode(const std::byte* element) const {
    if (extent_.kind != Extent::kIndex) return decode_element(precision_, element);
    cl_uint index = 0;
    std::memcpy(&index, element, sizeof index);
    return index;
  }

  Precision precision() const { return precision_; }

 private:
  const blas::Call& call_;
  const Extent& extent_;
  Role role_;
  Precision precision_;
  std::size_t element_bytes_;
  std::ptrdiff_t stride_ = operand_of(call_, role_).stride;
};

// As in the gaps of Harness's buffers.
unsigned char gap_byte(const blas::Call& call, Role role) {
  return is_written(call, role) ? GuardedBuffer::kSentinel : GuardedBuffer::kPoison;
}

// Far faster than the vectors' own ==, which takes one byte at a time.
bool same_bytes(std::span<const std::byte> left, std::span<const std::byte> right) {
  return left.size() == right.size() &&
         (left.empty() || std::memcmp(left.data(), right.data(), left.size()) == 0);
}

// `now` is what the buffer holds from byte `start` on.
void require_unchanged(const blas::Call& call, Role role, std::span<const std::byte> before,
                       std::span<const std::byte> now, std::size_t start = 0) {
  before = before.subspan(start, now.size());
  if (same_bytes(now, before)) return;
  const std::size_t changed = start + (std::ranges::mismatch(now, before).in1 - now.begin());
  throw CandidateFailure(Outcome::kWrongResult,
                         fmt::format("element {} of the buffer of {} must not change, but was overwritten",
                                     changed / bytes_of(extent_of(call, role).element(call.precision)),
                                     name_of_operand(call, role)));
}

Case timed_case(const Case& test) {
  return {.call = test.call, .real_valued = true, .poison_output = false, .triangle = Case::kNearIdentity};
}

}  // namespace

HostHarness::HostHarness(const Session& session, bool guarded) {
  for (const Role role : kAllRoles)
    buffers_.emplace_back(session, role == kC ? GuardedBuffer::kSentinel : GuardedBuffer::kPoison, guarded);
}

void HostHarness::prepare(const Case& test) {
  contents_of(test);
  contents_of(timed_case(test));
}

HostHarness::Contents& HostHarness::contents_of(const Case& test) {
  Contents& contents = test.triangle == Case::kNearIdentity ? timed_ : checked_;
  const std::string name = fmt::format("{} {} {} {}", describe(test.call), test.seed, test.real_valued,
                                       static_cast<int>(test.triangle));
  if (contents.name == name) return contents;
  contents.name.clear();
  contents.verified = {};
  const CaseData data(test);
  for (const Role role : kAllRoles) {
    const OperandLayout places(data, role);
    std::vector<std::byte>& bytes = contents.before.at(role);
    bytes.assign(places.buffer_bytes(), std::byte{gap_byte(test.call, role)});
    places.for_each_stored([&](std::size_t member, std::size_t i, std::size_t j, std::size_t at) {
      encode_element(places.precision(), data.in_memory(role, member, i, j), &bytes[at]);
    });
  }
  contents.name = name;
  return contents;
}

blas::Call HostHarness::load(Backend& backend, const Case& test, const Contents& contents) {
  const bool has_inputs = std::exchange(loaded_, "") == contents.name;
  blas::Call call = with_items(test.call);
  for (const Role role : kAllRoles) {
    const std::vector<std::byte>& bytes = contents.before.at(role);
    GuardedBuffer& buffer = buffers_.at(role);
    const bool is_in_place = has_inputs && !is_written(call, role);
    if (!is_in_place && backend.has_own_memory()) working_.at(role) = bytes;
    if (is_written(call, role)) working_.at(role).resize(bytes.size());
    if (bytes.empty()) continue;
    if (!is_in_place && backend.has_own_memory()) {
      backend.provide(role, bytes.size(), std::nullopt);
      backend.upload(call, role, working_.at(role));
    } else if (!is_in_place) {
      buffer.resize(bytes.size());
      buffer.write(0, bytes.size(), bytes.data());
    }
    operand_of(call, role).buffer = buffer.get();
  }
  backend.wait();
  return call;
}

void HostHarness::read_back(Backend& backend, const blas::Call& call, const HostOperands& before) {
  for (const Role role : kAllRoles) {
    if (before.at(role).empty()) continue;
    if (is_written(call, role)) backend.download(call, role, working_.at(role));
    if (const auto breach = backend.has_own_memory() ? std::nullopt : buffers_.at(role).breach())
      throw CandidateFailure(Outcome::kWrongResult,
                             fmt::format("wrote {} of {}", *breach, name_of_operand(call, role)));
  }
  backend.wait();
}

void HostHarness::require_same_input(const Backend& backend, const blas::Call& call, Role role,
                                     std::span<const std::byte> before) {
  if (backend.has_own_memory()) return require_unchanged(call, role, before, working_.at(role));
  // In pieces that stay in the host's cache.
  constexpr std::size_t kPieceBytes = 4 << 20;
  for (std::size_t start = 0; start < before.size(); start += kPieceBytes) {
    piece_.resize(std::min(kPieceBytes, before.size() - start));
    buffers_.at(role).read(start, piece_.size(), piece_.data());
    require_unchanged(call, role, before, piece_, start);
  }
}

void HostHarness::require_right(const Case& test, const HostOperands& before) {
  const CaseData data(test);
  const auto check_member = [&](std::size_t member) {
    for (const Expectation& expected : expectations_of(data, member)) {
      const OperandLayout places(data, expected.role);
      const std::size_t start = offset_of(data.call(), expected.role, member);
      const std::byte* bytes = working_.at(expected.role).data();
      const auto wrong = first_wrong_element(data, expected, [&](std::size_t i, std::size_t j) {
        return places.decode(bytes + places.byte_of(start, i, j));
      });
      if (!wrong) continue;
      throw CandidateFailure(
          Outcome::kWrongResult,
          fmt::format("{}{}, {}", name_of_operand(test.call, expected.role),
                      members_of(test.call) > 1 ? fmt::format(" of member {}", member) : "", *wrong));
    }
  };
  const std::size_t members = members_of(test.call);
  const std::size_t parts =
      std::min(std::max<std::size_t>(members, 1), threads_for_steps(products_in(test.call)));
  in_parallel(parts, [&](std::size_t part) {
    const Run run(members, part, parts);
    for (std::size_t member = run.begin; member < run.end; ++member) check_member(member);
  });
  // With its results put back, each output must be as it was.
  for (const Role role : kAllRoles) {
    if (!is_written(test.call, role)) continue;
    const OperandLayout places(data, role);
    const std::size_t element_bytes = bytes_of(places.precision());
    std::vector<std::byte> rest = working_.at(role);
    places.for_each_stored([&](std::size_t, std::size_t, std::size_t, std::size_t at) {
      std::memcpy(&rest[at], &before.at(role)[at], element_bytes);
    });
    require_unchanged(test.call, role, before.at(role), rest);
  }
}

double HostHarness::check(Backend& backend, const Case& test) {
  Contents& contents = contents_of(test);
  const blas::Call call = load(backend, test, contents);
  const double time_ms = milliseconds_of([&] {
    backend.enqueue(call);
    backend.wait();
  });
  read_back(backend, call, contents.before);
  const auto is_new_output = [&](Role role) {
    return is_written(call, role) && !same_bytes(working_.at(role), contents.verified.at(role));
  };
  if (std::ranges::any_of(kAllRoles, is_new_output)) {
    require_right(test, contents.before);
    for (const Role role : kAllRoles) {
      if (is_written(call, role)) contents.verified.at(role) = working_.at(role);
    }
  }
  for (const Role role : kAllRoles) {
    if (!is_written(call, role)) require_same_input(backend, call, role, contents.before.at(role));
  }
  loaded_ = contents.name;
  return time_ms;
}

double HostHarness::time(Backend& backend, const Case& test, int repeats, bool transfers) {
  const Case timed = timed_case(test);
  Contents& contents = contents_of(timed);
  // What is updated in place starts afresh each time.
  const blas::Call call = load(backend, timed, contents);
  loaded_ = contents.name;
  HostOperands& sources = backend.has_own_memory() ? working_ : contents.before;
  std::vector<Role> sent, received;
  for (const Role role : kAllRoles) {
    if (!transfers || sources.at(role).empty()) continue;
    if (role != kC || reads_output(call)) sent.push_back(role);
    if (is_written(call, role)) received.push_back(role);
  }
  const std::function<void()> enqueue = backend.bind(call);
  const double total_ms = milliseconds_of([&] {
    for (int i = 0; i < repeats; ++i) {
      for (const Role role : sent) backend.upload(call, role, sources.at(role));
      enqueue();
      for (const Role role : received) backend.download(call, role, working_.at(role));
    }
    backend.wait();
  });
  return total_ms / repeats;
}

}  // namespace ocltune::kernels
