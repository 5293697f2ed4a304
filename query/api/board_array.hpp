#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/stop.hpp"
#include "puzzles/boards/model/board.hpp"
#include "stepbase/stepbase.hpp"

namespace stepbase {

// Throws unless its size fits its cells.
std::size_t boards_in(const BoardArray& array);
std::span<const std::uint8_t> cells_at(const BoardArray& array, std::size_t at);
// Throws if a cell's number stands for nothing.
std::string spelling_at(const BoardArray& array, std::size_t at);

// Touching a gigabyte takes a second, so this may be stopped on the way.
template <typename Value>
std::vector<Value> zeros(std::size_t count) {
  std::vector<Value> values;
  values.reserve(count);
  while (values.size() < count) {
    stop_if_asked();
    values.resize(std::min<std::size_t>(count, values.size() + (1 << 20)));
  }
  return values;
}

// For that many boards like this one. Throws unless they fit in memory, with `more_bytes` for each.
BoardArray array_for(const Board& like, std::uint64_t boards, std::uint64_t more_bytes);
void put_board(BoardArray& array, std::size_t at, std::string_view spelling);

// Gives what `work` returns, and puts the row before the message of any bad input.
template <typename Work>
auto for_row(std::size_t row, Work work) try {
  return work();
} catch (const Error& error) {
  if (error.kind() != Error::Kind::bad_input && cause_of(error) != Cause::no_table) throw;
  throw prefixed(formatted("row {}: ", row), error);
}

}  // namespace stepbase
