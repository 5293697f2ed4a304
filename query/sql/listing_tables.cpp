// The functions that list states, each with a number: targets, paths and hints. A table-valued
// function is a virtual table whose arguments are hidden columns.
#include <algorithm>
#include <functional>
#include <map>

#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/paths/room.hpp"
#include "query/sql/queries.hpp"
#include "query/sql/virtual_table.hpp"

namespace stepbase {
namespace {

using TakeRow = std::function<void(const State& state, std::optional<int> number)>;

struct StateListing {
  static constexpr int first_argument = 2;

  std::vector<Column> columns;  // a state and a number, in either order, and then the arguments
  int state_column;
  int needed_arguments;
  std::function<void(Answers&, SqlArguments, const TakeRow&)> list;
};

using CallNumbers =
    std::map<std::vector<std::optional<std::string>>, std::int64_t>;  // by arguments

class ListingScan final : public Scan {
 public:
  ListingScan(SqlState& state, const StateListing& listing, CallNumbers& calls)
      : state_(state), listing_(listing), calls_(calls) {}

  void start(const Conditions& conditions) override {
    arguments_.clear();
    for (const Condition& argument : std::span(conditions).subspan(StateListing::first_argument)) {
      if (!argument.is_given && std::ssize(arguments_) < listing_.needed_arguments) {
        throw bad_input("it needs {}", arguments_.empty() ? "a source as its first argument"
                                                          : "a target as its second argument");
      }
      arguments_.push_back(argument.is_given ? std::optional(argument.text) : std::nullopt);
    }
    wanted_ = conditions[listing_.state_column];
    at_ = -1;
    Answers& answers = state_.latest_answers();
    answers.tables.reading([&] {
      rows_.clear();
      listing_.list(answers, arguments_, std::bind_front(&ListingScan::keep, this));
    });
  }

  bool next() override {
    while (++at_ < std::ssize(rows_)) {
      if (!wanted_.is_given || rows_[at_].state == wanted_.text) return true;
    }
    return false;
  }

  Value column(int column) override {
    const Hint& row = rows_[at_];
    if (column == listing_.state_column) return row.state;
    if (column < StateListing::first_argument) return row.steps ? Value(*row.steps) : Value();
    const std::optional<std::string>& argument = arguments_[column - StateListing::first_argument];
    return argument ? Value(*argument) : Value();
  }

  std::int64_t row_id() override {
    return (calls_.try_emplace(arguments_, std::ssize(calls_)).first->second << 32) + at_;
  }

 private:
  void keep(const State& state, std::optional<int> number) {
    if (rows_.size() * (sizeof rows_[0] + state.size()) > max_held_bytes) {
      throw bad_input(
          "the targets are past the limit of 1 GB; stepbase_goal_distances has no limit");
    }
    rows_.push_back({state, number});
  }

  SqlState& state_;
  const StateListing& listing_;
  CallNumbers& calls_;
  std::vector<std::optional<std::string>> arguments_;
  Condition wanted_;
  std::vector<Hint> rows_;
  std::int64_t at_ = -1;
};

class ListingTable final : public VirtualTable {
 public:
  explicit ListingTable(StateListing listing) : listing_(std::move(listing)) {}

  [[nodiscard]] std::span<const Column> columns() const override { return listing_.columns; }

  // Every call lists all of its rows, whichever are wanted.
  [[nodiscard]] Estimate estimate(const Conditions& conditions) const override {
    constexpr std::int64_t usual_rows = 10'000;
    const auto needed =
        std::span(conditions).subspan(StateListing::first_argument, listing_.needed_arguments);
    return {std::ranges::all_of(needed, &Condition::is_given) ? 1e7 : 1e30, usual_rows};
  }

  std::unique_ptr<Scan> open(SqlState& state) override {
    return std::make_unique<ListingScan>(state, listing_, calls_);
  }

 private:
  StateListing listing_;
  CallNumbers calls_;  // only of those whose rows' numbers were asked for
};

// The columns of a listing: those two, the needed arguments, and the type's optional ones.
std::vector<Column> columns_of(PuzzleType type, Column first, Column second, bool has_target) {
  std::vector<Column> columns{first, second, {"source HIDDEN", Column::Use::argument}};
  if (has_target) columns.push_back({"target HIDDEN", Column::Use::argument});
  if (type == PuzzleType::ladder) columns.push_back({"dictionary HIDDEN", Column::Use::argument});
  columns.push_back({"moves HIDDEN", Column::Use::argument});
  return columns;
}

Column column_of_states(PuzzleType type) {
  return type == PuzzleType::board ? Column{"board TEXT", Column::Use::board} : Column{"word TEXT"};
}

PairAnswer ask_of(PuzzleType type, Answers& answers, SqlArguments arguments,
                  const Request& request) {
  return (type == PuzzleType::board ? ask_of_boards : ask_of_words)(answers, arguments, request);
}

void list_boards(Answers& answers, SqlArguments arguments, const TakeRow& take) {
  const Rule rule = rule_in(answers, arguments[1]);
  answers.boards.for_each_from(
      read_board(*arguments[0], rule), rule, any_steps, [](Via /*via*/) {}, take);
}

void list_words(Answers& answers, SqlArguments arguments, const TakeRow& take) {
  Dictionary& dictionary = dictionary_in(answers, arguments.subspan(1));
  const State word = dictionary.spell(*arguments[0]);
  LadderPuzzle(dictionary.ladders(length_of(word)), word).for_each_around(any_steps, take);
}

}  // namespace

std::unique_ptr<VirtualTable> targets_table(PuzzleType type) {
  const Column target{"target TEXT", column_of_states(type).use};
  return std::make_unique<ListingTable>(
      StateListing{.columns = columns_of(type, target, {"steps INTEGER"}, /*has_target=*/false),
                   .state_column = 0,
                   .needed_arguments = 1,
                   .list = type == PuzzleType::board ? list_boards : list_words});
}

std::unique_ptr<VirtualTable> path_table(PuzzleType type) {
  const auto list = [type](Answers& answers, SqlArguments arguments, const TakeRow& take) {
    const PairAnswer answer = ask_of(type, answers, arguments, {.path = true});
    int step = 0;
    for (const State& state : answer.board_path ? answer.board_path->spellings() : answer.path) {
      take(state, step++);
    }
  };
  return std::make_unique<ListingTable>(StateListing{
      .columns = columns_of(type, {"step INTEGER"}, column_of_states(type), /*has_target=*/true),
      .state_column = 1,
      .needed_arguments = 2,
      .list = list});
}

std::unique_ptr<VirtualTable> hints_table(PuzzleType type) {
  const auto list = [type](Answers& answers, SqlArguments arguments, const TakeRow& take) {
    for (const Hint& hint : ask_of(type, answers, arguments, {.hints = true}).hints) {
      take(hint.state, hint.steps);
    }
  };
  return std::make_unique<ListingTable>(StateListing{
      .columns = columns_of(type, column_of_states(type), {"steps INTEGER"}, /*has_target=*/true),
      .state_column = 0,
      .needed_arguments = 2,
      .list = list});
}

}  // namespace stepbase
