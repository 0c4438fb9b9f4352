// Part of every test program, so that the library in it never reads the user's table or writes their
// recording.
#include <cstdlib>

namespace {

[[maybe_unused]] const bool kHasOwnEnvironment = setenv("OCLTUNE_DB", "/dev/null/results.db", 1) == 0 &&
                                                 unsetenv("OCLTUNE_TABLE") == 0 &&
                                                 unsetenv("OCLTUNE_RECORD") == 0;

}  // namespace
