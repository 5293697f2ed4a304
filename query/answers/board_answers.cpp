#include "query/answers/board_answers.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/model/target.hpp"
#include "puzzles/boards/solve/a_star.hpp"
#include "puzzles/boards/solve/any_target_puzzle.hpp"
#include "puzzles/boards/solve/board_levels.hpp"
#include "puzzles/boards/solve/kinds_bound.hpp"
#include "puzzles/paths/room.hpp"
#include "query/answers/goal_puzzle.hpp"
#include "query/answers/set_puzzle.hpp"

namespace stepbase {
namespace {

// A table of identical pieces gives the steps, and the flow gives the moves. Those are the same as
// with no table, and one flow finds all the moves that begin a shortest solution.
class TableAndFlow final : public FlowPuzzle {
 public:
  TableAndFlow(std::unique_ptr<CellPuzzle> table, std::shared_ptr<BoardFlow> flow)
      : FlowPuzzle(table->target(), std::move(flow)), table_(std::move(table)) {}

  [[nodiscard]] Via via() const override { return Via::table; }
  std::optional<int> steps(const Board& source) override { return table_->steps(source); }
  void for_each_around(Range steps, const StateVisitor& visit) override {
    table_->for_each_around(steps, visit);
  }

 private:
  std::unique_ptr<CellPuzzle> table_;
};

}  // namespace

PairAnswer answer_by(BoardPuzzle& puzzle, const Board& source, const Request& request) {
  PairAnswer answer;
  answer.steps = puzzle.steps(source);
  answer.via = puzzle.via();
  if (request.path && answer.steps) {
    require_room(*answer.steps + 1, source.spelling(), "this path");
    answer.board_path = {source, puzzle.solution(source)};
  }
  answer.add_extras(puzzle, source, request);
  return answer;
}

PairAnswer BoardAnswers::answer(Board source, Goal goal, const Request& request) {
  require_pair(source, goal);
  if (request.hints && source.free_cells() > max_live_hint_cells) {
    throw bad_input("hints are past their limit of {} free cells (32x32)",
                    with_commas(max_live_hint_cells));
  }
  PairAnswer answer = tables_.reading([&] { return solve(source, goal, request); });
  answer.source = std::move(source).spelling();
  answer.target = std::move(goal.board).spelling();
  return answer;
}

PairSummary BoardAnswers::summary_around(const Goal& goal) {
  const State& target = goal.board.spelling();
  if (const auto* entry = tables_.usable().serving<GoalEntry>(goal)) {
    const Board farthest = Board::parse(entry->pairs.hardest_source);
    require_one_set(farthest, entry->goal.board);
    return {entry->pairs.steps,
            GoalMatch::first(goal, entry->goal)->as_own(farthest.spelling(), goal.board).spelling(),
            target};
  }
  if (SetReader* set = set_table_for(goal)) {
    PairSummary summary{
        .steps = Distribution::of(set->steps_from(set->index().cells_of(goal.board))),
        .hardest_target = target};
    const int farthest = summary.steps.diameter();
    SetPuzzle(*set, goal.board)
        .for_each_around({farthest, farthest}, [&](const State& board, int /*steps*/) {
          if (summary.hardest_source.empty()) summary.hardest_source = board;
        });
    return summary;
  }
  allow_live(goal);
  const CellGraph cells = goal.cells();
  BoardLevels levels(goal.board, cells);
  if (Allowance allowance(limits); !levels.search_all(allowance)) {
    throw allowance.refusal(
        formatted("it had counted the boards up to {} away{}", counted(levels.farthest(), "step"),
                  goal.fits_a_table() ? "" : ", and " + goal.why_no_table()),
        goal.fits_a_table() ? goal.settings_for("goal") : Settings());
  }
  return {levels.histogram(), State(levels.level(levels.farthest()).front()), target};
}

bool BoardAnswers::needs_search(const Board& source, const Goal& goal) const {
  const Manifest& tables = tables_.usable();
  if (!goal.is_simple()) return true;
  return goal.board.has_kinds() && tables.serving<GoalEntry>(goal) == nullptr &&
         tables.serving<GoalEntry>({source, goal.rule}) == nullptr;
}

PairAnswer BoardAnswers::solve(const Board& source, const Goal& goal, const Request& request) {
  SearchLimits within = limits;
  within.seconds = std::min(within.seconds, request.most_seconds.value_or(within.seconds));
  if (!goal.is_simple()) {
    if (const auto stored = stored_layout(tables_, source, goal)) {
      return answer_by(*stored, source, request);
    }
    allow_live(goal);
    return answer_by(*open_puzzle_for(source, goal, within), source, request);
  }
  // Files hold millions of such queries, and making a puzzle for each would double their time.
  if (SetReader* set = request.is_bare() ? set_table_for(goal) : nullptr) {
    PairAnswer answer;
    answer.steps = steps_in(*set, source, goal.board);
    answer.via = Via::table;
    return answer;
  }
  if (const auto stored = stored_puzzle_for(goal)) return answer_by(*stored, source, request);
  if (GoalReader* table = goal_table_for({source, goal.rule})) {
    GoalPuzzle back(*table, source);
    return solve_backwards(back, goal, request);
  }
  if (const auto guided = guided_puzzle_for(goal, within)) {
    return answer_by(*guided, source, request);
  }
  if (const auto back = guided_puzzle_for({source, goal.rule}, within)) {
    return solve_backwards(*back, goal, request);
  }
  allow_live(goal);
  return answer_by(*live_puzzle_for(goal, within), source, request);
}

// The source is a stored goal. Every move can be undone, so the solutions are those from the target
// to the source, turned round.
template <typename Stored>
PairAnswer BoardAnswers::solve_backwards(Stored& back, const Goal& goal, const Request& request) {
  const Board& source = back.target();
  if (!source.has_kinds() && !request.is_bare()) {
    PairAnswer answer = answer_by(*live_puzzle_for(goal, limits), source, request);
    answer.steps = back.steps(goal.board);
    answer.via = back.via();
    return answer;
  }
  Request without_hints = request;
  without_hints.hints = false;
  PairAnswer answer = answer_by(back, goal.board, without_hints);
  if (answer.board_path) answer.board_path = answer.board_path->reversed();
  for (std::vector<State>& path : answer.paths) std::ranges::reverse(path);
  if (request.hints) answer.hints = back.hints(source, back.steps_from_beside(goal.board));
  return answer;
}

std::unique_ptr<BoardPuzzle> BoardAnswers::stored_puzzle_for(const Goal& goal) {
  std::unique_ptr<CellPuzzle> puzzle;
  if (SetReader* set = set_table_for(goal)) {
    puzzle = std::make_unique<SetPuzzle>(*set, goal.board);
  } else if (GoalReader* table = goal_table_for(goal)) {
    puzzle = std::make_unique<GoalPuzzle>(*table, goal.board);
  }
  if (!puzzle || goal.board.has_kinds()) return puzzle;
  return std::make_unique<TableAndFlow>(std::move(puzzle), flow_for(goal));
}

std::unique_ptr<PatternPuzzle> BoardAnswers::guided_puzzle_for(const Goal& goal,
                                                               const SearchLimits& within) {
  const PatternsEntry* best = nullptr;
  for (const PatternsEntry* entry : tables_.usable().all<PatternsEntry>()) {
    if (GoalMatch::first(goal, entry->goal) &&
        (best == nullptr || entry->mean_bound() > best->mean_bound())) {
      best = entry;
    }
  }
  if (best == nullptr) return nullptr;
  return std::make_unique<PatternPuzzle>(
      goal,
      PatternPuzzle::Patterns{
          tables_.allows_live() ? patterns->live(goal, limits.bytes) : nullptr,
          patterns->stored(best->goal, best->partition, best->distances_digest, limits.bytes),
          best->chunks_in(tables_.store()->database)},
      within);
}

std::unique_ptr<BoardPuzzle> BoardAnswers::live_puzzle_for(const Goal& goal,
                                                           const SearchLimits& within) {
  if (!goal.board.has_kinds() || !LivePatterns::suit(goal.board)) {
    return flow_or_a_star(goal, within);
  }
  return std::make_unique<PatternPuzzle>(
      goal, PatternPuzzle::Patterns{patterns->live(goal, limits.bytes)}, within);
}

std::unique_ptr<BoardPuzzle> BoardAnswers::flow_or_a_star(const Goal& goal,
                                                          const SearchLimits& within) {
  if (!goal.board.has_kinds()) return std::make_unique<FlowPuzzle>(goal.board, flow_for(goal));
  CellGraph cells = goal.cells();
  auto bound = std::make_unique<KindsBound>(goal.board, cells);
  return std::make_unique<AStarPuzzle>(goal, std::move(cells), std::move(bound), within);
}

std::unique_ptr<BoardPuzzle> BoardAnswers::open_puzzle_for(const Board& source, const Goal& goal,
                                                           const SearchLimits& within) {
  constexpr std::size_t few = 6;  // as three wildcards leave
  std::vector<std::unique_ptr<BoardPuzzle>> puzzles;
  if (!goal.rule.rigid() && LivePatterns::suit(source)) {
    for (const Board& board : boards_matching(source, goal.board, few)) {
      const Goal one{board, goal.rule};
      std::unique_ptr<BoardPuzzle> puzzle = stored_puzzle_for(one);
      if (!puzzle) puzzle = guided_puzzle_for(one, within);
      puzzles.push_back(puzzle ? std::move(puzzle) : live_puzzle_for(one, within));
    }
  }
  if (puzzles.empty()) return live_layout(source, goal, within);
  return std::make_unique<AnyTargetPuzzle>(goal.board, goal.rule.cells(source), std::move(puzzles));
}

std::unique_ptr<TableLayoutPuzzle> BoardAnswers::whole_layout(const Board& source,
                                                              const Goal& goal) {
  require_pair(source, goal);
  if (auto stored = stored_layout(tables_, source, goal)) return stored;
  allow_live(goal);
  return std::make_unique<TableLayoutPuzzle>(
      searched_table(source, goal.with_walls_of(source), limits), Via::live);
}

void BoardAnswers::for_each_from(const Board& source, const Rule& rule, Range steps,
                                 const std::function<void(Via)>& begin, const StateVisitor& visit) {
  const Goal goal{source, rule};
  std::unique_ptr<BoardPuzzle> puzzle = rule.rigid() ? nullptr : stored_puzzle_for(goal);
  if (!puzzle) allow_live(goal);
  begin(puzzle ? Via::table : Via::live);
  if (rule.rigid()) return for_each_layout_from(source, rule, steps, limits, visit);
  if (!puzzle) puzzle = flow_or_a_star(goal, limits);
  puzzle->for_each_around(steps, visit);
}

std::unique_ptr<BoardPuzzle> BoardAnswers::quick_puzzle_for(const Board& source, const Goal& goal,
                                                            std::uint64_t bytes) {
  if (!goal.is_simple()) {
    if (auto stored = stored_layout(tables_, source, goal)) return stored;
    return live_layout(source, goal, {.bytes = bytes});
  }
  if (auto stored = stored_puzzle_for(goal)) return stored;
  return flow_or_a_star(goal, {.bytes = bytes});
}

std::unique_ptr<BoardPuzzle> BoardAnswers::brief_puzzle_for(const Goal& goal) {
  SearchLimits within = limits;
  within.seconds /= 4;
  if (auto guided = guided_puzzle_for(goal, within)) return guided;
  if (LivePatterns::suit(goal.board)) return live_puzzle_for(goal, within);
  within.bytes /= 64;
  return flow_or_a_star(goal, within);
}

bool BoardAnswers::surely_reaches(const Board& source, const Goal& goal) try {
  if (are_plainly_apart(source, goal.board, goal.cells())) return false;
  return source.count(Board::empty) == 1 ||
         tables_.reading([&] { return quick_puzzle_for(source, goal)->steps(source); });
} catch (const Error& error) {
  if (error.kind() != Error::Kind::bad_input) throw;
  return false;  // past the search's limit
}

void BoardAnswers::allow_live(const Goal& goal) const {
  if (tables_.allows_live()) return;
  throw tables_.no_table(
      formatted("{} moves {} {}", goal.rule.name(),
                goal.board.has_kinds() || !goal.is_simple() ? "to the goal" : "on boards like",
                excerpt(goal.board.spelling())));
}

BoardAnswers::LastSet& BoardAnswers::set_of(const Goal& goal) {
  const auto is_like = [&](const Rule& rule, int pieces, const Board& shape) {
    return rule == goal.rule && pieces == goal.board.pieces() && shape.has_shape_of(goal.board);
  };
  if (last_set_ && last_set_->edition == tables_.edition() &&
      is_like(last_set_->like.rule, last_set_->like.board.pieces(), last_set_->like.board)) {
    return *last_set_;
  }
  SetReader* table = nullptr;
  for (const SetEntry* entry : tables_.usable().all<SetEntry>()) {
    const BoardSet& set = entry->set;
    if (table == nullptr && entry->has_distances &&
        is_like(set.rule(), set.pieces(), set.shape())) {
      table = tables_.reader_of(*entry).get();
    }
  }
  return last_set_.emplace(LastSet{goal, tables_.edition(), table});
}

const std::shared_ptr<BoardFlow>& BoardAnswers::flow_for(const Goal& goal) {
  std::shared_ptr<BoardFlow>& flow = set_of(goal).flow;
  if (!flow) flow = std::make_shared<BoardFlow>(goal.cells());
  return flow;
}

SetReader* BoardAnswers::set_table_for(const Goal& goal) {
  return goal.board.has_kinds() ? nullptr : set_of(goal).table;
}

GoalReader* BoardAnswers::goal_table_for(const Goal& goal) {
  const auto* entry = tables_.usable().serving<GoalEntry>(goal);
  return entry == nullptr ? nullptr : tables_.reader_of(*entry).get();
}

Rule BoardAnswers::rule_called(const std::string& name) {
  if (const std::optional<MoveRule> leaps = move_rule_named(name)) return *leaps;
  if (last_named_rule_ && last_named_rule_->first == name) return last_named_rule_->second;
  if (tables_.manifest().named(name) == nullptr) tables_.refresh();
  if (const auto* entry = tables_.manifest().find<SetEntry>(name)) return entry->set.rule();
  if (const auto* entry = tables_.manifest().find<GoalEntry>(name)) return entry->goal.rule;
  if (const auto* entry = tables_.manifest().find<LayoutEntry>(name)) return entry->goal.rule;
  if (std::optional<Rule> rule = Rule::named(name)) {
    return last_named_rule_.emplace(name, *rule).second;
  }
  throw bad_input(
      "there is no move rule {}; choose from slide, king, knight, blocks, cars, a graph such as "
      "cycle:6, or a "
      "stored table's name",
      excerpt(name));
}

}  // namespace stepbase
