#include "query/answers/rigid_steps.hpp"

#include <algorithm>

#include "puzzles/boards/model/rigid_pieces.hpp"

namespace stepbase {
namespace {

std::optional<RigidPiece> piece_called(char symbol, const Board& board) {
  const std::vector<RigidPiece> pieces = rigid_pieces_of(board);
  const auto found = std::ranges::find(pieces, symbol, &RigidPiece::symbol);
  return found == pieces.end() ? std::nullopt : std::optional(*found);
}

Move shifted(const RigidPiece& piece, int down, int right) {
  const Place first = piece.cells[0];
  return {first, {first.row + down, first.column + right}, piece.symbol};
}

}  // namespace

std::optional<Move> rigid_move_of(const Board& board, const SolutionStep& step) {
  if (const CarShift* shift = std::get_if<CarShift>(&step)) {
    const std::optional<RigidPiece> car = piece_called(shift->car, board);
    if (!car) return std::nullopt;
    const bool is_upright = car->cells[0].row != car->cells.back().row;
    return is_upright ? shifted(*car, shift->cells, 0) : shifted(*car, 0, shift->cells);
  }
  if (const Move* move = std::get_if<Move>(&step)) {  // of any of the piece's cells
    const std::optional<RigidPiece> piece =
        board.contains(move->from) ? piece_called(board.at(move->from), board) : std::nullopt;
    if (!piece || (move->piece != 0 && move->piece != piece->symbol)) return std::nullopt;
    return shifted(*piece, move->to.row - move->from.row, move->to.column - move->from.column);
  }
  const Board& next = std::get<Board>(step);
  if (!next.has_shape_of(board)) return std::nullopt;
  const Move move = rigid_move_between(board.spelling(), next.spelling());
  const std::optional<RigidPiece> piece = piece_called(move.piece, board);
  return piece && fits_at(*piece, move.to, board) && board.after(move) == next ? std::optional(move)
                                                                               : std::nullopt;
}

std::string what_a_step_is(RigidRule rule) {
  if (rule.has_cars) {
    return formatted("one car slides {}along its length",
                     rule.metric == Metric::cell ? "one cell " : "");
  }
  if (rule.metric == Metric::piece) return "one piece slides by any path";
  return rule.metric == Metric::cell ? "one piece slides one cell"
                                     : "one piece slides in one direction";
}

std::string why_no_rigid_step(const Board& board, const SolutionStep& step, RigidRule rule) {
  const std::optional<Move> move = rigid_move_of(board, step);
  if (!move) {
    if (std::holds_alternative<CarShift>(step)) return "there is no such car";
    if (const Move* named = std::get_if<Move>(&step)) {
      return "there is no such piece at " + named->from.text();
    }
    return std::get<Board>(step) == board ? "nothing has moved"
                                          : "the boards differ by more than one piece's place";
  }
  if (move->from == move->to) return "the piece stays where it is";
  if (!fits_at(*piece_called(move->piece, board), move->to, board)) {
    return formatted("{} does not fit at {}", move->piece, move->to.text());
  }
  const bool takes_several =
      std::ranges::count(rigid_moves(board, {rule.has_cars, Metric::piece}), *move) > 0;
  return takes_several ? "that is more than one step"
                       : formatted("{} has no free way to {}", move->piece, move->to.text());
}

}  // namespace stepbase
