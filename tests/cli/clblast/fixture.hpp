#pragma once

#include <gmock/gmock.h>

#include "kernels/clblast/library.hpp"
#include "tests/support/process.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::test {

// The installed CLBlast and a database of the test's own.
class WithClblast : public testing::Test {
 protected:
  void SetUp() override {
    try {
      library_ = &kernels::clblast::Library::of({});
    } catch (const Error& error) {
      GTEST_SKIP() << error.what();
    }
  }

  const kernels::clblast::Library& library() const { return *library_; }
  std::string library_file() const { return library_->symbols().path(); }
  std::string database() const { return folder_ / "results.db"; }
  const TemporaryFolder& folder() const { return folder_; }

  Finished ocltune(const std::vector<std::string>& arguments) const {
    return run_ocltune(arguments, {folder_.path(), {{"OCLTUNE_DB", database()}}});
  }

 private:
  TemporaryFolder folder_;
  const kernels::clblast::Library* library_ = nullptr;
};

}  // namespace ocltune::test
