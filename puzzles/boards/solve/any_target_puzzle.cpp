#include "puzzles/boards/solve/any_target_puzzle.hpp"

#include "puzzles/paths/level_count.hpp"

namespace stepbase {

std::optional<int> AnyTargetPuzzle::steps(const Board& source) {
  std::optional<int> least;
  for (const auto& puzzle : puzzles_) {
    const std::optional<int> own = puzzle->steps(source);
    if (own && (!least || own < least)) least = own;
  }
  return least;
}

std::vector<BoardPuzzle*> AnyTargetPuzzle::nearest_to(const Board& source) {
  const std::optional<int> least = steps(source);
  std::vector<BoardPuzzle*> nearest;
  for (const auto& puzzle : puzzles_) {
    if (least && puzzle->steps(source) == least) nearest.push_back(puzzle.get());
  }
  return nearest;
}

std::vector<Move> AnyTargetPuzzle::solution(const Board& source) {
  const std::vector<BoardPuzzle*> nearest = nearest_to(source);
  return nearest.empty() ? std::vector<Move>() : nearest[0]->solution(source);
}

std::string AnyTargetPuzzle::count(const Board& source) {
  Ways ways = 0;
  for (BoardPuzzle* puzzle : nearest_to(source)) ways += Ways(puzzle->count(source));
  return ways.str();
}

}  // namespace stepbase
