#include "query/sql/functions.hpp"

#include <array>
#include "base/numbers.hpp"
#include "query/sql/collations.hpp"
#include "query/sql/queries.hpp"
#include "query/sql/virtual_table.hpp"

namespace stepbase {
namespace {

constexpr int most_arguments = 4;

void set_steps(sqlite3_context* context, const PairAnswer& answer) {
  if (answer.steps) set_result(context, *answer.steps);
}

void board_steps(Answers& answers, SqlArguments arguments, sqlite3_context* result) {
  set_steps(result, ask_of_boards(answers, arguments, {}));
}

void ladder_steps(Answers& answers, SqlArguments arguments, sqlite3_context* result) {
  set_steps(result, ask_of_words(answers, arguments, {}));
}

void multiple(Answers& answers, SqlArguments arguments, sqlite3_context* result) {
  const MultipleAnswer answer =
      answers.multiples.answer(parse_number(*arguments[0], "n"), parse_number(*arguments[1], "m"));
  if (answer.multiple) set_result(result, answer.multiple->spelling());
}

void digit_multiple(Answers& answers, SqlArguments arguments, sqlite3_context* result) {
  const DigitSet set =
      DigitSet::of(*arguments[1], parse_number(arguments[2].value_or("10"), "the base"));
  const MultipleAnswer answer =
      answers.multiples.answer(parse_number(*arguments[0], "n"), std::nullopt, set);
  if (answer.multiple) set_result(result, answer.multiple->spelling());
}

// One function on one connection. SQLite owns it.
struct Function {
  std::shared_ptr<SqlState> state;
  const char* name;
  void (*answer)(Answers&, SqlArguments, sqlite3_context*);
  std::optional<int> digits_at{};  // an argument whose leading zero a number would lose
  bool may_name_table = false;
};

void call_function(sqlite3_context* context, int count, sqlite3_value** values) {
  const auto& function = *static_cast<Function*>(sqlite3_user_data(context));
  char* message = nullptr;
  const int code = function.state->guarded(function.name, message, [&] {
    std::array<std::optional<std::string>, most_arguments> texts;
    for (int at = 0; at < count; ++at) {
      texts[at] = text_in(values[at]);
      if (!texts[at]) return;
    }
    if (function.digits_at && sqlite3_value_type(values[*function.digits_at]) != SQLITE_TEXT) {
      throw bad_input("write the digits as text, such as '01'");
    }
    SqlState& state = *function.state;
    function.answer(function.may_name_table ? state.latest_answers() : state.answers(), texts,
                    context);
  });
  if (message != nullptr) sqlite3_result_error(context, message, -1);
  if (code != SQLITE_OK) sqlite3_result_error_code(context, code);
  sqlite3_free(message);
}

template <int (*Compare)(std::string_view, std::string_view)>
int collate(void* /*data*/, int first_size, const void* first, int second_size,
            const void* second) noexcept {
  return Compare({static_cast<const char*>(first), static_cast<std::size_t>(first_size)},
                 {static_cast<const char*>(second), static_cast<std::size_t>(second_size)});
}

}  // namespace

int add_sql_functions(const std::shared_ptr<SqlState>& state) {
  sqlite3* const connection = state->connection();
  int code = sqlite3_create_collation(connection, board_collation, SQLITE_UTF8, nullptr,
                                      collate<compare_boards>);
  if (code == SQLITE_OK) {
    code = sqlite3_create_collation(connection, number_collation, SQLITE_UTF8, nullptr,
                                    collate<compare_numbers>);
  }
  const auto add_function = [&](const Function& function, int arguments) {
    if (code != SQLITE_OK) return;
    // A stored table may be replaced, which would leave an index on the function stale.
    const int flags = function.may_name_table ? 0 : SQLITE_DETERMINISTIC;
    code = sqlite3_create_function_v2(connection, function.name, arguments,
                                      SQLITE_UTF8 | SQLITE_INNOCUOUS | flags,
                                      new Function(function), call_function, nullptr, nullptr,
                                      [](void* owned) { delete static_cast<Function*>(owned); });
  };
  const auto add_table = [&](const char* name, std::unique_ptr<VirtualTable> table) {
    if (code == SQLITE_OK) code = add_virtual_table(state, name, std::move(table));
  };

  add_function({state, "stepbase_board_steps", board_steps}, 2);
  add_function({state, "stepbase_board_steps", board_steps, {}, /*may_name_table=*/true}, 3);
  for (const int arguments : {2, 3, 4}) {
    add_function({state, "stepbase_ladder_steps", ladder_steps, {}, /*may_name_table=*/true},
                 arguments);
  }
  for (const int arguments : {2, 3}) {
    add_function({state, "stepbase_digit_multiple", digit_multiple, 1}, arguments);
  }
  add_function({state, "stepbase_multiple", multiple}, 2);
  add_table("stepbase_board_targets", targets_table(PuzzleType::board));
  add_table("stepbase_board_path", path_table(PuzzleType::board));
  add_table("stepbase_board_hints", hints_table(PuzzleType::board));
  add_table("stepbase_ladder_targets", targets_table(PuzzleType::ladder));
  add_table("stepbase_ladder_path", path_table(PuzzleType::ladder));
  add_table("stepbase_ladder_hints", hints_table(PuzzleType::ladder));
  add_table("stepbase_board_distances", board_distances_table());
  add_table("stepbase_goal_distances", goal_distances_table());
  add_table("stepbase_multiples", multiples_table());
  return code;
}

}  // namespace stepbase
