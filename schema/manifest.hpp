// The list of everything that a file holds. Only it may say that something is absent: a row that it
// promises and that is missing is damage.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzles/boards/model/goal_match.hpp"
#include "schema/layout.hpp"
#include "schema/sqlite.hpp"
#include "schema/tables/table_types.hpp"

namespace stepbase {

inline constexpr std::int64_t max_shards = 1'000'000;

// Shard `index` of `count`, from 1.
struct Shard {
  std::int64_t index = 1;
  std::int64_t count = 1;

  [[nodiscard]] bool owns(std::int64_t block) const { return block % count == index - 1; }
  bool operator==(const Shard&) const = default;
};

struct Manifest {
  Layout layout{};
  std::string writer = STEPBASE_VERSION;
  std::optional<Checksum> stored_checksum{};  // of the row that it was read from
  std::vector<TableEntry> tables;             // by type, and then by name

  // Only in a part file, which holds blocks of these jobs and no table.
  std::optional<Shard> shard;
  std::vector<std::string> jobs;

  // Each gives null if there is no such table.
  [[nodiscard]] const TableEntry* named(std::string_view name) const;
  template <typename Entry>
  [[nodiscard]] const Entry* find(std::string_view name) const {
    return std::get_if<Entry>(named(name));
  }

  template <typename Entry>
  [[nodiscard]] std::vector<const Entry*> all() const {
    std::vector<const Entry*> entries;
    for (const TableEntry& table : tables) {
      if (const Entry* entry = std::get_if<Entry>(&table)) entries.push_back(entry);
    }
    return entries;
  }

  // The first table of that type whose goal has a GoalMatch with this one, or null.
  template <typename Entry>
  [[nodiscard]] const Entry* serving(const Goal& goal) const {
    for (const TableEntry& table : tables) {
      const Entry* entry = std::get_if<Entry>(&table);
      if (entry != nullptr && GoalMatch::first(goal, entry->goal)) return entry;
    }
    return nullptr;
  }

  // Adds a table in its place, or replaces the one of its name.
  void put(TableEntry table);
  void erase(std::string_view name);

  [[nodiscard]] const MultiplesEntry& multiples() const;  // empty if it has none
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] std::int64_t unused_id() const;
  // 16 hex digits over the tables' names, rules and answers, and nothing of how they were made.
  [[nodiscard]] std::string digest() const;
};

// Checks the file's layout too. An empty database has no tables, and no `stored_checksum`.
Manifest read_manifest(Database& database);
void write_manifest(Database& database, const Manifest& manifest);

}  // namespace stepbase
