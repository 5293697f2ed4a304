#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/regex.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/solve/board_levels.hpp"
#include "puzzles/paths/room.hpp"
#include "query/making/pack/known_ways.hpp"
#include "query/making/pack/pack.hpp"

namespace stepbase {
namespace {

class BoardPack final : public Pack {
 public:
  BoardPack(Answers& answers, const Rule& rule, PackFor reader)
      : Pack(reader), answers_(answers), rule_(rule) {}

  int add(std::string_view source, std::string_view target) override {
    const Board first = read_board(source, rule_);
    const Goal goal = read_goal(target_in(target), first, rule_);
    PairAnswer puzzle = answers_.boards.answer(first, goal, {.path = true});
    if (!puzzle.steps) {
      throw bad_input("no {} moves lead from {} to {}", rule_.name(), excerpt(puzzle.source),
                      excerpt(puzzle.target));
    }
    puzzle.path = puzzle.board_path->spellings();
    is_decimal_ |= labels_in(source, rule_) == Labels::decimal;
    return keep(std::move(puzzle));
  }

 private:
  Json rules() override {
    Json rules{{"puzzle", "board"}, {"moves", rule_.name()}};
    if (is_decimal_) rules["decimal"] = true;
    const Graph* graph = rule_.graph();
    if (graph == nullptr) return rules;
    rules["links"] = Json::array();
    for (StateId vertex = 0; vertex < graph->size(); ++vertex) {
      for (const StateId next : graph->neighbours(vertex)) {
        if (vertex < next) rules["links"].push_back({vertex, next});
      }
    }
    if (const auto names = rule_.vertex_names(); !names.empty()) {
      rules["names"] = std::vector(names.begin(), names.end());
    }
    std::array<int, 2> sides{};
    if (Regex(R"(torus:(\d+)[xX](\d+))").matches(rule_.label(), sides.data(), &sides[1]) &&
        std::ranges::min(sides) > 1 && Rule::named(rule_.label()) == rule_) {
      rules["torus"] = sides;
    }
    return rules;
  }

  Json table_for(const PairAnswer& puzzle) override {
    const Goal goal{Board::parse_any(puzzle.target), rule_};
    if (is_for_page() && !(goal.is_simple() && goal.board.has_kinds())) return {};
    if (const std::optional<std::string> steps =
            goal.is_simple() ? whole_table(goal) : std::nullopt) {
      return {{"steps", *steps}};
    }
    return {{"known", answers_.tables.reading([&] { return known_ways(goal); })}};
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
    constexpr std::size_t most_for_a_puzzle = 2000;
    const State& target = goal.board.spelling();
    const std::size_t entry_bytes = target.size() + std::string_view(R"("":12,)").size();
    KnownWays ways(goal, answers_.boards);
    for (const PairAnswer& puzzle : puzzles()) {
      if (puzzle.target == target) {
        ways.add(*puzzle.board_path,
                 std::min(shared_bytes / size() / entry_bytes, most_for_a_puzzle));
      }
    }
    return Json::object_t(ways.steps().begin(), ways.steps().end());
  }

  Answers& answers_;
  const Rule& rule_;
  bool is_decimal_ = false;  // some board was typed so
};

}  // namespace

std::unique_ptr<Pack> board_pack(Answers& answers, const Rule& rule, PackFor reader) {
  return std::make_unique<BoardPack>(answers, rule, reader);
}

}  // namespace stepbase
