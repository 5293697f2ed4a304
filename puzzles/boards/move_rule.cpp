#include "puzzles/boards/move_rule.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"

namespace stepbase {
namespace {

// A rule is the squared lengths of its leaps, so it is the same under every rotation and
// reflection, and every move can be undone. The tables rely on both.
struct RuleEntry {
  std::string_view name;
  std::array<int, 2> squared_leaps;
};

// In the order of MoveRule.
constexpr std::array<RuleEntry, 3> rule_entries{
    {{"slide", {1, 1}}, {"king", {1, 2}}, {"knight", {5, 5}}}};
constexpr int longest_leap = 2;  // in rows or columns

const RuleEntry& entry_of(MoveRule rule) { return rule_entries.at(static_cast<int>(rule)); }

}  // namespace

std::string_view name_of(MoveRule rule) { return entry_of(rule).name; }

MoveRule parse_move_rule(std::string_view name) {
  std::string names;
  for (std::size_t at = 0; at < rule_entries.size(); ++at) {
    if (rule_entries[at].name == name) return static_cast<MoveRule>(at);
    names.append(at == 0 ? "" : ", ").append(rule_entries[at].name);
  }
  throw bad_input("there is no move rule {}; choose from {}", excerpt(name), names);
}

bool flips_colour(MoveRule rule) {
  return std::ranges::all_of(entry_of(rule).squared_leaps, [](int leap) { return leap % 2 == 1; });
}

CellGraph::CellGraph(const Board& shape, MoveRule rule) {
  std::vector<StateId> cell_at(shape.spelling().size());
  for (int row = 0; row < shape.height(); ++row) {
    for (int column = 0; column < shape.width(); ++column) {
      if (shape.at({row, column}) == Board::wall) continue;
      cell_at[shape.offset({row, column})] = places.size();
      places.push_back({row, column});
    }
  }
  const auto& leaps = entry_of(rule).squared_leaps;
  for (const Place from : places) {
    for (int down = -longest_leap; down <= longest_leap; ++down) {
      for (int right = -longest_leap; right <= longest_leap; ++right) {
        const Place to{from.row + down, from.column + right};
        if (std::ranges::count(leaps, down * down + right * right) > 0 && shape.contains(to) &&
            shape.at(to) != Board::wall) {
          graph.links.push_back(cell_at[shape.offset(to)]);
        }
      }
    }
    graph.end_state();
  }
}

}  // namespace stepbase
