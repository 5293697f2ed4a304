#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>
#include <string>
#include <vector>

namespace stepbase::testing {

// Checks a RapidCheck property on the same `cases` inputs in every run.
template <typename Property>
void expect_property(int cases, Property&& property) {
  rc::detail::TestParams parameters;
  parameters.seed = 20261225;
  parameters.maxSuccess = cases;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

// A number from `least` to `most`, over the whole range from the first case on.
inline int any_number(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

// A board of up to 12 cells, with some walls and any number of pieces.
inline std::string any_board() {
  const int height = any_number(1, 4);
  const int width = any_number(1, 12 / height);
  std::string board;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) board += "#0000111"[any_number(0, 7)];
    if (row + 1 < height || height == 1) board += '/';
  }
  return board;
}

inline std::string any_rule() { return *rc::gen::element<std::string>("slide", "king", "knight"); }

template <typename Element>
Element any_of(const std::vector<Element>& elements) {
  return elements[any_number(0, static_cast<int>(elements.size()) - 1)];
}

}  // namespace stepbase::testing
