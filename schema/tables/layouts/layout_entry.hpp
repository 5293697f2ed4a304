#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "puzzles/boards/blocks/layout_table.hpp"
#include "schema/tables/goals/goal_entry.hpp"

namespace stepbase {

// A goal table of the boards that one board can reach: for blocks, cars, or a target with
// wildcards.
struct LayoutEntry {
  static constexpr std::string_view type = "goal";
  static constexpr std::string_view noun = "a goal table for one layout";

  static std::vector<LayoutEntry> read_all(const nlohmann::json& manifest,
                                           std::uint64_t file_bytes);
  static void write_all(const std::vector<const LayoutEntry*>& entries, nlohmann::json& manifest);
  [[nodiscard]] Checksum added_to(Checksum digest) const;
  [[nodiscard]] std::vector<OwnedRows> rows() const { return goal_rows(id); }

  [[nodiscard]] std::string rules() const;  // "AA0/0B0 to ???/?AA blocks"
  [[nodiscard]] bool has_rows() const { return pairs.steps.total() <= max_goal_rows; }
  [[nodiscard]] ChunkOwner chunks() const { return {id, name, checksum_of(rules())}; }
  [[nodiscard]] LayoutSpace space() const { return {board, goal.with_walls_of(board)}; }
  // The space is of this layout, under any letters. The database must outlive the table.
  [[nodiscard]] LayoutTable table_in(Database& database, LayoutSpace own_space) const;
  // What the views show. The entry must have its id and its pairs.
  void put_rows(RowSink& sink, const LayoutTable& table) const;

  Board board;
  Goal goal;
  std::string name;
  std::int64_t id = 0;
  PairSummary pairs{};
  Checksum distances_digest = 0;
};

}  // namespace stepbase
