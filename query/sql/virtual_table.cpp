#include "query/sql/virtual_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/text.hpp"
#include "query/sql/collations.hpp"

namespace stepbase {
namespace {

using Use = Column::Use;

// SQLite owns each of these three.
struct Module {
  std::shared_ptr<SqlState> state;
  const char* name;
  std::unique_ptr<VirtualTable> table;
};

struct Connected : sqlite3_vtab {
  Module* module;
};

struct Cursor : sqlite3_vtab_cursor {
  std::unique_ptr<Scan> scan;
  bool has_row = false;
};

Module& module_of(sqlite3_vtab* table) { return *static_cast<Connected*>(table)->module; }

template <typename Action>
int guarded_on(sqlite3_vtab* table, Action action) {
  Module& module = module_of(table);
  return module.state->guarded(module.name, table->zErrMsg, action);
}

int connect_table(sqlite3* handle, void* data, int /*count*/, const char* const* /*arguments*/,
                  sqlite3_vtab** table, char** message) {
  auto* module = static_cast<Module*>(data);
  int declared = SQLITE_OK;
  const int code = module->state->guarded(module->name, *message, [&] {
    std::vector<std::string> columns;
    for (const Column& column : module->table->columns()) columns.emplace_back(column.declaration);
    declared = sqlite3_declare_vtab(handle,
                                    formatted("CREATE TABLE x({})", joined(columns, ", ")).c_str());
    sqlite3_vtab_config(handle, SQLITE_VTAB_INNOCUOUS);
    if (declared == SQLITE_OK) *table = new Connected{{}, module};
  });
  return code == SQLITE_OK ? declared : code;
}

int disconnect_table(sqlite3_vtab* table) {
  delete static_cast<Connected*>(table);
  return SQLITE_OK;
}

bool is_equality(int op) {
  return op == SQLITE_INDEX_CONSTRAINT_EQ || op == SQLITE_INDEX_CONSTRAINT_IS;
}

bool is_limit(int op) {
  return op == SQLITE_INDEX_CONSTRAINT_GT || op == SQLITE_INDEX_CONSTRAINT_GE ||
         op == SQLITE_INDEX_CONSTRAINT_LT || op == SQLITE_INDEX_CONSTRAINT_LE;
}

bool is_pattern(int op) {
  return op == SQLITE_INDEX_CONSTRAINT_LIKE || op == SQLITE_INDEX_CONSTRAINT_GLOB;
}

// Whether a scan can make use of the plan's constraint at `at`, given its value.
bool serves(Use use, sqlite3_index_info& plan, int at) {
  const int op = plan.aConstraint[at].op;
  const std::string_view collation = sqlite3_vtab_collation(&plan, at);
  switch (use) {
    case Use::argument:
      return is_equality(op);
    case Use::key:
      return is_equality(op) && is_one_of(collation, {"binary"});
    case Use::board:
      return is_pattern(op) || ((is_equality(op) || is_limit(op)) &&
                                is_one_of(collation, {"binary", board_collation}));
    case Use::bounds:
      return is_equality(op) || is_limit(op) || op == SQLITE_INDEX_CONSTRAINT_ISNULL ||
             op == SQLITE_INDEX_CONSTRAINT_ISNOTNULL;
    case Use::none:
      break;
  }
  return false;
}

// The first argument that the query uses and the plan does not give, or -1. Its default will not
// do: the query may ask for other values in a way that SQLite does not pass on, as under OR or <>.
int missing_argument(std::span<const Column> columns, const Conditions& conditions,
                     const sqlite3_index_info& plan) {
  for (int at = 0; at < std::ssize(columns); ++at) {
    const bool is_used = (plan.colUsed >> at & 1) != 0;
    if (columns[at].use == Use::argument && is_used && !conditions[at].is_given) return at;
  }
  return -1;
}

// For each value that `start_scan` gets, a plan's text has a column, an operator, and 1 if boards
// are compared in any spelling. Its number is the missing argument. False if an argument comes from
// a later table of the join, which rules this order out.
bool make_plan(const VirtualTable& table, sqlite3_index_info& plan) {
  const std::span<const Column> columns = table.columns();
  Conditions conditions(columns.size());
  std::vector<int> named_arguments;
  std::string text;
  int values = 0;
  for (int at = 0; at < plan.nConstraint; ++at) {
    const auto& constraint = plan.aConstraint[at];
    if (constraint.iColumn < 0 || constraint.iColumn >= std::ssize(columns)) continue;
    const Use use = columns[constraint.iColumn].use;
    if (!serves(use, plan, at)) continue;
    if (use == Use::argument) named_arguments.push_back(constraint.iColumn);
    Condition& condition = conditions[constraint.iColumn];
    const bool is_filter = use == Use::board && !is_equality(constraint.op);
    const bool is_exact = use != Use::bounds && !is_filter;
    if (constraint.usable == 0 || (condition.is_given && is_exact)) continue;
    condition.is_given |= !is_filter;
    condition.has_filters |= is_filter;
    plan.aConstraintUsage[at] = {.argvIndex = ++values, .omit = is_exact};
    text += formatted("{} {} {:d} ", constraint.iColumn, constraint.op,
                      is_one_of(sqlite3_vtab_collation(&plan, at), {board_collation}));
  }
  if (!std::ranges::all_of(named_arguments,
                           [&](int column) { return conditions[column].is_given; })) {
    return false;
  }

  plan.idxStr = sqlite3_mprintf("%s", text.c_str());
  if (plan.idxStr == nullptr) throw std::bad_alloc();
  plan.needToFreeIdxStr = 1;
  const Estimate estimate = table.estimate(conditions);
  plan.idxNum = missing_argument(columns, conditions, plan);
  plan.estimatedCost = plan.idxNum < 0 ? estimate.cost : 1e40;  // any other plan is better
  plan.estimatedRows = estimate.rows;
  return true;
}

int plan_scan(sqlite3_vtab* table, sqlite3_index_info* plan) {
  bool is_possible = true;
  const int code =
      guarded_on(table, [&] { is_possible = make_plan(*module_of(table).table, *plan); });
  return is_possible ? code : SQLITE_CONSTRAINT;
}

void narrow(Condition& condition, int op, sqlite3_value* value) {
  Range& numbers = condition.numbers;
  const int type = sqlite3_value_numeric_type(value);
  if (op == SQLITE_INDEX_CONSTRAINT_ISNOTNULL) {
    condition.allows_null = false;
    return;
  }
  const bool asks_for_null = op == SQLITE_INDEX_CONSTRAINT_ISNULL ||
                             (op == SQLITE_INDEX_CONSTRAINT_IS && type == SQLITE_NULL);
  condition.allows_null &= asks_for_null;
  if (asks_for_null || type == SQLITE_NULL) {
    numbers.last = numbers.first - 1;
    return;
  }
  // SQLite takes any text or blob to be greater than every number.
  constexpr double beyond = 0x1p32;
  const bool is_number = type == SQLITE_INTEGER || type == SQLITE_FLOAT;
  const double bound =
      is_number ? std::clamp(sqlite3_value_double(value), -beyond, beyond) : beyond;
  const auto below = static_cast<std::int64_t>(std::floor(bound));
  const auto above = static_cast<std::int64_t>(std::ceil(bound));
  if (op == SQLITE_INDEX_CONSTRAINT_GT) numbers.first = std::max(numbers.first, below + 1);
  if (op == SQLITE_INDEX_CONSTRAINT_LT) numbers.last = std::min(numbers.last, above - 1);
  if (op == SQLITE_INDEX_CONSTRAINT_GE || is_equality(op)) {
    numbers.first = std::max(numbers.first, above);
  }
  if (op == SQLITE_INDEX_CONSTRAINT_LE || is_equality(op)) {
    numbers.last = std::min(numbers.last, below);
  }
}

// SQLite compares a user's column with ours by the user's collation in some forms of a condition,
// such as NOT IN, and never tells us. So that every form gives one result, boards are plain text in
// all of them, and where we do see another spelling, we refuse it.
void require_normal_spelling(const std::string& text) {
  const std::string normal = board_key(text);
  if (normal == text) return;
  throw bad_input("{} is written {} here; write it so, or put COLLATE {} after this table's column",
                  excerpt(text), excerpt(normal), board_collation);
}

// None if no row can meet them: an argument or a key is NULL, or a key is a blob.
std::optional<Conditions> conditions_in(std::span<const Column> columns, const char* plan,
                                        std::span<sqlite3_value*> values) {
  Conditions conditions(columns.size());
  for (sqlite3_value* value : values) {
    char* rest = nullptr;
    const auto column = std::strtol(plan, &rest, 10);
    const auto op = static_cast<int>(std::strtol(rest, &rest, 10));
    const bool is_any_spelling = std::strtol(rest, &rest, 10) == 1;
    plan = rest;
    Condition& condition = conditions[column];
    const Use use = columns[column].use;
    if (use == Use::bounds) {
      condition.is_given = true;
      narrow(condition, op, value);
      continue;
    }
    const int type = sqlite3_value_type(value);
    std::optional<std::string> text = text_in(value);
    if (!text || (type == SQLITE_BLOB && use != Use::argument && is_equality(op))) {
      return std::nullopt;
    }
    if (use == Use::board && is_any_spelling && !is_pattern(op)) text = board_key(*text);
    if (is_equality(op)) {
      if (use == Use::board) require_normal_spelling(*text);
      condition.is_given = true;
      condition.text = std::move(*text);
    } else if (type == SQLITE_TEXT) {
      condition.has_filters = true;
      condition.filters.push_back({op, std::move(*text)});
    }
  }
  return conditions;
}

int open_cursor(sqlite3_vtab* table, sqlite3_vtab_cursor** cursor) {
  Module& module = module_of(table);
  return guarded_on(table, [&] { *cursor = new Cursor{{}, module.table->open(*module.state)}; });
}

int close_cursor(sqlite3_vtab_cursor* cursor) {
  delete static_cast<Cursor*>(cursor);
  return SQLITE_OK;
}

int start_scan(sqlite3_vtab_cursor* base, int missing_argument, const char* plan, int count,
               sqlite3_value** values) {
  auto& cursor = static_cast<Cursor&>(*base);
  cursor.has_row = false;
  return guarded_on(base->pVtab, [&] {
    const std::span<const Column> columns = module_of(base->pVtab).table->columns();
    if (missing_argument >= 0) {
      std::string_view declaration = columns[missing_argument].declaration;
      throw bad_input(
          "the query uses `{0}` and does not always give it; pass it as an argument, or write {0} "
          "IN (...)",
          take_token(declaration));
    }
    const std::optional<Conditions> conditions =
        conditions_in(columns, plan, {values, values + count});
    if (!conditions) return;
    cursor.scan->start(*conditions);
    cursor.has_row = cursor.scan->next();
  });
}

int next_row(sqlite3_vtab_cursor* base) {
  auto& cursor = static_cast<Cursor&>(*base);
  return guarded_on(base->pVtab, [&] { cursor.has_row = cursor.scan->next(); });
}

int is_past_the_end(sqlite3_vtab_cursor* cursor) {
  return static_cast<Cursor*>(cursor)->has_row ? 0 : 1;
}

int read_column(sqlite3_vtab_cursor* cursor, sqlite3_context* context, int column) {
  return guarded_on(cursor->pVtab, [&] {
    set_result(context, static_cast<Cursor*>(cursor)->scan->column(column));
  });
}

int read_row_id(sqlite3_vtab_cursor* cursor, sqlite3_int64* row) {
  return guarded_on(cursor->pVtab, [&] { *row = static_cast<Cursor*>(cursor)->scan->row_id(); });
}

constexpr sqlite3_module routines{.xCreate = connect_table,
                                  .xConnect = connect_table,
                                  .xBestIndex = plan_scan,
                                  .xDisconnect = disconnect_table,
                                  .xDestroy = disconnect_table,
                                  .xOpen = open_cursor,
                                  .xClose = close_cursor,
                                  .xFilter = start_scan,
                                  .xNext = next_row,
                                  .xEof = is_past_the_end,
                                  .xColumn = read_column,
                                  .xRowid = read_row_id};

}  // namespace

bool Condition::admits(const std::string& board) const {
  return std::ranges::all_of(filters, [&](const Filter& filter) {
    switch (filter.op) {
      case SQLITE_INDEX_CONSTRAINT_LIKE:
        return sqlite3_strlike(filter.text.c_str(), board.c_str(), 0) == 0;
      case SQLITE_INDEX_CONSTRAINT_GLOB:
        return sqlite3_strglob(filter.text.c_str(), board.c_str()) == 0;
      case SQLITE_INDEX_CONSTRAINT_GT:
      case SQLITE_INDEX_CONSTRAINT_GE:
        return board >= filter.text;
      default:
        return board <= filter.text;
    }
  });
}

int add_virtual_table(const std::shared_ptr<SqlState>& state, const char* name,
                      std::unique_ptr<VirtualTable> table) {
  return sqlite3_create_module_v2(state->connection(), name, &routines,
                                  new Module{state, name, std::move(table)},
                                  [](void* module) { delete static_cast<Module*>(module); });
}

}  // namespace stepbase
