// stepbase_board_targets and stepbase_ladder_targets. A table-valued function is a virtual table
// whose arguments are hidden columns.
#include <array>
#include <map>

#include "puzzles/boards/board_puzzle.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/paths/solutions.hpp"
#include "query/sql/virtual_table.hpp"

namespace stepbase {
namespace {

enum TargetsColumn { target_column, steps_column, source_column, choice_column };

// Visits the targets of a source. `choice` is the second argument, if it was given, and the result
// is the one that was used.
using ListTargets = std::string (*)(Answers& answers, const std::string& source,
                                    const Condition& choice, const Puzzle::TargetVisitor& visit);

std::string list_boards(Answers& answers, const std::string& source, const Condition& moves,
                        const Puzzle::TargetVisitor& visit) {
  const Board board = Board::parse(source);
  std::string name = moves.is_given ? moves.text : "slide";
  const Rule rule = answers.rule_called(name);
  answers.reading([&] {
    BoardPuzzle(answers.distances_for(board, board, rule)).for_each_target(board.spelling(), visit);
  });
  return name;
}

std::string list_words(Answers& answers, const std::string& source, const Condition& name,
                       const Puzzle::TargetVisitor& visit) {
  Dictionary& dictionary =
      name.is_given ? answers.stored_dictionary(name.text) : answers.usual_dictionary();
  const State word = dictionary.spell(source);
  dictionary.puzzle(length_of(word)).for_each_target(word, visit);
  return dictionary.name();
}

using CallNumbers = std::map<std::pair<std::string, std::string>, std::int64_t>;  // by arguments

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
    choice_ = list_(
        state_.answers(), source_, conditions[choice_column], [&](const State& target, int steps) {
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
    return column == source_column ? source_ : choice_;
  }

  std::int64_t row_id() override {
    const std::int64_t call =
        calls_.try_emplace({source_, choice_}, std::ssize(calls_)).first->second;
    return (call << 32) + at_;
  }

 private:
  SqlState& state_;
  ListTargets list_;
  CallNumbers& calls_;
  std::string source_;
  std::string choice_;
  std::vector<std::pair<State, int>> targets_;
  std::int64_t at_ = -1;
};

class TargetsTable final : public VirtualTable {
 public:
  TargetsTable(const char* target, const char* choice, ListTargets list)
      : columns_{{{target},
                  {"steps INTEGER"},
                  {"source HIDDEN", Column::Use::argument},
                  {choice, Column::Use::argument}}},
        list_(list) {}

  [[nodiscard]] std::span<const Column> columns() const override { return columns_; }

  // A plan that knows more arguments must win: one that leaves a named argument to its default
  // finds other rows.
  [[nodiscard]] Estimate estimate(const Conditions& conditions) const override {
    constexpr std::int64_t usual_rows = 10'000;
    if (!conditions[source_column].is_given) return {1e30, usual_rows};
    return {conditions[choice_column].is_given ? 1e4 : 1e7, usual_rows};
  }

  std::unique_ptr<Scan> open(SqlState& state) override {
    return std::make_unique<TargetsScan>(state, list_, calls_);
  }

 private:
  std::array<Column, 4> columns_;
  ListTargets list_;
  CallNumbers calls_;  // only of those whose rows' numbers were asked for
};

}  // namespace

std::unique_ptr<VirtualTable> board_targets_table() {
  return std::make_unique<TargetsTable>("target TEXT COLLATE stepbase_board", "moves HIDDEN",
                                        list_boards);
}

std::unique_ptr<VirtualTable> ladder_targets_table() {
  return std::make_unique<TargetsTable>("target TEXT", "dictionary HIDDEN", list_words);
}

}  // namespace stepbase
