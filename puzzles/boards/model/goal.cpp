#include "puzzles/boards/model/goal.hpp"

#include "base/format.hpp"

namespace stepbase {

Goal Goal::with_walls_of(const Board& source) const {
  std::string spelling = board.spelling();
  for (std::size_t at = 0; at < spelling.size(); ++at) {
    if (source.spelling()[at] == Board::wall) spelling[at] = Board::wall;
  }
  return {Board::parse_any(spelling), rule};
}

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

std::string Goal::why_no_table() const {
  const double ways = arrangements();
  return formatted("no table would fit, as the pieces have {} arrangements, past the limit of {}",
                   ways > 1e14 ? "over 10^14" : with_commas(static_cast<std::uint64_t>(ways)),
                   with_commas(max_goal_arrangements));
}

Settings Goal::settings_for(std::string_view table) const {
  Settings settings = rule.settings();
  settings.insert(settings.begin(), {std::string(table), board.spelling()});
  return settings;
}

CausedError Goal::needs_table(std::string_view problem) const {
  if (!fits_a_table()) return {Cause::other, bad_input("{}; {}", problem, why_no_table())};
  return {Cause::needs_goal_table, bad_input("{}; a goal table has no such limit", problem),
          settings_for("goal")};
}

}  // namespace stepbase
