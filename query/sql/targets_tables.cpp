// stepbase_board_targets and stepbase_ladder_targets. A table-valued function is a virtual table
// whose arguments are hidden columns.
#include <map>

#include "puzzles/boards/board_puzzle.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/paths/solutions.hpp"
#include "query/sql/virtual_table.hpp"

namespace stepbase {
namespace {

enum TargetsColumn { target_column, steps_column, source_column, first_choice_column };

using Choices = std::vector<std::string>;

// Visits the targets of a source. `given` are the other arguments, and the result is those that
// were used.
using ListTargets = Choices (*)(Answers& answers, const std::string& source,
                                std::span<const Condition> given,
                                const Puzzle::TargetVisitor& visit);

Choices list_boards(Answers& answers, const std::string& source, std::span<const Condition> given,
                    const Puzzle::TargetVisitor& visit) {
  const Board board = Board::parse(source);
  const std::string moves = given[0].is_given ? given[0].text : "slide";
  const Rule rule = answers.rule_called(moves);
  answers.reading([&] {
    BoardPuzzle(answers.distances_for(board, board, rule))
        .for_each_target(board.spelling(), any_steps, visit);
  });
  return {moves};
}

Choices list_words(Answers& answers, const std::string& source, std::span<const Condition> given,
                   const Puzzle::TargetVisitor& visit) {
  Dictionary& dictionary = answers.dictionary_called(given[0].text);
  dictionary.use(given[1].is_given ? ladder_moves_names.parse(given[1].text)
                                   : dictionary.own_moves());
  const State word = dictionary.spell(source);
  dictionary.puzzle(length_of(word)).for_each_target(word, any_steps, visit);
  return {given[0].is_given ? given[0].text : dictionary.name(),
          std::string(ladder_moves_names.of(dictionary.moves()))};
}

using CallNumbers = std::map<std::pair<std::string, Choices>, std::int64_t>;  // by arguments

class TargetsScan final : public Scan {
 public:
  TargetsScan(SqlState& state, ListTargets list, CallNumbers& calls)
      : state_(state), list_(list), calls_(calls) {}

  void start(const Conditions& conditions) override {
    if (!conditions[source_column].is_given) {
      throw bad_input("it needs a source as its first argument");
    }
    targets_.clear();
    at_ = -1;
    source_ = conditions[source_column].text;
    choices_ = list_(
        state_.answers(), source_, std::span(conditions).subspan(first_choice_column),
        [&](const State& target, int steps) {
          if (targets_.size() * (sizeof targets_[0] + target.size()) > max_held_bytes) {
            throw bad_input(
                "the targets are past the limit of 1 GB; stepbase_goal_distances has no limit");
          }
          targets_.emplace_back(target, steps);
        });
  }

  bool next() override { return ++at_ < std::ssize(targets_); }

  Value column(int column) override {
    if (column == target_column) return targets_[at_].first;
    if (column == steps_column) return targets_[at_].second;
    return column == source_column ? source_ : choices_[column - first_choice_column];
  }

  std::int64_t row_id() override {
    const std::int64_t call =
        calls_.try_emplace({source_, choices_}, std::ssize(calls_)).first->second;
    return (call << 32) + at_;
  }

 private:
  SqlState& state_;
  ListTargets list_;
  CallNumbers& calls_;
  std::string source_;
  Choices choices_;
  std::vector<std::pair<State, int>> targets_;
  std::int64_t at_ = -1;
};

class TargetsTable final : public VirtualTable {
 public:
  TargetsTable(const char* target, const std::vector<const char*>& choices, ListTargets list)
      : columns_{{target}, {"steps INTEGER"}, {"source HIDDEN", Column::Use::argument}},
        list_(list) {
    for (const char* choice : choices) columns_.push_back({choice, Column::Use::argument});
  }

  [[nodiscard]] std::span<const Column> columns() const override { return columns_; }

  // A plan that knows more arguments must win: one that leaves a named argument to its default
  // finds other rows.
  [[nodiscard]] Estimate estimate(const Conditions& conditions) const override {
    constexpr std::int64_t usual_rows = 10'000;
    if (!conditions[source_column].is_given) return {1e30, usual_rows};
    double cost = 1e4;
    for (const Condition& choice : std::span(conditions).subspan(first_choice_column)) {
      cost *= choice.is_given ? 1 : 1e3;
    }
    return {cost, usual_rows};
  }

  std::unique_ptr<Scan> open(SqlState& state) override {
    return std::make_unique<TargetsScan>(state, list_, calls_);
  }

 private:
  std::vector<Column> columns_;
  ListTargets list_;
  CallNumbers calls_;  // only of those whose rows' numbers were asked for
};

}  // namespace

std::unique_ptr<VirtualTable> board_targets_table() {
  return std::make_unique<TargetsTable>("target TEXT COLLATE stepbase_board",
                                        std::vector{"moves HIDDEN"}, list_boards);
}

std::unique_ptr<VirtualTable> ladder_targets_table() {
  return std::make_unique<TargetsTable>(
      "target TEXT", std::vector{"dictionary HIDDEN", "moves HIDDEN"}, list_words);
}

}  // namespace stepbase
