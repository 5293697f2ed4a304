// stepbase_multiples: the rows of the view multiples, through the checked reader.
//
//   SELECT m, multiple FROM stepbase_multiples WHERE n = 23;
#include <algorithm>
#include <array>
#include <charconv>

#include "query/sql/virtual_table.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"

namespace stepbase {
namespace {

enum MultiplesColumn { n_column, m_column, length_column, multiple_column, value_column };
constexpr std::array<Column, 5> multiples_columns{{{"n INTEGER", Column::Use::bounds},
                                                   {"m INTEGER", Column::Use::bounds},
                                                   {"length INTEGER"},
                                                   {"multiple TEXT COLLATE stepbase_number"},
                                                   {"value NUMERIC"}}};

// Past an INTEGER, SQLite does the rounding, so that it equals the view's and a query's own.
Value number_in(std::string_view digits, Database& database) {
  std::int64_t whole = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), whole).ec == std::errc()) {
    return whole;
  }
  Statement rounded = database.query("SELECT CAST(? AS REAL)", {digits});
  rounded.step();
  return rounded.real(0);
}

class MultiplesScan final : public Scan {
 public:
  explicit MultiplesScan(SqlState& state) : state_(state), answers_(state.answers()) {
    answers_.tables.refresh();
    const Ranges stored = entry().all_ns();
    if (stored.count() > 0) stored_ = {stored.begin()->first, std::prev(stored.end())->last};
  }

  void start(const Conditions& conditions) override {
    ns_ = conditions[n_column].numbers.shared_with(stored_);
    ms_ = conditions[m_column].numbers.shared_with({1, max_m});
    n_ = ns_.first;
    m_ = ms_.first - 1;
    if (conditions[n_column].is_given || std::exchange(has_announced_, true)) return;
    std::uint64_t rows = 0;
    for (std::int64_t m = ms_.first; m <= ms_.last; ++m) rows += entry().ns[m - 1].count();
    if (rows > 0) {
      state_.note(
          formatted("multiples: reading {}; a condition on n reads fewer", counted(rows, "row")));
    }
  }

  bool next() override {
    for (; n_ <= ns_.last; ++n_, m_ = ms_.first - 1) {
      while (++m_ <= ms_.last) {
        if (entry().holds(n_, static_cast<int>(m_))) return true;
      }
    }
    return false;
  }

  Value column(int column) override {
    if (column == n_column) return n_;
    if (column == m_column) return m_;
    // The manifest says which rows there are, so only these columns read one.
    Database& database = answers_.tables.store()->database;
    if (row_.n != n_ || !row_.cells[m_ - 1]) {
      row_ = MultiplesRow::read(database, entry(), static_cast<int>(n_));
    }
    const std::optional<Multiple> multiple = row_.answer(static_cast<int>(m_), database);
    if (!multiple) return nullptr;
    if (column == length_column) return multiple->length();
    spelling_ = multiple->spelling();
    return column == value_column ? number_in(spelling_, database) : spelling_;
  }

  std::int64_t row_id() override { return n_ * max_m + m_; }

 private:
  [[nodiscard]] const MultiplesEntry& entry() const {
    return answers_.tables.manifest().multiples();
  }

  SqlState& state_;
  Answers& answers_;
  Range stored_{1, 0};  // from the least n to the greatest
  Range ns_;
  Range ms_;
  std::int64_t n_ = 0;
  std::int64_t m_ = 0;
  MultiplesRow row_;
  std::string spelling_;
  bool has_announced_ = false;
};

class MultiplesTable final : public VirtualTable {
 public:
  [[nodiscard]] std::span<const Column> columns() const override { return multiples_columns; }

  [[nodiscard]] Estimate estimate(const Conditions& conditions) const override {
    const std::int64_t ns = conditions[n_column].is_given ? 1 : max_n;
    const std::int64_t ms = conditions[m_column].is_given ? 1 : max_m;
    return {static_cast<double>(ns * (1 + ms)), ns * ms};
  }

  std::unique_ptr<Scan> open(SqlState& state) override {
    return std::make_unique<MultiplesScan>(state);
  }
};

}  // namespace

std::unique_ptr<VirtualTable> multiples_table() { return std::make_unique<MultiplesTable>(); }

}  // namespace stepbase
