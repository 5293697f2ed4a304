// What is asked about two boards or two words, and what is answered.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "puzzles/boards/model/board_path.hpp"
#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

enum class PuzzleType { board, ladder };
inline constexpr Names<PuzzleType, 2> puzzle_names{
    "puzzle", {{{PuzzleType::board, "board"}, {PuzzleType::ladder, "ladder"}}}};

// What to work out beside the steps.
struct Request {
  [[nodiscard]] bool is_bare() const { return !path && !count && !hints && paths == 0; }

  bool path = false;
  bool count = false;
  bool hints = false;
  std::uint64_t paths = 0;
  bool detour = false;                   // which only a sample has
  bool slides = false;                   // a sliding board's path, as letters too
  std::optional<double> most_seconds{};  // for its search, if that is below the usual limit
};

// The pair may have no solution. A ladder is always in `path`; a board's path is in `board_path`.
struct PairAnswer : Answer {
  // All that the request asks for but the steps and the path.
  template <typename Position, typename Step>
  void add_extras(Puzzle<Position, Step>& puzzle, const Position& from, const Request& request) {
    if (request.count) count = puzzle.count(from);
    if (request.hints) hints = puzzle.hints(from);
    if (request.paths > 0) paths = puzzle.solutions(from, request.paths);
  }

  State source;
  State target;
  std::optional<BoardPath> board_path;
  std::string count;
  std::vector<std::vector<State>> paths;
  int detour = 0;
};

}  // namespace stepbase
