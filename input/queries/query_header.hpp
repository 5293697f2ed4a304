// The header of a file of queries, such as source,target or id,beginWord,endWord.
#pragma once

#include <optional>

#include "input/text/record.hpp"

namespace stepbase {

enum class RowType { boards, words, words_of_any_lengths, numbers, number_and_any_m };

inline bool has_numbers(RowType type) {
  return type == RowType::numbers || type == RowType::number_and_any_m;
}

// The places of the columns, from 0.
struct QueryHeader {
  // None unless the row names the columns that such queries need.
  static std::optional<QueryHeader> in(const Record& row, char separator, RowType type);

  char separator;
  std::size_t columns;
  std::size_t first;
  std::size_t second;  // may be Record::none, for boards and with a set of digits
  std::size_t steps;   // these three may be Record::none too
  std::size_t solution = Record::none;
  std::size_t author = Record::none;
};

}  // namespace stepbase
