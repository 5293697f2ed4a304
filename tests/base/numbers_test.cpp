#include "base/numbers.hpp"

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

TEST(Numbers, OverflowAndDoubtAreRefused) {
  EXPECT_EQ(parse_number(" +23 ", "n"), 23);
  EXPECT_EQ(parse_number("23.0", "n"), 23);
  EXPECT_EQ(parse_number("23,00", "n"), 23);
  EXPECT_EQ(parse_number("2.30E+01", "n"), 23);
  EXPECT_EQ(parse_number("-0.5E+01", "m"), -5);
  EXPECT_EQ(parse_number("7E+00", "n"), 7);
  EXPECT_THAT(error_of([] { parse_number("1E+03", "n"); }), ::testing::HasSubstr("rounded"));
  for (const char* text : {"1.000", "1,000", "23.5", "1e3", "1E+03", "1.23E+05", "2.35E+01", "0x10",
                           "1 000", "", "+-1", "18446744073709551639"}) {
    EXPECT_NE(error_of([&] { parse_number(text, "n"); }), "no error") << text;
  }
  EXPECT_EQ(parse_range("2..8", "--m", {1, 10}), (Range{2, 8}));
  EXPECT_THAT(error_of([] { parse_range("8..2", "--m", {1, 10}); }), HasSubstr("empty"));
  EXPECT_THAT(error_of([] { parse_range("1-8", "--m", {1, 10}); }), HasSubstr("1..8"));
  EXPECT_EQ(parse_bytes("1.5G", "--memory"), 1536 << 20);
  EXPECT_EQ(parse_bytes("200mb", "--memory"), 200 << 20);
  for (const char* text : {"lots", "-1G", "nan", "99999999999T", "5X"}) {
    EXPECT_THAT(error_of([&] { parse_bytes(text, "--memory"); }), HasSubstr("--memory")) << text;
  }
}

}  // namespace

}  // namespace stepbase::testing
