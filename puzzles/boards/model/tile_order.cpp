#include "puzzles/boards/model/tile_order.hpp"

#include <algorithm>
#include <iterator>

namespace stepbase {
namespace {

Board in_rising_order(const Board& board, bool is_empty_last) {
  const auto is_free = [](char cell) { return cell != '/' && cell != Board::wall; };
  std::string symbols;
  std::ranges::copy_if(board.spelling(), std::back_inserter(symbols), is_free);
  std::ranges::sort(symbols);
  if (is_empty_last) std::rotate(symbols.begin(), symbols.end() - board.pieces(), symbols.end());
  std::string spelling = board.spelling();
  auto next = symbols.begin();
  for (char& cell : spelling) cell = is_free(cell) ? *next++ : cell;
  return board.rearranged(spelling);
}

}  // namespace

Board with_empty_last(const Board& board) { return in_rising_order(board, true); }

Board with_empty_first(const Board& board) { return in_rising_order(board, false); }

}  // namespace stepbase
