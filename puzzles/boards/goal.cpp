#include "puzzles/boards/goal.hpp"

#include "base/format.hpp"
#include "puzzles/boards/move_rule.hpp"

namespace stepbase {

std::string Goal::standard_name() const {
  return rule == MoveRule::slide ? board.spelling()
                                 : formatted("{}-{}", board.spelling(), name_of(rule));
}

std::string Goal::rules() const { return formatted("{} {}", board.spelling(), name_of(rule)); }

double Goal::arrangements() const {
  double ways = 1;
  int placed = 0;
  for (const char symbol : Board::symbols) {
    const int count = board.count(symbol);
    for (int alike = 1; alike <= count; ++alike) ways = ways * ++placed / alike;
  }
  return ways;
}

std::string Goal::table_advice() const {
  if (!fits_a_table()) {
    const double ways = arrangements();
    return formatted("no table would fit, as the pieces have {} arrangements, past the limit of {}",
                     ways > 1e14 ? "over 10^14" : with_commas(static_cast<std::uint64_t>(ways)),
                     with_commas(max_goal_arrangements));
  }
  return formatted("`stepbase-gen goal {0}{1}{0}{2}` stores the table for it",
                   board.walls() > 0 ? "'" : "", board.spelling(),
                   rule == MoveRule::slide ? "" : formatted(" --moves {}", name_of(rule)));
}

}  // namespace stepbase
