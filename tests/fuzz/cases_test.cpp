#include <gtest/gtest.h>

#include "base/utf8.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace stepbase::testing {
namespace {

TEST(FuzzCases, EachIsReadOrRefusedInOneLineByEveryTarget) {
  int cases = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/fuzz/cases"))) {
    ++cases;
    for (const auto& target : fuzz_targets()) {
      const std::string message = error_of([&] { target.second(read_file(file.path())); });
      EXPECT_TRUE(is_utf8(message) && lines(message).size() == 1) << target.first << " on " << file;
    }
  }
  EXPECT_GT(cases, 5);
}

}  // namespace
}  // namespace stepbase::testing
