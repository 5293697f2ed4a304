// The list of everything that a file holds. Only it may say that something is absent: a row that it
// promises and that is missing is damage.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/range.hpp"
#include "puzzles/boards/board_set.hpp"
#include "puzzles/multiples/multiple.hpp"
#include "puzzles/paths/distribution.hpp"
#include "schema/checksum.hpp"
#include "schema/sqlite.hpp"

namespace stepbase {

inline constexpr std::string_view multiples_name = "multiples";
inline constexpr std::string_view english_name = "english";

// The distances between all ordered pairs of some states.
struct PairSummary {
  Distribution steps;
  // Of the pairs that are farthest apart, the first in the order of spellings.
  std::string hardest_source;
  std::string hardest_target;

  // Takes in the pairs from other sources. The order of calls does not matter.
  void add(const PairSummary& other);
  // The same for one source, which stands for `times` sources, and its first farthest target.
  void add_source(const Distribution& profile, std::uint64_t times, const std::string& source,
                  const std::string& farthest);
  bool operator==(const PairSummary&) const = default;
};

struct SetEntry {
  BoardSet set;
  std::string name;
  std::string method{};
  bool has_distances = false;
  std::int64_t id = 0;
  PairSummary pairs{};
  Checksum distances_digest = 0;  // over the chunks' checksums, in order
};

struct LengthEntry {
  int length = 0;
  std::uint64_t words = 0;
  std::uint64_t edges = 0;
  std::uint64_t components = 0;
  std::uint64_t largest_component = 0;
  std::uint64_t isolated = 0;  // words with no neighbour
  Checksum list_checksum = 0;
  PairSummary pairs{};  // empty without a histogram

  bool operator==(const LengthEntry&) const = default;
};

struct DictionaryEntry {
  std::string name;
  std::string method{};
  bool lowercase_only = false;
  bool has_histogram = false;
  std::int64_t id = 0;
  std::vector<LengthEntry> lengths{};  // rising

  // Over all lengths; `length` and `list_checksum` are 0.
  [[nodiscard]] LengthEntry total() const;
};

struct MultiplesEntry {
  std::array<Ranges, max_m> ns{};  // by m - 1
  std::string method{};            // "mixed" if runs by both methods added to it
  Checksum digest = 0;             // over the rows' checksums, by rising n

  [[nodiscard]] bool holds(std::int64_t n, int m) const { return ns[m - 1].contains(n); }
  [[nodiscard]] Ranges all_ns() const;
  [[nodiscard]] std::uint64_t answers() const;
};

inline constexpr std::int64_t max_shards = 1'000'000;

// Shard `index` of `count`, from 1.
struct Shard {
  std::int64_t index = 1;
  std::int64_t count = 1;

  [[nodiscard]] bool owns(std::int64_t block) const { return block % count == index - 1; }
  bool operator==(const Shard&) const = default;
};

struct Manifest {
  std::string writer = STEPBASE_VERSION;
  std::vector<SetEntry> sets;                 // by name
  std::vector<DictionaryEntry> dictionaries;  // by name
  MultiplesEntry multiples;
  // Only in a part file, which holds blocks of these jobs and no table.
  std::optional<Shard> shard;
  std::vector<std::string> jobs;

  [[nodiscard]] const SetEntry* set_named(std::string_view name) const;
  [[nodiscard]] const DictionaryEntry* dictionary_named(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] std::int64_t unused_id() const;
  // 16 hex digits over the tables' names, rules and answers, and nothing of how they were made.
  [[nodiscard]] std::string digest() const;
};

// Checks the file's layout too.
Manifest read_manifest(Database& database);
void write_manifest(Database& database, const Manifest& manifest);

}  // namespace stepbase
