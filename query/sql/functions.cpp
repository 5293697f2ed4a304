#include "query/sql/functions.hpp"

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "input/numbers.hpp"
#include "puzzles/boards/board_puzzle.hpp"
#include "puzzles/boards/move_rule.hpp"
#include "puzzles/ladders/word.hpp"
#include "schema/layout.hpp"
#include "schema/sqlite_api.hpp"

namespace stepbase {
namespace {

using Texts = std::vector<std::string>;
using Targets = std::vector<std::pair<State, int>>;

Dictionary& dictionary_in(SqlState& state, const Texts& arguments, std::size_t at) {
  return at < arguments.size() ? state.answers().stored_dictionary(arguments[at])
                               : state.answers().usual_dictionary();
}

MoveRule rule_in(const Texts& arguments, std::size_t at) {
  return at < arguments.size() ? parse_move_rule(arguments[at]) : MoveRule::slide;
}

void set_text(sqlite3_context* context, std::string_view text) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own way to ask for a copy
  sqlite3_result_text64(context, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

void set_steps(sqlite3_context* context, const PairAnswer& answer) {
  if (answer.steps) sqlite3_result_int(context, *answer.steps);
}

void board_steps(SqlState& state, const Texts& arguments, sqlite3_context* result) {
  set_steps(result, state.answers().board(Board::parse(arguments[0]), Board::parse(arguments[1]),
                                          rule_in(arguments, 2), {}));
}

void ladder_steps(SqlState& state, const Texts& arguments, sqlite3_context* result) {
  set_steps(result, Answers::ladder(dictionary_in(state, arguments, 2), normal_word(arguments[0]),
                                    normal_word(arguments[1]), {}));
}

void multiple(SqlState& state, const Texts& arguments, sqlite3_context* result) {
  const MultipleAnswer answer =
      state.answers().multiple(parse_number(arguments[0], "n"), parse_number(arguments[1], "m"));
  if (answer.multiple) set_text(result, answer.multiple->spelling());
}

void board_targets(SqlState& state, const Texts& arguments, const Puzzle::TargetVisitor& visit) {
  const Board source = Board::parse(arguments[0]);
  BoardPuzzle(state.answers().distances_for(source, rule_in(arguments, 1)))
      .for_each_target(source.spelling(), visit);
}

void ladder_targets(SqlState& state, const Texts& arguments, const Puzzle::TargetVisitor& visit) {
  const State source = normal_word(arguments[0]);
  dictionary_in(state, arguments, 1).puzzle(length_of(source)).for_each_target(source, visit);
}

// One function on one connection. SQLite owns it.
struct Function {
  std::shared_ptr<SqlState> state;
  const char* name;
  void (*scalar)(SqlState&, const Texts&, sqlite3_context*) = nullptr;
  void (*table)(SqlState&, const Texts&, const Puzzle::TargetVisitor&) = nullptr;
  const char* second_argument = "";

  static void destroy(void* function) { delete static_cast<Function*>(function); }
};

// None if any is NULL.
std::optional<Texts> texts_of(std::span<sqlite3_value*> values) {
  Texts texts;
  for (sqlite3_value* value : values) {
    if (sqlite3_value_type(value) == SQLITE_NULL) return std::nullopt;
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(value));
    texts.emplace_back(text == nullptr ? "" : text, sqlite3_value_bytes(value));
  }
  return texts;
}

// No exception may cross SQLite. Returns a result code, and a message for SQLite to free.
template <typename Action>
int guarded(const Function& function, char*& message, Action action) {
  try {
    action();
    return SQLITE_OK;
  } catch (const std::bad_alloc&) {
    return SQLITE_NOMEM;
  } catch (const std::exception& error) {
    message = sqlite3_mprintf("%s: %s", function.name, error.what());
    const auto* ours = dynamic_cast<const Error*>(&error);
    if (ours != nullptr && message != nullptr)
      function.state->failure.emplace(cause_of(*ours), Error(ours->kind(), message));
    return ours != nullptr && ours->kind() == Error::Kind::storage ? SQLITE_CORRUPT : SQLITE_ERROR;
  }
}

void call_scalar(sqlite3_context* context, int count, sqlite3_value** values) {
  const auto& function = *static_cast<Function*>(sqlite3_user_data(context));
  char* message = nullptr;
  const int code = guarded(function, message, [&] {
    if (const auto texts = texts_of({values, values + count})) {
      function.scalar(*function.state, *texts, context);
    }
  });
  if (message != nullptr) sqlite3_result_error(context, message, -1);
  if (code != SQLITE_OK) sqlite3_result_error_code(context, code);
  sqlite3_free(message);
}

// A table-valued function is a virtual table whose arguments are hidden columns.
enum Column { target_column, steps_column, source_column, second_column };

struct Table : sqlite3_vtab {
  const Function* function;
};

struct Cursor : sqlite3_vtab_cursor {
  Texts arguments;
  Targets targets;
  std::size_t at = 0;
};

int connect_table(sqlite3* handle, void* data, int /*count*/, const char* const* /*arguments*/,
                  sqlite3_vtab** table, char** /*message*/) {
  const auto* function = static_cast<Function*>(data);
  char* sql =
      sqlite3_mprintf("CREATE TABLE x(target TEXT, steps INTEGER, source HIDDEN, %s HIDDEN)",
                      function->second_argument);
  const int code = sql == nullptr ? SQLITE_NOMEM : sqlite3_declare_vtab(handle, sql);
  sqlite3_free(sql);
  if (code != SQLITE_OK) return code;
  sqlite3_vtab_config(handle, SQLITE_VTAB_INNOCUOUS);
  *table = new (std::nothrow) Table{{}, function};
  return *table == nullptr ? SQLITE_NOMEM : SQLITE_OK;
}

int plan_table(sqlite3_vtab* /*table*/, sqlite3_index_info* plan) {
  int given = 0;
  for (const int column : {source_column, second_column}) {
    bool is_named = false;
    bool is_known = false;
    for (int at = 0; at < plan->nConstraint && !is_known; ++at) {
      const auto& constraint = plan->aConstraint[at];
      if (constraint.iColumn != column || constraint.op != SQLITE_INDEX_CONSTRAINT_EQ) continue;
      is_named = true;
      is_known = constraint.usable != 0;
      if (is_known) plan->aConstraintUsage[at] = {.argvIndex = ++given, .omit = 1};
    }
    // An argument that comes from a later table of the join rules this order out.
    if (is_named && !is_known) return SQLITE_CONSTRAINT;
    if (!is_named) break;
  }
  plan->estimatedRows = 10'000;
  plan->estimatedCost = given == 0 ? 1e30 : 10'000;
  return SQLITE_OK;
}

int start_scan(sqlite3_vtab_cursor* base, int /*plan*/, const char* /*plan_text*/, int count,
               sqlite3_value** values) {
  auto& cursor = static_cast<Cursor&>(*base);
  const Function& function = *static_cast<Table*>(base->pVtab)->function;
  cursor.targets.clear();
  cursor.at = 0;
  return guarded(function, base->pVtab->zErrMsg, [&] {
    if (count == 0) throw bad_input("it needs a source as its first argument");
    const std::optional<Texts> texts = texts_of({values, values + count});
    if (!texts) return;
    cursor.arguments = *texts;
    function.table(*function.state, *texts, [&](const State& target, int steps) {
      cursor.targets.emplace_back(target, steps);
    });
  });
}

int read_column(sqlite3_vtab_cursor* base, sqlite3_context* context, int column) {
  const auto& cursor = static_cast<Cursor&>(*base);
  if (column == target_column) {
    set_text(context, cursor.targets[cursor.at].first);
  } else if (column == steps_column) {
    sqlite3_result_int(context, cursor.targets[cursor.at].second);
  } else if (column - source_column < std::ssize(cursor.arguments)) {
    set_text(context, cursor.arguments[column - source_column]);
  }
  return SQLITE_OK;
}

constexpr sqlite3_module targets_module{
    .xConnect = connect_table,
    .xBestIndex = plan_table,
    .xDisconnect =
        [](sqlite3_vtab* table) {
          delete static_cast<Table*>(table);
          return SQLITE_OK;
        },
    .xOpen =
        [](sqlite3_vtab* /*table*/, sqlite3_vtab_cursor** cursor) {
          *cursor = new (std::nothrow) Cursor{};
          return *cursor == nullptr ? SQLITE_NOMEM : SQLITE_OK;
        },
    .xClose =
        [](sqlite3_vtab_cursor* cursor) {
          delete static_cast<Cursor*>(cursor);
          return SQLITE_OK;
        },
    .xFilter = start_scan,
    .xNext =
        [](sqlite3_vtab_cursor* cursor) {
          ++static_cast<Cursor*>(cursor)->at;
          return SQLITE_OK;
        },
    .xEof =
        [](sqlite3_vtab_cursor* base) {
          const auto& cursor = static_cast<Cursor&>(*base);
          return cursor.at < cursor.targets.size() ? 0 : 1;
        },
    .xColumn = read_column,
    .xRowid =
        [](sqlite3_vtab_cursor* cursor, sqlite3_int64* row) {
          *row = static_cast<sqlite3_int64>(static_cast<Cursor*>(cursor)->at);
          return SQLITE_OK;
        }};

}  // namespace

Answers& SqlState::answers() {
  if (answers_) return *answers_;
  Database database(connection_);
  return answers_.emplace(is_ours(database) ? std::make_unique<Store>(connection_) : nullptr,
                          lookup_);
}

int add_sql_functions(const std::shared_ptr<SqlState>& state) {
  sqlite3* const connection = state->connection();
  int code = SQLITE_OK;
  const auto add_scalar = [&](const Function& function, int arguments, int flags) {
    if (code != SQLITE_OK) return;
    code = sqlite3_create_function_v2(
        connection, function.name, arguments, SQLITE_UTF8 | SQLITE_INNOCUOUS | flags,
        new Function(function), call_scalar, nullptr, nullptr, Function::destroy);
  };
  const auto add_table = [&](const Function& function) {
    if (code != SQLITE_OK) return;
    code = sqlite3_create_module_v2(connection, function.name, &targets_module,
                                    new Function(function), Function::destroy);
  };
  for (const int arguments : {2, 3}) {
    add_scalar({state, "stepbase_board_steps", board_steps}, arguments, SQLITE_DETERMINISTIC);
    // Not deterministic: a dictionary may be replaced, which would leave an index on it stale.
    add_scalar({state, "stepbase_ladder_steps", ladder_steps}, arguments, 0);
  }
  add_scalar({state, "stepbase_multiple", multiple}, 2, SQLITE_DETERMINISTIC);
  add_table({state, "stepbase_board_targets", nullptr, board_targets, "moves"});
  add_table({state, "stepbase_ladder_targets", nullptr, ladder_targets, "dictionary"});
  return code;
}

}  // namespace stepbase
