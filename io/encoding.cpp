#include "io/encoding.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/ustring.h>

#include <cstdint>

#include "tuner_core/records/error.hpp"

namespace ocltune::io {

std::string to_utf8(std::string bytes) {
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark = 0;
  const auto size = static_cast<std::int32_t>(bytes.size());
  const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  if (encoding == nullptr) return bytes;
  // Two bytes of UTF-16 take at most three in UTF-8.
  std::string text(bytes.size() / 2 * 3 + 3, '\0');
  text.resize(ucnv_convert("UTF-8", encoding, text.data(), static_cast<std::int32_t>(text.size()),
                           bytes.data() + mark, size - mark, &status));
  if (U_FAILURE(status) != 0)
    throw bad_input(fmt::format("the text is not valid {}; save it as UTF-8", encoding));
  return text;
}

bool is_utf8(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

}  // namespace ocltune::io
