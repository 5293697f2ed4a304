#include "puzzles/boards/model/move_rule.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"

namespace stepbase {
namespace {

// A rule is the squared lengths of its leaps, so it is the same under every rotation and
// reflection, and every move can be undone. The tables rely on both.
struct RuleEntry {
  MoveRule rule;
  std::string_view name;
  std::array<int, 2> squared_leaps;
};

constexpr std::array<RuleEntry, 3> rule_entries{{{MoveRule::slide, "slide", {1, 1}},
                                                 {MoveRule::king, "king", {1, 2}},
                                                 {MoveRule::knight, "knight", {5, 5}}}};
constexpr int longest_leap = 2;  // in rows or columns

const RuleEntry& entry_of(MoveRule rule) {
  const auto* entry = std::ranges::find(rule_entries, rule, &RuleEntry::rule);
  if (entry == rule_entries.end()) {
    throw bad_input("there is no move rule number {}", static_cast<int>(rule));
  }
  return *entry;
}

}  // namespace

std::string_view name_of(MoveRule rule) { return entry_of(rule).name; }

std::optional<MoveRule> move_rule_named(std::string_view name) {
  const auto* entry = std::ranges::find(rule_entries, name, &RuleEntry::name);
  return entry == rule_entries.end() ? std::nullopt : std::optional(entry->rule);
}

MoveRule parse_move_rule(std::string_view name) {
  if (const std::optional<MoveRule> rule = move_rule_named(name)) return *rule;
  std::vector<std::string> names;
  names.reserve(rule_entries.size());
  for (const RuleEntry& entry : rule_entries) names.emplace_back(entry.name);
  throw bad_input("there is no move rule {}; choose from {}", excerpt(name), joined(names, ", "));
}

std::vector<Leap> leaps_of(MoveRule rule) {
  std::vector<Leap> leaps;
  for (int down = -longest_leap; down <= longest_leap; ++down) {
    for (int right = -longest_leap; right <= longest_leap; ++right) {
      if (std::ranges::count(entry_of(rule).squared_leaps, down * down + right * right) > 0) {
        leaps.push_back({down, right});
      }
    }
  }
  return leaps;
}

}  // namespace stepbase
