#include "puzzles/boards/model/target.hpp"

#include <algorithm>

#include "puzzles/boards/model/rigid_pieces.hpp"
#include "puzzles/boards/model/tile_order.hpp"

namespace stepbase {
namespace {

void require_same_cells(const Board& source, const Board& target) {
  require_one_shape(source, target);
  if (target.count(Board::empty) > source.count(Board::empty)) {
    throw bad_input(
        "the target has {}, and the source only {}; write ? for a cell that may hold anything",
        counted(target.count(Board::empty), "empty cell"), source.count(Board::empty));
  }
}

void require_same_pieces(const Board& source, const Board& target) {
  const std::vector<RigidPiece> pieces = rigid_pieces_of(source);
  for (const RigidPiece& due : rigid_pieces_of(target)) {
    const auto own = std::ranges::find(pieces, due.symbol, &RigidPiece::symbol);
    if (own == pieces.end()) {
      throw bad_input("the target has the piece {}, and the source does not", due.symbol);
    }
    if (own->shape() != due.shape()) {
      throw bad_input(
          "the piece {} has another shape in the target than in the source; a move keeps its shape",
          due.symbol);
    }
  }
}

}  // namespace

void require_pair(const Board& source, const Goal& goal) {
  const Board& target = goal.board;
  if (goal.is_simple()) {
    require_one_set(source, target);
    return goal.rule.require_fit(source);
  }
  if (goal.rule.rigid()) require_rigid_pieces(source, *goal.rule.rigid());
  goal.rule.require_fit(source);
  require_same_cells(source, target);
  if (goal.rule.rigid()) return require_same_pieces(source, target);
  for (const char kind : Board::symbols.substr(1)) {
    if (target.count(kind) <= source.count(kind)) continue;
    throw bad_input("the target has {} of kind {}, and the source only {}",
                    counted(target.count(kind), "piece"), kind, source.count(kind));
  }
}

Board usual_target(const Board& source, const Rule& rule) {
  if (!rule.rigid()) return with_empty_last(source);
  if (!rule.rigid()->has_cars) {
    throw bad_input(
        "blocks need a target, with ? for each cell that may hold anything, such as "
        "????/????/?AA?/?AA?");
  }
  require_rigid_pieces(source, *rule.rigid());
  const char car = source.count('X') > 0 ? 'X' : 'A';
  const std::size_t first = source.spelling().find(car);
  const int length = source.count(car);
  if (length == 0) {
    throw bad_input("board {} has no car X or A to bring out; give a target",
                    excerpt(source.spelling()));
  }
  if (source.spelling()[first + 1] != car) {
    throw bad_input("board {}: the car {} cannot move along a row; give a target",
                    excerpt(source.spelling()), car);
  }
  std::string target = source.spelling();
  std::ranges::replace_if(
      target, [](char cell) { return cell != '/'; }, Board::any);
  const int row = static_cast<int>(first) / (source.width() + 1);
  const int start = source.offset({row, source.width() - length});
  if (source.spelling().substr(start, length).find(Board::wall) != std::string::npos) {
    throw bad_input("board {}: a wall stands where the car {} must go; give a target",
                    excerpt(source.spelling()), car);
  }
  return Board::parse_any(target.replace(start, length, length, car));
}

std::vector<Board> boards_matching(const Board& source, const Board& target, std::size_t most) {
  std::string left;
  for (const char symbol : Board::symbols) {
    left.append(source.count(symbol) - target.count(symbol), symbol);
  }
  std::vector<Board> boards;
  do {
    if (boards.size() == most) return {};
    std::string spelling = target.spelling();
    auto next = left.begin();
    for (std::size_t at = 0; at < spelling.size(); ++at) {
      if (spelling[at] == Board::any) {
        spelling[at] = source.spelling()[at] == Board::wall ? Board::wall : *next++;
      }
    }
    boards.push_back(source.rearranged(spelling));
  } while (std::next_permutation(left.begin(), left.end()));
  return boards;
}

std::vector<Exit> exits_of(const Goal& goal) {
  const std::vector<RigidPiece> pieces = rigid_pieces_of(goal.board);
  std::vector<Exit> exits;
  if (!goal.rule.rigid() || pieces.size() != 1) return exits;
  for (const Place cell : pieces[0].cells) {
    for (const Leap way : pieces[0].ways(*goal.rule.rigid())) {
      if (!goal.board.contains({cell.row + way.down, cell.column + way.right})) {
        exits.push_back({cell, way});
      }
    }
  }
  return exits;
}

}  // namespace stepbase
