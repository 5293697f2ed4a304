// Histograms and arrays.
#include "base/names.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "query/answers/steps_around.hpp"
#include "query/api/bulk_steps.hpp"
#include "query/api/goal_draws.hpp"
#include "query/api/steps_matrix.hpp"
#include "query/api/tablebase_state.hpp"
#include "query/making/sampling/sample.hpp"

namespace stepbase {
namespace {

Distribution distribution_in(const TableEntry& table) {
  if (const auto* set = std::get_if<SetEntry>(&table)) return set->pairs.steps;
  if (const auto* goal = std::get_if<GoalEntry>(&table)) return goal->pairs.steps;
  if (const auto* layout = std::get_if<LayoutEntry>(&table)) return layout->pairs.steps;
  const auto* words = std::get_if<DictionaryEntry>(&table);
  if (words != nullptr && words->has_histogram) return words->total().pairs.steps;
  throw bad_input("the table {} has no histogram of steps{}", excerpt(name_of(table)),
                  words == nullptr ? "" : "; store it again with one");
}

// The table of that name, or null. With other rules than its own, the name may still be a board.
const TableEntry* table_called(const std::string& name, const std::optional<Rule>& given,
                               Answers& answers) {
  const Manifest& manifest = answers.tables.manifest();
  const TableEntry* table = manifest.named(name);
  const bool may_be_board = board_in(name, RigidRule{}) || Board::has_only_symbols(name);
  if (table == nullptr && !may_be_board && !given) require_choice("table", name, manifest.names());
  if (table == nullptr || !given) return table;
  const Rule own = answers.boards.rule_called(name);
  if (own == *given) return table;
  if (may_be_board) return nullptr;
  throw bad_input("{} was stored for {} moves", excerpt(name), own.name());
}

// That which serves the goal, or was made from that board.
const TableEntry* table_for(const Goal& goal, const Manifest& manifest) {
  if (const auto* entry = manifest.serving<GoalEntry>(goal)) return manifest.named(entry->name);
  for (const LayoutEntry* entry : manifest.all<LayoutEntry>()) {
    if (entry->board == goal.board && entry->goal.rule == goal.rule) {
      return manifest.named(entry->name);
    }
  }
  return nullptr;
}

}  // namespace

std::vector<std::string> Tablebase::table_names() const {
  return state_->call_on_latest([&] { return state_->answers.tables.manifest().names(); });
}

std::vector<std::string> Tablebase::histogram(const std::string& name,
                                              std::optional<std::string_view> target,
                                              const BoardRules& rules) const {
  const Distribution steps = state_->call_on_latest([&] {
    const std::optional<Rule> given = state_->rule_given(rules);
    const TableEntry* table = target ? nullptr : table_called(name, given, state_->answers);
    if (table != nullptr) return distribution_in(*table);
    const Rule rule = given.value_or(MoveRule::slide);
    return distribution_in(
        entry_around(state_->answers.boards, read_board(name, rule), target, rule));
  });
  std::vector<std::string> counts;
  for (const Count count : steps.pairs) counts.push_back(formatted("{}", count));
  return counts;
}

std::vector<std::int32_t> Tablebase::steps(const BoardList& sources,
                                           const std::optional<BoardList>& targets,
                                           const BoardRules& rules) const {
  return state_->call_on_latest(
      [&] { return bulk_steps(state_->answers, sources, targets, state_->rule_of(rules)); });
}

StepsMatrix Tablebase::matrix(const std::string& set) const {
  return state_->call_on_latest([&] {
    const TableEntry* table = state_->answers.tables.manifest().named(set);
    if (table != nullptr && !std::holds_alternative<SetEntry>(*table)) {
      throw bad_input("{} is not a set of boards, so it has no matrix", excerpt(set));
    }
    return steps_matrix(state_->answers.boards, set_called(state_->answers, set));
  });
}

DrawnBoards Tablebase::draw(const std::string& goal, std::int64_t number, std::int64_t seed,
                            Interval steps, const BoardRules& rules) const {
  const GoalDraws draws{
      static_cast<std::uint32_t>(checked({number, number}, "the number", {0, INT32_MAX}).first),
      static_cast<std::uint64_t>(seed), checked(steps, "steps", any_steps)};
  return state_->call_on_latest([&] {
    Tables& tables = state_->answers.tables;
    const std::optional<Rule> given = state_->rule_given(rules);
    const TableEntry* table = table_called(goal, given, state_->answers);
    std::optional<Board> board;
    if (table == nullptr) {
      const Rule rule = given.value_or(MoveRule::slide);
      table = table_for({board.emplace(read_board(goal, rule)), rule}, tables.manifest());
      if (table == nullptr) {
        throw tables.no_table(
            formatted("{} moves to the goal {}", rule.name(), excerpt(board->spelling())));
      }
    }
    if (const auto* layout = std::get_if<LayoutEntry>(table)) return draws.from(*layout, tables);
    const auto* entry = std::get_if<GoalEntry>(table);
    if (entry == nullptr) {
      throw bad_input("{} is not a goal table, so no boards can be drawn from it", excerpt(goal));
    }
    return draws.from(*entry, board.value_or(entry->goal.board), tables);
  });
}

}  // namespace stepbase
