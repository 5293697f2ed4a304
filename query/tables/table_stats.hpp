// What `stats` and `report` show of each table. All of it has passed a checksum.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "schema/store.hpp"

namespace stepbase {

struct ChartBar {
  std::string label;  // "7", or "21-40"
  std::uint64_t count;
};

struct TableStats {
  std::string name;
  std::string kind;  // boards, multiples or words
  std::string description;
  std::string_view unit = "steps";     // what the distribution is over
  std::string_view items = "pairs";    // what it counts
  Distribution values{};               // empty for a dictionary with no histogram
  std::uint64_t all_items = 0;         // those with no solution too
  std::vector<std::string> hardest{};  // source and target, or n and m

  // One for each value, or for a long tail each doubling. Those with no solution are left out.
  [[nodiscard]] std::vector<ChartBar> bars() const;
};

TableStats stats_of(const SetEntry& entry);
TableStats stats_of(const DictionaryEntry& entry);

// How many boards have each eccentricity. The set must have distances.
Distribution eccentricities(Store& store, const SetEntry& entry);

// The lengths of all stored multiples, from one pass over them.
struct MultiplesStats {
  // The answers for one m and some n.
  struct Lengths {
    std::uint64_t answers = 0;
    std::uint64_t digits = 0;
    std::uint64_t impossible = 0;
    int longest = 0;
    int longest_n = 0;

    [[nodiscard]] double mean() const {
      return static_cast<double>(digits) / static_cast<double>(answers);
    }
  };
  // The stored n are cut into at most `most_bands` runs of equal count.
  struct Band {
    Range ns;
    std::array<Lengths, max_m> by_m{};
  };
  static constexpr std::int64_t most_bands = 50;

  explicit MultiplesStats(Store& store);

  TableStats table;
  std::array<Lengths, max_m> by_m{};
  std::vector<Band> bands;
};

}  // namespace stepbase
