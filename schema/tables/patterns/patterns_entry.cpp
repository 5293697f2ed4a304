#include "schema/tables/patterns/patterns_entry.hpp"

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "schema/store.hpp"
#include "schema/tables/entry_fields.hpp"

namespace stepbase {
namespace {

static_assert(PatternSet::chunk_bytes == ChunkOwner::chunk_bytes);

class StoredChunks final : public ChunkSource {
 public:
  StoredChunks(Database& database, const ChunkOwner& owner)
      : database_(database), reader_(database, owner, 1) {}

  std::string_view chunk(std::uint64_t number) override {
    if (!lock_) lock_.emplace(hold_read_lock(database_));
    return reader_.bytes_from(number * ChunkOwner::chunk_bytes);
  }
  void rest() override { lock_.reset(); }

 private:
  Database& database_;
  ChunkReader reader_;
  std::optional<Statement> lock_;
};

PatternsEntry patterns_from(const nlohmann::json& json, std::uint64_t file_bytes) {
  PatternsEntry entry{.goal = {Board::parse(json.at("goal").get<std::string>()),
                               Rule::from_key(json.at("moves").get<std::string>())},
                      .name = json.at("name"),
                      .id = id_in(json),
                      .distances_digest = json.at("distances_digest")};
  const PatternGoal goal(entry.goal);
  std::string symbols(1, Board::empty);
  for (const nlohmann::json& pattern : json.at("patterns")) {
    symbols += entry.partition.emplace_back(pattern.at(0));
    entry.histograms.push_back(histogram_from(pattern.at(1), Count{8} * file_bytes));
  }
  if (!std::ranges::is_permutation(symbols, goal.homes)) {
    throw bad_input("the patterns are not the goal's pieces");
  }

  double least_bytes = 0;
  for (std::size_t at = 0; at < entry.partition.size(); ++at) {
    const std::string& pieces = entry.partition[at];
    if (!std::ranges::is_sorted(pieces) || !can_be_pattern(goal, pieces) ||
        entry.histograms[at].pairs.empty()) {
      throw bad_input("the pattern {} is wrong", excerpt(pieces));
    }
    least_bytes += cell_choices(goal.cells.size(), pieces.size()) *
                   static_cast<double>(8 * goal.words_in_a_row(pieces));
  }
  if (least_bytes > static_cast<double>(file_bytes)) {
    throw bad_input("the file is too small for {}", excerpt(entry.name));
  }
  return entry;
}

}  // namespace

std::vector<PatternsEntry> PatternsEntry::read_all(const nlohmann::json& manifest,
                                                   std::uint64_t file_bytes) {
  std::vector<PatternsEntry> entries;
  if (!manifest.contains("patterns")) return entries;
  for (const nlohmann::json& json : manifest["patterns"]) {
    entries.push_back(patterns_from(json, file_bytes));
  }
  return entries;
}

void PatternsEntry::write_all(const std::vector<const PatternsEntry*>& entries,
                              nlohmann::json& manifest) {
  for (const PatternsEntry* entry : entries) {
    nlohmann::json patterns;
    for (std::size_t at = 0; at < entry->partition.size(); ++at) {
      patterns.push_back(
          nlohmann::json::array({entry->partition[at], json_of(entry->histograms[at])}));
    }
    manifest["patterns"].push_back({{"id", entry->id},
                                    {"name", entry->name},
                                    {"goal", entry->goal.board.spelling()},
                                    {"moves", entry->goal.rule.key()},
                                    {"patterns", patterns},
                                    {"distances_digest", entry->distances_digest}});
  }
}

std::string PatternsEntry::rules() const {
  return formatted("{} {}", goal.rules(), joined(partition, " "));
}

double PatternsEntry::mean_bound() const {
  double sum = 0;
  for (const Distribution& histogram : histograms) sum += histogram.mean();
  return sum;
}

Checksum PatternsEntry::added_to(Checksum digest) const {
  digest = checksum_of(rules(), checksum_of(name, digest));
  for (const Distribution& histogram : histograms) digest = with_pairs(digest, {histogram});
  return checksum_of(distances_digest, digest);
}

std::vector<OwnedRows> PatternsEntry::rows() const {
  std::vector<OwnedRows> owned = OwnedRows::by_id("table_id", id, {"internal_patterns"});
  owned.push_back(OwnedRows::by_key("internal_distances", id));
  return owned;
}

std::unique_ptr<ChunkSource> PatternsEntry::chunks_in(Database& database) const {
  return std::make_unique<StoredChunks>(database, chunks());
}

void PatternsEntry::put_rows(RowSink& sink) const {
  for (std::size_t at = 0; at < partition.size(); ++at) {
    const Distribution& entries = histograms[at];
    sink.put("internal_patterns",
             {id, as_value(at), name, goal.board.spelling(), goal.rule.name(), partition[at],
              as_value(entries.total()), entries.diameter(), entries.mean()});
  }
}

}  // namespace stepbase
