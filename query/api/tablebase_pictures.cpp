#include <algorithm>

#include "puzzles/boards/blocks/layout_puzzle.hpp"
#include "puzzles/boards/model/target.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/api/tablebase_state.hpp"
#include "query/pictures/solution_pictures.hpp"

namespace stepbase {

std::string Tablebase::board_svg(std::string_view source, std::string_view target,
                                 const std::vector<std::string>& path,
                                 const BoardRules& rules) const {
  const Rule rule = state_->call([&] { return state_->rule_of(rules); });
  Board board = read_board(source, rule);
  const Goal goal = read_goal(target, board, rule);
  require_pair(board, goal);
  if (path.empty() || path[0] != board.spelling()) {
    throw bad_input("the path does not begin at the source");
  }
  const CellGraph cells = rule.cells(board);
  BoardPath moves{board, {}};
  for (std::size_t step = 1; step < path.size(); ++step) {
    if (path[step].size() != path[0].size()) {
      throw bad_input("step {} of the path has another size", step);
    }
    const std::vector<Move> legal = moves_under(rule, cells, board);
    const auto move = std::ranges::find(
        legal, (rule.rigid() ? rigid_move_between : move_between)(board.spelling(), path[step]));
    if (move == legal.end() || board.after(*move).spelling() != path[step]) {
      throw bad_input("step {} of the path is not a legal move", step);
    }
    board = board.after(moves.moves.emplace_back(*move));
  }
  return boards_picture(moves, goal, labels_in(source, rule)).file();
}

std::string ladder_svg(const std::vector<std::string>& path) {
  if (path.empty()) throw bad_input("the path is empty");
  std::vector<State> words;
  words.reserve(path.size());
  for (const std::string& word : path) words.push_back(normal_word(word));
  return ladder_picture(words).file();
}

}  // namespace stepbase
