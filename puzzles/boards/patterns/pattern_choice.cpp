#include "puzzles/boards/patterns/pattern_choice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "base/random.hpp"

namespace stepbase {
namespace {

std::string with_pieces(std::string pieces, std::string_view more) {
  std::ranges::sort(pieces.append(more));
  return pieces;
}

// Settles how many pieces each pattern has.
class PatternSizes {
 public:
  PatternSizes(const PatternGoal& goal, double bytes, SharedRows& rows)
      : goal_(goal), bytes_(bytes), rows_(rows) {
    for (const char kind : Board::symbols.substr(1)) {
      if (const int count = goal.goal.board.count(kind); count > 0) {
        kinds_.emplace_back(count, kind);
      }
    }
    std::ranges::stable_sort(kinds_, std::greater(), &std::string::size);
  }

  Partition choose() {
    Partition patterns = packed(bytes_);
    while (std::ssize(patterns) < goal_.goal.board.pieces() && !fits(patterns)) {
      double largest = 0;
      for (const std::string& pieces : patterns) {
        if (pieces.size() > 1) largest = std::max(largest, bytes_of(pieces));
      }
      patterns = packed(largest - 1);
    }
    while (bytes_ > 0 && grow_one(patterns)) std::erase(patterns, "");
    return patterns;
  }

 private:
  // Infinite if it is surely too many, which spares numbering its rows.
  double bytes_of(const std::string& pieces) {
    if (pieces.empty()) return 0;
    if (!can_be_pattern(goal_, pieces)) return INFINITY;
    const int cells = static_cast<int>(goal_.homes.size());
    const int count = static_cast<int>(pieces.size());
    const double choices = cell_choices(cells, count);
    const double numbering =
        choices * (cells + 4) + PatternColumns::bytes_for(pieces, goal_.most_passed);
    const auto row = static_cast<double>(sizeof(std::uint64_t) * goal_.words_in_a_row(pieces));
    return numbering + choices * row > bytes_ ? INFINITY
                                              : numbering + rows_.of(count)->size() * row;
  }

  bool fits(const Partition& patterns) {
    double bytes = 0;
    for (const std::string& pieces : patterns) bytes += bytes_of(pieces);
    return bytes <= bytes_;
  }

  // Each kind joins the first pattern that has room. One that no pattern could hold is split.
  Partition packed(double most_bytes) {
    Partition patterns;
    for (std::string left : kinds_) {
      const auto has_room = [&](const std::string& pieces) {
        return bytes_of(with_pieces(pieces, left)) <= most_bytes;
      };
      if (const auto open = std::ranges::find_if(patterns, has_room); open != patterns.end()) {
        *open = with_pieces(*open, left);
        continue;
      }
      while (!left.empty()) {
        std::string pieces = left;
        while (pieces.size() > 1 && bytes_of(pieces) > most_bytes) pieces.pop_back();
        left.erase(0, pieces.size());
        patterns.push_back(pieces);
      }
    }
    return patterns;
  }

  // Uses room that is left, by moving a kind from a pattern to one that is no smaller.
  bool grow_one(Partition& patterns) {
    std::ranges::stable_sort(patterns, std::greater(), &std::string::size);
    for (std::size_t large = patterns.size(); large-- > 0;) {
      for (std::size_t small = patterns.size() - 1; small > large; --small) {
        Partition changed = patterns;
        const std::size_t start = changed[small].find(changed[small].back());
        changed[large] = with_pieces(changed[large], changed[small].substr(start));
        changed[small].erase(start);
        if (!fits(changed)) continue;
        patterns = changed;
        return true;
      }
    }
    return false;
  }

  const PatternGoal& goal_;
  double bytes_;
  SharedRows& rows_;
  std::vector<std::string> kinds_;  // each with all its pieces, the commonest first
};

// Exchanges equally common kinds between patterns, which keeps their sizes.
class PatternShapes {
 public:
  explicit PatternShapes(const PatternGoal& goal) {
    for (std::size_t cell = 0; cell < goal.homes.size(); ++cell) {
      ++counts_[Board::value_of(goal.homes[cell])];
      const std::vector<int> steps = steps_from(goal.cells.graph, cell);
      for (std::size_t other = 0; other < steps.size(); ++other) {
        distances_[Board::value_of(goal.homes[cell])][Board::value_of(goal.homes[other])] +=
            steps[other] == unreached ? max_pattern_cells : steps[other];
      }
    }
  }

  Partition tighten(Partition patterns) const {
    constexpr int fresh_starts = 24;
    Partition best = patterns;
    Random random(1);
    for (int start = 0; start < fresh_starts; ++start) {
      for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for_each_exchange(patterns,
                          [&](std::string& one, char mine, std::string& other, char theirs) {
                            if (gain(one, mine, theirs) + gain(other, theirs, mine) <= 0) return;
                            exchange(one, mine, other, theirs);
                            has_changed = true;
                          });
      }
      if (spread_of(patterns) < spread_of(best)) best = patterns;
      for_each_exchange(patterns,
                        [&](std::string& one, char mine, std::string& other, char theirs) {
                          if (random.below(4) == 0) exchange(one, mine, other, theirs);
                        });
    }
    for (std::string& pieces : best) std::ranges::sort(pieces);
    return best;
  }

 private:
  [[nodiscard]] int distance(char kind, char other) const {
    return distances_[Board::value_of(kind)][Board::value_of(other)];
  }

  // Between the homes of the kinds in each pattern.
  [[nodiscard]] int spread_of(const Partition& patterns) const {
    int spread = 0;
    for (const std::string& pieces : patterns) {
      for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (pieces.find(pieces[at]) == at) {
          spread += distance_within(pieces, pieces[at], pieces[at]);
        }
      }
    }
    return spread;
  }

  [[nodiscard]] int distance_within(const std::string& pieces, char kind, char but_for) const {
    int sum = 0;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      if (pieces[at] != but_for && (at == 0 || pieces[at] != pieces[at - 1])) {
        sum += distance(kind, pieces[at]);
      }
    }
    return sum;
  }

  [[nodiscard]] int gain(const std::string& pieces, char leaving, char coming) const {
    return distance_within(pieces, leaving, leaving) - distance_within(pieces, coming, leaving);
  }

  static void exchange(std::string& one, char mine, std::string& other, char theirs) {
    std::ranges::replace(one, mine, theirs);
    std::ranges::replace(other, theirs, mine);
  }

  template <typename Visit>
  void for_each_exchange(Partition& patterns, Visit visit) const {
    const auto size_if_whole = [&](const std::string& pieces, char kind) {
      const int count = counts_[Board::value_of(kind)];
      return count == 1 || std::ranges::count(pieces, kind) == count ? count : 0;
    };
    for (auto one = patterns.begin(); one != patterns.end(); ++one) {
      for (auto other = one + 1; other != patterns.end(); ++other) {
        for (const char& mine : *one) {
          for (const char& theirs : *other) {
            const int size = size_if_whole(*one, mine);
            if (size > 0 && size == size_if_whole(*other, theirs)) {
              visit(*one, mine, *other, theirs);
            }
          }
        }
      }
    }
  }

  static constexpr std::size_t kinds = Board::symbols.size();
  std::array<int, kinds> counts_{};
  std::array<std::array<int, kinds>, kinds> distances_{};  // summed over their homes
};

}  // namespace

bool can_be_pattern(const PatternGoal& goal, std::string_view pieces) {
  return !pieces.empty() && orders_of(pieces) <= max_pattern_columns &&
         cell_choices(static_cast<int>(goal.homes.size()), static_cast<int>(pieces.size())) <=
             max_cell_choices;
}

Partition choose_patterns(const PatternGoal& goal, double bytes, SharedRows& rows) {
  Partition patterns = PatternSizes(goal, bytes, rows).choose();
  if (std::ssize(patterns) < goal.goal.board.pieces()) {
    patterns = PatternShapes(goal).tighten(patterns);
  }
  std::ranges::sort(patterns);
  return patterns;
}

}  // namespace stepbase
