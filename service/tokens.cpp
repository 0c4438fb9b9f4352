#include "service/tokens.hpp"

#include <fmt/core.h>
#include <nettle/memops.h>
#include <nettle/sha2.h>

#include <array>

#include "tuner_core/platform/host.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::service {
namespace {

constexpr std::size_t kMaxNameBytes = 100;
using Bytes = std::array<std::uint8_t, SHA256_DIGEST_SIZE>;

std::string hex(const Bytes& bytes) {
  std::string text;
  for (const std::uint8_t byte : bytes) text += fmt::format("{:02x}", byte);
  return text;
}

// Secrets are 256 random bits, so they need neither salt nor a slow hash.
std::string digest_of(std::string_view secret) {
  sha256_ctx context;
  sha256_init(&context);
  sha256_update(&context, secret.size(), reinterpret_cast<const std::uint8_t*>(secret.data()));
  Bytes digest;
  sha256_digest(&context, digest.size(), digest.data());
  return hex(digest);
}

}  // namespace

std::string create_token(db::Database& database, const std::string& name, const std::string& public_name) {
  if (trimmed(name).empty() || std::max(name.size(), public_name.size()) > kMaxNameBytes) {
    throw bad_input(fmt::format("a token's name must have 1 to {} bytes", kMaxNameBytes));
  }
  Bytes random;
  fill_randomly(random);
  std::string secret = "ocltune_" + hex(random);
  db::add_token(database, {name, digest_of(secret), printable(trimmed(public_name))});
  return secret;
}

std::optional<db::Token> token_with_secret(db::Database& database, std::string_view secret) {
  const std::string digest = digest_of(secret);
  std::optional<db::Token> found;
  for (const db::Token& token : db::list_tokens(database)) {
    if (token.digest.size() == digest.size() &&
        memeql_sec(token.digest.data(), digest.data(), digest.size()) != 0) {
      found = token;
    }
  }
  return found;
}

}  // namespace ocltune::service
