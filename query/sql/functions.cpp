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

void board_steps(SqlState& state, SqlArguments arguments, sqlite3_context* result) {
  set_steps(result,
            ask_of_boards(arguments[2] ? state.latest_answers() : state.answers(), arguments, {}));
}

void ladder_steps(SqlState& state, SqlArguments arguments, sqlite3_context* result) {
  set_steps(result, ask_of_words(state.latest_answers(), arguments, {}));
}

void multiple(SqlState& state, SqlArguments arguments, sqlite3_context* result) {
  const MultipleAnswer answer = state.answers().multiples.answer(parse_number(*arguments[0], "n"),
                                                                 parse_number(*arguments[1], "m"));
  if (answer.multiple) set_result(result, answer.multiple->spelling());
}

void digit_multiple(SqlState& state, SqlArguments arguments, sqlite3_context* result) {
  const DigitSet set =
      DigitSet::of(*arguments[1], parse_number(arguments[2].value_or("10"), "the base"));
  const MultipleAnswer answer =
      state.answers().multiples.answer(parse_number(*arguments[0], "n"), std::nullopt, set);
  if (answer.multiple) set_result(result, answer.multiple->spelling());
}

void no_live(SqlState& state, SqlArguments /*arguments*/, sqlite3_context* /*result*/) {
  state.forbid_live();
}

void limit_seconds(SqlState& state, SqlArguments arguments, sqlite3_context* result) {
  state.limit_seconds(parse_seconds(*arguments[0], "the limit"));
  set_result(result, state.limits.seconds);
}

// One function on one connection. SQLite owns it.
struct Function {
  std::shared_ptr<SqlState> state;
  const char* name;
  void (*answer)(SqlState&, SqlArguments, sqlite3_context*);
  int flags;
  std::optional<int> digits_at{};  // an argument whose leading zero a number would lose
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
    function.answer(*function.state, texts, context);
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
    code = sqlite3_create_function_v2(
        connection, function.name, arguments, SQLITE_UTF8 | function.flags, new Function(function),
        call_function, nullptr, nullptr, [](void* owned) { delete static_cast<Function*>(owned); });
  };
  const auto add_table = [&](const char* name, std::unique_ptr<VirtualTable> table) {
    if (code == SQLITE_OK) code = add_virtual_table(state, name, std::move(table));
  };

  constexpr int pure = SQLITE_INNOCUOUS | SQLITE_DETERMINISTIC;
  // A stored table may be replaced, which would leave an index on the function stale.
  constexpr int may_name_table = SQLITE_INNOCUOUS;
  add_function({state, "stepbase_board_steps", board_steps, pure}, 2);
  add_function({state, "stepbase_board_steps", board_steps, may_name_table}, 3);
  for (const int arguments : {2, 3, 4}) {
    add_function({state, "stepbase_ladder_steps", ladder_steps, may_name_table}, arguments);
  }
  for (const int arguments : {2, 3}) {
    add_function({state, "stepbase_digit_multiple", digit_multiple, pure, /*digits_at=*/1},
                 arguments);
  }
  add_function({state, "stepbase_multiple", multiple, pure}, 2);
  add_function({state, "stepbase_no_live", no_live, SQLITE_DIRECTONLY}, 0);
  add_function({state, "stepbase_limit_seconds", limit_seconds, SQLITE_DIRECTONLY}, 1);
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
