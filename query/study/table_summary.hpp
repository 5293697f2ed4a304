#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "puzzles/paths/pair_summary.hpp"
#include "query/output/json.hpp"
#include "query/pictures/html.hpp"
#include "query/pictures/solution_pictures.hpp"
#include "query/study/charts.hpp"

namespace stepbase {

struct TableInfo {
  std::string method;
  std::string rules;  // for people
  Json members;       // for programs
};

enum class Measure { pairs_by_steps, boards_by_steps, entries_by_steps, answers_by_digits };

struct MeasureWords {
  Measure measure;
  std::string_view unit;      // what a distribution is over
  std::string_view items;     // what it counts
  std::string_view greatest;  // its greatest value
};
inline constexpr std::array<MeasureWords, 4> measures{
    {{Measure::pairs_by_steps, "steps", "pairs", "diameter"},
     {Measure::boards_by_steps, "steps", "boards", "farthest"},
     {Measure::entries_by_steps, "steps", "entries", "farthest"},
     {Measure::answers_by_digits, "digits", "answers", "longest"}}};

inline const MeasureWords& words_for(Measure measure) {
  return *std::ranges::find(measures, measure, &MeasureWords::measure);
}

struct TableStats {
  std::string description;
  Measure measure = Measure::pairs_by_steps;
  Distribution values{};
  Count all_items = 0;                 // those with no solution too
  std::vector<std::string> hardest{};  // source and target, or n and any m; or none
  std::string remark{};                // on the hardest, or on why there is none

  [[nodiscard]] bool has_values() const { return !values.pairs.empty(); }
  [[nodiscard]] Histogram histogram() const {
    return {values, words_for(measure).unit, words_for(measure).items};
  }
};

// What a step is on a board.
std::string move_sentence(const Rule& rule);

// For a table of the distances between `all_pairs` ordered pairs.
TableStats stats_of_pairs(std::string description, const PairSummary& pairs, Count all_pairs);

// What `info`, `stats` and `report` show of one table. All of it has passed a checksum.
class TableSummary {
 public:
  virtual ~TableSummary() = default;

  [[nodiscard]] virtual TableInfo info() const = 0;      // from the manifest alone
  [[nodiscard]] virtual std::string puzzle() const = 0;  // what is asked, for a stranger
  virtual TableStats stats() = 0;
  virtual std::string html_figures() = 0;  // beside the chart of `stats`
};

}  // namespace stepbase
