// stepbase_board_targets and stepbase_ladder_targets. A table-valued function is a virtual table
// whose arguments are hidden columns.
#include <map>

#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/paths/room.hpp"
#include "query/sql/virtual_table.hpp"

namespace stepbase {
namespace {

enum TargetsColumn { target_column, steps_column, source_column, first_choice_column };

// Visits the targets of a source. `given` are the other arguments.
using ListTargets = void (*)(Answers& answers, const std::string& source,
                             std::span<const Condition> given, const StateVisitor& visit);

void list_boards(Answers& answers, const std::string& source, std::span<const Condition> given,
                 const StateVisitor& visit) {
  const Rule rule = answers.boards.rule_called(given[0].is_given ? given[0].text : "slide");
  answers.boards.for_each_from(
      read_board(source, rule), rule, any_steps, [](Via /*via*/) {}, visit);
}

void list_words(Answers& answers, const std::string& source, std::span<const Condition> given,
                const StateVisitor& visit) {
  Dictionary& dictionary = answers.dictionaries.called(given[0].text);
  dictionary.use(given[1].is_given ? ladder_moves_names.parse(given[1].text)
                                   : dictionary.own_moves());
  const State word = dictionary.spell(source);
  LadderPuzzle(dictionary.ladders(length_of(word)), word).for_each_around(any_steps, visit);
}

using CallNumbers = std::map<std::vector<std::string>, std::int64_t>;  // by arguments

class TargetsScan final : public Scan {
 public:
  TargetsScan(SqlState& state, ListTargets list, CallNumbers& calls)
      : state_(state), list_(list), calls_(calls) {}

  void start(const Conditions& conditions) override {
    if (!conditions[source_column].is_given) {
      throw bad_input("it needs a source as its first argument");
    }
    arguments_.clear();
    for (const Condition& argument : std::span(conditions).subspan(source_column)) {
      arguments_.push_back(argument.text);
    }
    wanted_ = conditions[target_column];
    at_ = -1;
    Answers& answers = state_.latest_answers();
    answers.tables.reading([&] {
      targets_.clear();
      list_(answers, arguments_[0], std::span(conditions).subspan(first_choice_column),
            std::bind_front(&TargetsScan::keep, this));
    });
  }

  bool next() override {
    while (++at_ < std::ssize(targets_)) {
      if (!wanted_.is_given || targets_[at_].first == wanted_.text) return true;
    }
    return false;
  }

  Value column(int column) override {
    if (column == target_column) return targets_[at_].first;
    if (column == steps_column) return targets_[at_].second;
    return arguments_[column - source_column];
  }

  std::int64_t row_id() override {
    return (calls_.try_emplace(arguments_, std::ssize(calls_)).first->second << 32) + at_;
  }

 private:
  void keep(const State& target, int steps) {
    if (targets_.size() * (sizeof targets_[0] + target.size()) > max_held_bytes) {
      throw bad_input(
          "the targets are past the limit of 1 GB; stepbase_goal_distances has no limit");
    }
    targets_.emplace_back(target, steps);
  }

  SqlState& state_;
  ListTargets list_;
  CallNumbers& calls_;
  std::vector<std::string> arguments_;
  Condition wanted_;
  std::vector<std::pair<State, int>> targets_;
  std::int64_t at_ = -1;
};

class TargetsTable final : public VirtualTable {
 public:
  TargetsTable(Column target, const std::vector<const char*>& choices, ListTargets list)
      : columns_{target, {"steps INTEGER"}, {"source HIDDEN", Column::Use::argument}}, list_(list) {
    for (const char* choice : choices) columns_.push_back({choice, Column::Use::argument});
  }

  [[nodiscard]] std::span<const Column> columns() const override { return columns_; }

  // Every call lists all of its targets, whichever are wanted.
  [[nodiscard]] Estimate estimate(const Conditions& conditions) const override {
    constexpr std::int64_t usual_rows = 10'000;
    return {conditions[source_column].is_given ? 1e7 : 1e30, usual_rows};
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
  return std::make_unique<TargetsTable>(Column{"target TEXT", Column::Use::board},
                                        std::vector{"moves HIDDEN"}, list_boards);
}

std::unique_ptr<VirtualTable> ladder_targets_table() {
  return std::make_unique<TargetsTable>(
      Column{"target TEXT"}, std::vector{"dictionary HIDDEN", "moves HIDDEN"}, list_words);
}

}  // namespace stepbase
