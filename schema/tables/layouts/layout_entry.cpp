#include "schema/tables/layouts/layout_entry.hpp"

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "puzzles/boards/model/target.hpp"
#include "schema/tables/entry_fields.hpp"
#include "schema/tables/goals/goal_writer.hpp"

namespace stepbase {
namespace {

LayoutEntry layout_from(const nlohmann::json& json, std::uint64_t file_bytes) {
  const std::string spelling = json.at("board");
  const Rule rule = Rule::from_key(json.at("moves").get<std::string>());
  LayoutEntry entry{
      .board = Board::parse(spelling, spelling, rule.rigid() ? Board::more_letters : ""),
      .goal = {Board::parse_any(json.at("goal").get<std::string>()), rule},
      .name = json.at("name"),
      .id = id_in(json),
      .pairs = pairs_from(json.at("pairs"), max_layout_boards),
      .distances_digest = json.at("distances_digest")};
  require_pair(entry.board, entry.goal);
  const Count boards = entry.pairs.steps.total();
  if (boards == 0 || boards > max_layout_boards || 2 * boards > file_bytes) {
    throw bad_input("a histogram is wrong");
  }
  return entry;
}

}  // namespace

std::vector<LayoutEntry> LayoutEntry::read_all(const nlohmann::json& manifest,
                                               std::uint64_t file_bytes) {
  std::vector<LayoutEntry> entries;
  if (!manifest.contains("layouts")) return entries;
  for (const nlohmann::json& json : manifest["layouts"]) {
    entries.push_back(layout_from(json, file_bytes));
  }
  return entries;
}

void LayoutEntry::write_all(const std::vector<const LayoutEntry*>& entries,
                            nlohmann::json& manifest) {
  for (const LayoutEntry* entry : entries) {
    manifest["layouts"].push_back({{"id", entry->id},
                                   {"name", entry->name},
                                   {"board", entry->board.spelling()},
                                   {"goal", entry->goal.board.spelling()},
                                   {"moves", entry->goal.rule.key()},
                                   {"pairs", json_of(entry->pairs)},
                                   {"distances_digest", entry->distances_digest}});
  }
}

std::string LayoutEntry::rules() const {
  return formatted("{} to {}", board.spelling(), goal.rules());
}

Checksum LayoutEntry::added_to(Checksum digest) const {
  return checksum_of(distances_digest,
                     with_pairs(checksum_of(rules(), checksum_of(name, digest)), pairs));
}

LayoutTable LayoutEntry::table_in(Database& database, LayoutSpace own_space) const {
  constexpr std::size_t cached_chunks = 256;
  return {std::move(own_space), static_cast<std::uint64_t>(pairs.steps.total()),
          [reader = std::make_shared<ChunkReader>(database, chunks(), cached_chunks)](
              std::uint64_t offset, std::uint64_t size) { return reader->bytes_at(offset, size); }};
}

void LayoutEntry::put_rows(RowSink& sink, const LayoutTable& table) const {
  put_goal_summary(sink, id, name, goal, pairs.steps);
  if (!has_rows()) return;
  std::vector<std::pair<std::string, int>> boards;
  for (std::uint64_t record = 0; record < table.size(); ++record) {
    boards.emplace_back(table.board_at(record).spelling(), table.steps_at(record));
  }
  std::ranges::sort(
      boards);  // in the order of their key, which is several times as quick to insert
  for (const auto& [spelling, steps] : boards) {
    sink.put("internal_goal_boards", {id, spelling, steps});
  }
}

}  // namespace stepbase
