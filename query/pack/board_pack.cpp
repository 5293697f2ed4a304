#include <algorithm>

#include "base/error.hpp"
#include "puzzles/boards/board_levels.hpp"
#include "puzzles/boards/board_puzzle.hpp"
#include "puzzles/paths/solutions.hpp"
#include "query/pack/pack.hpp"

namespace stepbase {
namespace {

// Boards with their exact steps to one target. Each but the target has a known neighbour that is
// nearer.
class KnownWays {
 public:
  // Adds a shortest solution, and then up to `most` boards around it, the nearest first.
  // `is_quick`: the puzzle solves any board at once.
  void add(const std::vector<State>& path, std::size_t most, Puzzle& puzzle, bool is_quick) {
    std::vector<State> queue;
    learn(path, queue);
    most += queue.size();
    for (std::size_t head = 0; head < queue.size() && queue.size() < most; ++head) {
      const int before = steps_.at(queue[head]);
      for (const State& next : puzzle.next_states(queue[head])) {
        if (steps_.contains(next)) continue;
        if (is_quick) {
          learn(puzzle.path(next, path.back()), queue);
        } else if (has_neighbour_at(next, before - 2, puzzle)) {  // the same moves in another order
          steps_[queue.emplace_back(next)] = before - 1;
        }
      }
    }
  }

  [[nodiscard]] const std::map<State, int>& steps() const { return steps_; }

 private:
  void learn(const std::vector<State>& path, std::vector<State>& queue) {
    for (std::size_t at = 0; at < path.size(); ++at) {
      if (steps_.emplace(path[at], path.size() - 1 - at).second) queue.push_back(path[at]);
    }
  }

  bool has_neighbour_at(const State& board, int steps, Puzzle& puzzle) const {
    return std::ranges::any_of(puzzle.next_states(board), [&](const State& next) {
      const auto known = steps_.find(next);
      return known != steps_.end() && known->second == steps;
    });
  }

  std::map<State, int> steps_;
};

class BoardPack final : public Pack {
 public:
  BoardPack(Answers& answers, const Rule& rule, PackFor reader)
      : Pack(reader), answers_(answers), rule_(rule) {}

  void add(std::string_view source, std::string_view target) override {
    Board first = Board::parse(source);
    PairAnswer puzzle =
        answers_.board(std::move(first), Board::parse(target), rule_, {.path = true});
    if (!puzzle.steps) {
      throw bad_input("no {} moves lead from {} to {}", rule_.name(), excerpt(puzzle.source),
                      excerpt(puzzle.target));
    }
    keep(std::move(puzzle));
  }

 private:
  Json rules() override {
    Json rules{{"puzzle", "board"}, {"moves", rule_.name()}};
    const Graph* graph = rule_.graph();
    if (graph == nullptr) return rules;
    rules["links"] = Json::array();
    for (StateId vertex = 0; vertex < graph->size(); ++vertex) {
      for (const StateId next : graph->neighbours(vertex)) {
        if (vertex < next) rules["links"].push_back({vertex, next});
      }
    }
    return rules;
  }

  Json table_for(const State& target) override {
    const Goal goal{Board::parse(target), rule_};
    if (is_for_page() && !goal.board.has_kinds()) return {};
    if (const std::optional<std::string> steps = whole_table(goal)) return {{"steps", *steps}};
    return {{"known", known_ways(goal)}};
  }

  // A character for each arrangement, in the order of their spellings.
  std::optional<std::string> whole_table(const Goal& goal) {
    State board = goal.board.spelling();
    const auto most = static_cast<double>(room_for(board));
    if (goal.arrangements() > most || !take_room(goal.arrangements())) return std::nullopt;
    const CellGraph cells = goal.cells();
    BoardLevels levels(goal.board, cells);
    levels.search_to(most_table_steps, room_for(board));
    if (levels.farthest() == most_table_steps) return std::nullopt;
    std::string symbols;
    for (const Place place : cells.places) symbols += goal.board.at(place);
    std::ranges::sort(symbols);
    std::string table;
    do {
      for (StateId cell = 0; cell < cells.size(); ++cell) {
        board[goal.board.offset(cells.places[cell])] = symbols[cell];
      }
      append_steps(table, levels.steps_of(board));
    } while (std::next_permutation(symbols.begin(), symbols.end()));
    return table;
  }

  Json known_ways(const Goal& goal) {
    constexpr std::size_t shared_bytes = 1'500'000;  // beyond the paths themselves
    const State& target = goal.board.spelling();
    const std::size_t most =
        std::min<std::size_t>(shared_bytes / size() / (target.size() + 6), 2000);
    KnownWays ways;
    for (const PairAnswer& puzzle : puzzles()) {
      if (puzzle.target != target) continue;
      const Board source = Board::parse(puzzle.source);
      answers_.reading([&] {
        BoardDistances& distances = answers_.distances_for(source, goal.board, rule_);
        const bool is_stored = distances.via() == Via::table && !distances.leads_only_to(source);
        BoardPuzzle boards(distances);
        ways.add(puzzle.path, most, boards, is_stored || !source.has_kinds());
      });
    }
    return Json::object_t(ways.steps().begin(), ways.steps().end());
  }

  Answers& answers_;
  const Rule& rule_;
};

}  // namespace

std::unique_ptr<Pack> board_pack(Answers& answers, const Rule& rule, PackFor reader) {
  return std::make_unique<BoardPack>(answers, rule, reader);
}

}  // namespace stepbase
