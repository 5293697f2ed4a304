#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "puzzles/boards/model/goal.hpp"
#include "puzzles/paths/pair_summary.hpp"
#include "schema/tables/chunks.hpp"
#include "schema/tables/owned_rows.hpp"

namespace stepbase {

// Up to here, each board that reaches a goal also has a row of its own, for stock SQL.
inline constexpr std::uint64_t max_goal_rows = 1'000'000;

std::vector<OwnedRows> goal_rows(std::int64_t id);

struct GoalEntry {
  static constexpr std::string_view type = "goal";
  static constexpr std::string_view noun = "a goal table";

  static std::vector<GoalEntry> read_all(const nlohmann::json& manifest, std::uint64_t file_bytes);
  static void write_all(const std::vector<const GoalEntry*>& entries, nlohmann::json& manifest);
  [[nodiscard]] Checksum added_to(Checksum digest) const;
  [[nodiscard]] std::vector<OwnedRows> rows() const { return goal_rows(id); }

  [[nodiscard]] bool has_rows() const { return pairs.steps.total() <= max_goal_rows; }
  [[nodiscard]] ChunkOwner chunks() const { return {id, name, checksum_of(goal.rules())}; }

  Goal goal;
  std::string name;
  std::string method{};
  std::int64_t id = 0;
  PairSummary pairs{};  // of each board with the goal; the hardest is the first by slot
  Checksum distances_digest = 0;
};

}  // namespace stepbase
