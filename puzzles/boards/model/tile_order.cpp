#include "puzzles/boards/model/tile_order.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "puzzles/boards/model/board_parity.hpp"
#include "puzzles/boards/solve/a_star.hpp"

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
  return Board::parse(spelling);
}

}  // namespace

Board with_empty_last(const Board& board) { return in_rising_order(board, true); }

Board with_empty_first(const Board& board) { return in_rising_order(board, false); }

bool reaches_empty_first(const Board& board, const Rule& rule) try {
  const Goal goal{with_empty_first(board), rule};
  if (are_plainly_apart(board, goal.board, goal.cells())) return false;
  // On an open rectangle, only parity keeps two boards apart.
  const bool is_open =
      rule == MoveRule::slide && board.walls() == 0 && std::min(board.height(), board.width()) > 1;
  return is_open || AStarSearch(goal, {.bytes = 20'000'000}).steps(board, goal.board);
} catch (const Error&) {
  return false;  // past the search's limit
}

}  // namespace stepbase
