// Codes do not give the steps, so this recovers them. Level 0 is the goals, and level n + 1 is the
// entries beside level n that have no level yet. The table is right exactly if each level has its
// own code, and what is left has 0.
//
// It takes the regions, moves and orders from the cells and the pieces, and not from the search or
// its tables. From a Pattern it takes only the numbers that lookups use, and checks them.
#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>
#include <utility>

#include "base/activity.hpp"
#include "generator/tables/table_types.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

using Bits = std::vector<std::uint64_t>;

class PatternVerifier {
 public:
  PatternVerifier(const Verification& verification, const std::string& table,
                  const PatternGoal& goal, const Pattern& pattern, std::string_view codes)
      : verification_(verification),
        table_(table),
        goal_(goal),
        pattern_(pattern),
        codes_(codes),
        width_((pattern.columns().size() + 63) / 64),
        rows_(pattern.rows().size()) {
    list_orders();
    list_rows();
  }

  Distribution run(Activity& proving) {
    Distribution entries;
    for (std::uint64_t count = settle(0); count > 0; count = settle(entries.diameter() + 1)) {
      entries.pairs.push_back(count);
      proving.advance(count);
      for_each_row([&](Row& row) { reach_from_neighbours(row); });
    }
    for_each_row([&](Row& row) {
      Bits rest(width_);
      for (std::size_t word = 0; word < width_; ++word) rest[word] = ~row.levelled[word];
      require_code(row, rest, 0);
    });
    return entries;
  }

 private:
  struct Row {
    CellSet taken = 0;
    CellSet region = 0;
    Bits levelled;
    Bits level;  // empty if it has no entry in the last level
    Bits next;
  };

  void require(bool holds, std::string_view what) const {
    if (!holds) {
      verification_.require(false, table_,
                            formatted("in the pattern {}, {}", pattern_.pieces(), what));
    }
  }

  // A move keeps the order of the other pieces.
  void list_orders() {
    std::string order = pattern_.pieces();
    do {
      require(pattern_.columns().column_of(order) == orders_.size(), "a column has a wrong number");
      orders_.push_back(order);
    } while (std::next_permutation(order.begin(), order.end()));

    const int count = static_cast<int>(order.size());
    for (int from = 0; from < count; ++from) {
      for (int to = std::max(0, from - goal_.most_passed);
           to < std::min(count, from + goal_.most_passed + 1); ++to) {
        std::vector<PatternColumn>& columns = shifts_[{from, to}];
        for (std::string moved : orders_) {
          const char piece = moved[from];
          moved.erase(from, 1).insert(to, 1, piece);
          columns.push_back(std::ranges::lower_bound(orders_, moved) - orders_.begin());
        }
        require(std::equal(columns.begin(), columns.end(), pattern_.columns().shifted(from, to)),
                "a move has a wrong column");
      }
    }
  }

  [[nodiscard]] CellSet region_of(StateId cell, CellSet taken, CellSet region = 0) const {
    region |= only(cell);
    for (const StateId next : goal_.cells.graph.neighbours(cell)) {
      if (((taken | region) & only(next)) == 0) region = region_of(next, taken, region);
    }
    return region;
  }

  void list_rows() {
    std::vector<char> is_taken(goal_.homes.size());
    std::fill_n(is_taken.rbegin(), pattern_.pieces().size(), 1);
    do {
      CellSet taken = 0;
      std::string order;  // if each piece is at a home of its kind
      for (StateId cell = 0; cell < is_taken.size(); ++cell) {
        if (is_taken[cell] == 0) continue;
        taken |= only(cell);
        order += goal_.homes[cell];
      }
      CellSet done = taken;
      for (StateId cell = 0; cell < is_taken.size(); ++cell) {
        if ((done & only(cell)) == 0) done |= add_row(taken, region_of(cell, taken), order);
      }
    } while (std::next_permutation(is_taken.begin(), is_taken.end()));
    require(std::ranges::count(rows_, 0U, &Row::taken) == 0, "a row stands for nothing");
  }

  // Returns the region.
  CellSet add_row(CellSet taken, CellSet region, const std::string& order) {
    const std::uint32_t number = pattern_.rows().row_of(taken, std::countr_zero(region));
    require(number < rows_.size() && rows_[number].taken == 0, "two rows have one number");
    for_each_cell(region, [&](int cell) {
      require(pattern_.rows().row_of(taken, cell) == number, "a region has two rows");
    });
    Row& row = rows_[number] = {taken, region, Bits(width_)};
    const auto found = std::ranges::lower_bound(orders_, order);
    if (found != orders_.end() && *found == order &&
        (region & only(goal_.homes.find(Board::empty))) != 0) {
      const std::size_t column = found - orders_.begin();
      row.next.resize(width_);
      row.next[column / 64] = std::uint64_t{1} << column % 64;
    }
    return region;
  }

  template <typename Visit>
  void for_each_row(Visit visit) {
    constexpr std::size_t batch = 256;
    for_each_in_parallel((rows_.size() + batch - 1) / batch, verification_.threads,
                         [&](std::size_t item, int /*thread*/) {
                           for (std::size_t at = item * batch;
                                at < std::min((item + 1) * batch, rows_.size()); ++at) {
                             visit(rows_[at]);
                           }
                         });
  }

  // Each neighbour's piece on `from` goes back to `to`, which gives this row.
  void reach_from_neighbours(Row& row) const {
    for_each_cell(row.taken, [&](int to) {
      for (const StateId from : goal_.cells.graph.neighbours(to)) {
        if ((row.region & only(from)) == 0) continue;
        const Row& other = rows_[pattern_.rows().row_of(row.taken - only(to) + only(from), to)];
        if (other.level.empty()) continue;
        const int old_place = std::popcount(other.taken % only(from));
        const int new_place = std::popcount(row.taken % only(to));
        const std::vector<PatternColumn>& moved = shifts_.at({old_place, new_place});
        row.next.resize(width_);
        for (std::size_t word = 0; word < width_; ++word) {
          if (old_place == new_place) {
            row.next[word] |= other.level[word];
            continue;
          }
          for_each_cell(other.level[word], [&](int bit) {
            const PatternColumn column = moved[64 * word + bit];
            row.next[column / 64] |= std::uint64_t{1} << column % 64;
          });
        }
      }
    });
  }

  // Makes a level of the entries that were reached and have none, and counts them.
  std::uint64_t settle(int steps) {
    std::atomic<std::uint64_t> all = 0;
    for_each_row([&](Row& row) {
      row.level = std::exchange(row.next, {});
      std::uint64_t count = 0;
      for (std::size_t word = 0; word < row.level.size(); ++word) {
        row.levelled[word] |= row.level[word] &= ~row.levelled[word];
        count += size_of(row.level[word]);
      }
      if (count == 0) row.level = Bits();
      if (count > 0) {
        require_code(row, row.level, pattern_.code_bits() == 1 ? steps / 2 % 2 : steps % 3);
      }
      all += count;
    });
    return all;
  }

  void require_code(const Row& row, const Bits& entries, unsigned code) const {
    const char* start = codes_.data() + (&row - rows_.data()) * pattern_.row_words() * 8;
    bool holds = true;
    for (std::size_t word = 0; word < width_; ++word) {
      if (pattern_.code_bits() == 1) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, start + 8 * word, 8);
        holds &= (bits & entries[word]) == code * entries[word];
        continue;
      }
      for_each_cell(entries[word], [&](int bit) {
        const std::size_t column = 64 * word + bit;
        holds &= column >= orders_.size() || (start[column / 4] >> 2 * (column % 4) & 3U) == code;
      });
    }
    require(holds, "an entry has wrong steps");
  }

  const Verification& verification_;
  const std::string& table_;
  const PatternGoal& goal_;
  const Pattern& pattern_;
  std::string_view codes_;
  std::size_t width_;
  std::vector<Row> rows_;
  std::vector<std::string> orders_;
  std::map<std::pair<int, int>, std::vector<PatternColumn>> shifts_;
};

}  // namespace

std::string prove(const Verification& verification, const PatternsEntry& entry) {
  const std::unique_ptr<PatternSet> set = PatternSet::of(entry.goal, entry.partition);
  const std::string codes =
      ChunkReader(verification.store.database, entry.chunks(), 1).bytes_at(0, set->table_bytes());
  Activity proving("proving " + entry.name, set->entries());
  for (std::size_t at = 0; at < entry.partition.size(); ++at) {
    PatternVerifier verifier(verification, entry.name, set->goal(), set->patterns()[at],
                             std::string_view(codes).substr(set->start_of(at)));
    verification.require(verifier.run(proving).pairs == entry.histograms[at].pairs, entry.name,
                         "a histogram is wrong");
  }
  ChunkWriter chunks(verification.rows, entry.chunks());
  chunks.append(codes);
  verification.require(chunks.finish() == entry.distances_digest, entry.name,
                       "the digest is wrong");
  entry.put_rows(verification.rows);
  return formatted("{}: proved all {} entries, level by level", entry.name,
                   with_commas(set->entries()));
}

}  // namespace stepbase
