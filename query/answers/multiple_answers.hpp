#pragma once

#include <cstdint>
#include <optional>

#include "puzzles/multiples/digit_set.hpp"
#include "puzzles/multiples/multiple.hpp"
#include "query/answers/tables.hpp"

namespace stepbase {

// Of a search with both m and a set of digits: about a second, and 300 MB.
inline constexpr std::uint64_t max_multiple_states = 20'000'000;

struct MultipleAnswer {
  int n = 0;
  std::optional<int> m{};
  std::optional<Multiple> multiple{};
  Via via = Via::live;
  int base = 10;
};

// The tables must outlive it.
class MultipleAnswers {
 public:
  explicit MultipleAnswers(Tables& tables) : tables_(tables) {}

  MultipleAnswer answer(std::int64_t n, std::int64_t m);
  // With no m, it may have any number of distinct digits.
  MultipleAnswer answer(std::int64_t n, std::optional<std::int64_t> m, const DigitSet& set);

 private:
  Tables& tables_;
};

}  // namespace stepbase
