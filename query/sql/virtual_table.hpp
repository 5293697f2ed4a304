// SQLite's virtual tables as C++ classes, so that each table says only what is its own.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/range.hpp"
#include "query/sql/state.hpp"

namespace stepbase {

struct Column {
  // What a scan is told of the query's conditions on the column.
  enum class Use {
    none,
    argument,  // the value that it must equal, which the scan cannot do without once it is named
    key,       // the same, if it is known by then
    board,     // a key in normal spelling; else its patterns and limits
    bounds,    // the numbers that it may hold; SQLite checks the rows again
  };

  const char* declaration;
  Use use = Use::none;
};

struct Condition {
  bool is_given = false;
  std::string text{};                   // of an argument, a key or a board
  Range numbers{INT32_MIN, INT32_MAX};  // within the bounds
  bool allows_null = true;

  // A board's LIKE, GLOB, < or >, which SQLite checks again.
  struct Filter {
    int op;
    std::string text;
  };
  std::vector<Filter> filters{};
  bool has_filters = false;  // known to a plan, too

  // Whether a board's normal spelling passes them.
  [[nodiscard]] bool admits(const std::string& board) const;
};

using Conditions = std::vector<Condition>;  // by column

// One cursor's pass over rows.
class Scan {
 public:
  virtual ~Scan() = default;

  // A join begins the same scan again for each of its rows.
  virtual void start(const Conditions& conditions) = 0;
  virtual bool next() = 0;  // goes to the first row, too; false past the last

  virtual Value column(int column) = 0;  // valid until the next call
  // The same for one row in every scan of a connection, and different for any other: under OR,
  // SQLite drops a row whose number it has seen.
  virtual std::int64_t row_id() = 0;
};

struct Estimate {
  double cost;
  std::int64_t rows;
};

class VirtualTable {
 public:
  virtual ~VirtualTable() = default;

  [[nodiscard]] virtual std::span<const Column> columns() const = 0;
  // Of the conditions, only `is_given` and `has_filters` are known yet.
  [[nodiscard]] virtual Estimate estimate(const Conditions& conditions) const = 0;
  virtual std::unique_ptr<Scan> open(SqlState& state) = 0;
};

// It can be read by its name, or made under another by CREATE VIRTUAL TABLE. Returns a result code.
int add_virtual_table(const std::shared_ptr<SqlState>& state, const char* name,
                      std::unique_ptr<VirtualTable> table);

std::unique_ptr<VirtualTable> targets_table(PuzzleType type);
std::unique_ptr<VirtualTable> path_table(PuzzleType type);
std::unique_ptr<VirtualTable> hints_table(PuzzleType type);
std::unique_ptr<VirtualTable> board_distances_table();
std::unique_ptr<VirtualTable> goal_distances_table();
std::unique_ptr<VirtualTable> multiples_table();

}  // namespace stepbase
