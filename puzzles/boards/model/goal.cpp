#include "puzzles/boards/model/goal.hpp"

#include "base/format.hpp"
#include "base/text.hpp"

namespace stepbase {

std::string Goal::standard_name() const {
  return rule == MoveRule::slide ? board.spelling()
                                 : formatted("{}-{}", board.spelling(), rule.label());
}

std::string Goal::rules() const { return formatted("{} {}", board.spelling(), rule.key()); }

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
  return formatted("`stepbase-gen goal {}{}` stores the table for it", shell_word(board.spelling()),
                   rule.option());
}

}  // namespace stepbase
