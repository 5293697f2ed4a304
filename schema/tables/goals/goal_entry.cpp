#include "schema/tables/goals/goal_entry.hpp"

#include "base/error.hpp"
#include "puzzles/boards/index/goal_index.hpp"
#include "schema/tables/entry_fields.hpp"

namespace stepbase {
namespace {

GoalEntry goal_from(const nlohmann::json& json, std::uint64_t file_bytes) {
  GoalEntry entry{.goal = {Board::parse(json.at("goal").get<std::string>()),
                           Rule::from_key(json.at("moves").get<std::string>())},
                  .name = json.at("name"),
                  .method = json.at("method"),
                  .id = id_in(json),
                  .pairs = pairs_from(json.at("pairs"), max_goal_arrangements),
                  .distances_digest = json.at("distances_digest")};
  entry.goal.rule.require_fit(entry.goal.board);
  const double arrangements = entry.goal.arrangements();
  if (!entry.goal.fits_a_table() || arrangements / 2 > static_cast<double>(file_bytes)) {
    throw bad_input("the file is too small for {}", excerpt(entry.name));
  }
  const Distribution& steps = entry.pairs.steps;
  if (steps.at(0) != 1 || steps.diameter() > max_goal_steps ||
      static_cast<double>(steps.total()) > arrangements) {
    throw bad_input("a histogram is wrong");
  }
  return entry;
}

}  // namespace

std::vector<GoalEntry> GoalEntry::read_all(const nlohmann::json& manifest,
                                           std::uint64_t file_bytes) {
  std::vector<GoalEntry> entries;
  if (!manifest.contains("goals")) return entries;
  for (const nlohmann::json& json : manifest["goals"]) {
    entries.push_back(goal_from(json, file_bytes));
  }
  return entries;
}

void GoalEntry::write_all(const std::vector<const GoalEntry*>& entries, nlohmann::json& manifest) {
  for (const GoalEntry* entry : entries) {
    manifest["goals"].push_back({{"id", entry->id},
                                 {"name", entry->name},
                                 {"goal", entry->goal.board.spelling()},
                                 {"moves", entry->goal.rule.key()},
                                 {"method", entry->method},
                                 {"pairs", json_of(entry->pairs)},
                                 {"distances_digest", entry->distances_digest}});
  }
}

Checksum GoalEntry::added_to(Checksum digest) const {
  digest = checksum_of(goal.rules(), checksum_of(name, digest));
  return checksum_of(distances_digest, with_pairs(digest, pairs));
}

std::vector<OwnedRows> goal_rows(std::int64_t id) {
  std::vector<OwnedRows> owned = OwnedRows::by_id(
      "goal_id", id, {"internal_goals", "internal_goal_histogram", "internal_goal_boards"});
  owned.push_back(OwnedRows::by_key("internal_distances", id));
  return owned;
}

}  // namespace stepbase
