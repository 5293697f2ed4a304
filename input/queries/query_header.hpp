// The header of a file of queries, such as source,target or id,beginWord,endWord.
#pragma once

#include <optional>

#include "input/text/record.hpp"

namespace stepbase {

enum class RowKind { boards, words, words_of_any_lengths, numbers, number_and_any_m };

inline bool has_numbers(RowKind kind) {
  return kind == RowKind::numbers || kind == RowKind::number_and_any_m;
}

// The places of the columns, from 0.
struct QueryHeader {
  // None unless the row names the columns that such queries need.
  static std::optional<QueryHeader> in(const Record& row, char separator, RowKind kind);

  char separator;
  std::size_t columns;
  std::size_t first;
  std::size_t second;  // may be Record::none, for boards and with a set of digits
  std::size_t steps;   // may be Record::none
};

}  // namespace stepbase
