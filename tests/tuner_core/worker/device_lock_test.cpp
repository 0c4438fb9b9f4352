#include "tuner_core/platform/device_lock.hpp"

#include <gtest/gtest.h>

#include "tests/support/files.hpp"

namespace ocltune {
namespace {

TEST(DeviceLock, OneHolderForEachCardAndTheWaiterGoesNext) {
  const test::TemporaryFolder folder;
  setenv("TMPDIR", folder.path().c_str(), 1);
  DeviceLock first({.pci_address = "0000:01:00.0"});
  DeviceLock second({.index = 3, .pci_address = "0000:01:00.0"});
  DeviceLock other_card({.pci_address = "0000:02:00.0"});
  unsetenv("TMPDIR");

  ASSERT_TRUE(first.try_lock());
  EXPECT_FALSE(second.try_lock());
  EXPECT_TRUE(other_card.try_lock());
  first.unlock();
  EXPECT_FALSE(first.try_lock());
  EXPECT_TRUE(second.try_lock());
}

}  // namespace
}  // namespace ocltune
