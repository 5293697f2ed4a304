#include "puzzles/boards/model/goal_match.hpp"

#include <utility>

namespace stepbase {

// A turn has a bit each for mirroring the columns, mirroring the rows, and then transposing.
std::optional<GoalMatch> GoalMatch::by_turn(int turn, const Goal& own, const Goal& other) {
  const Board& board = own.board;
  GoalMatch match;
  match.turn_ = turn;
  match.row_stride_ = other.board.offset({1, 0});
  match.column_stride_ = 1;
  std::pair size(other.board.height(), other.board.width());
  if ((turn & 4) != 0) {
    std::swap(match.row_stride_, match.column_stride_);
    std::swap(size.first, size.second);
  }
  if (size != std::pair(board.height(), board.width())) return std::nullopt;
  const auto mirror = [&](int& stride, int length) {
    match.origin_ += (length - 1) * stride;
    stride = -stride;
  };
  if ((turn & 1) != 0) mirror(match.column_stride_, board.width());
  if ((turn & 2) != 0) mirror(match.row_stride_, board.height());

  for (int row = 0; row < board.height(); ++row) {
    for (int column = 0; column < board.width(); ++column) {
      const char symbol = board.at({row, column});
      const char due = other.board.spelling()[match.offset_of({row, column})];
      if (symbol != due && (!Board::is_piece(symbol) || !Board::is_piece(due))) return std::nullopt;
      if (match.symbols_[symbol] == 0 && match.own_symbols_[due] == 0) {
        match.symbols_[symbol] = due;
        match.own_symbols_[due] = symbol;
      }
      if (match.symbols_[symbol] != due) return std::nullopt;
    }
  }
  return match;
}

std::optional<GoalMatch> GoalMatch::first(const Goal& own, const Goal& other) {
  if (own.board.pieces() != other.board.pieces() || own.rule != other.rule) return std::nullopt;
  for (int turn = 0; turn < (own.rule.graph() == nullptr ? turns : 1); ++turn) {
    if (const std::optional<GoalMatch> match = by_turn(turn, own, other)) return match;
  }
  return std::nullopt;
}

std::vector<GoalMatch> GoalMatch::all(const Goal& own, const Goal& other) {
  std::vector<GoalMatch> matches;
  if (own.rule != other.rule) return matches;
  for (int turn = 0; turn < (own.rule.graph() == nullptr ? turns : 1); ++turn) {
    if (const std::optional<GoalMatch> match = by_turn(turn, own, other)) matches.push_back(*match);
  }
  return matches;
}

void GoalMatch::spell_as_other(const Board& own, std::string& spelling) const {
  for (int row = 0; row < own.height(); ++row) {
    for (int column = 0; column < own.width(); ++column) {
      spelling[offset_of({row, column})] = symbols_[own.at({row, column})];
    }
  }
}

Board GoalMatch::as_own(std::string_view spelling, const Board& like) const {
  std::string own = like.spelling();
  for (int row = 0; row < like.height(); ++row) {
    for (int column = 0; column < like.width(); ++column) {
      own[like.offset({row, column})] = own_symbols_[spelling[offset_of({row, column})]];
    }
  }
  return like.rearranged(std::move(own));
}

}  // namespace stepbase
