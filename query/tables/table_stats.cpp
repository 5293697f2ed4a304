#include "query/tables/table_stats.hpp"

#include <numeric>

#include "base/format.hpp"
#include "puzzles/boards/move_rule.hpp"
#include "schema/tables/multiples_rows.hpp"
#include "schema/tables/set_reader.hpp"

namespace stepbase {
namespace {

void add_answer(MultiplesStats::Lengths& lengths, int n, const std::optional<Multiple>& answer) {
  if (!answer) {
    ++lengths.impossible;
    return;
  }
  ++lengths.answers;
  lengths.digits += answer->length();
  if (answer->length() <= lengths.longest) return;
  lengths.longest = answer->length();
  lengths.longest_n = n;
}

}  // namespace

std::vector<ChartBar> TableStats::bars() const {
  constexpr int last_single = 20;
  const bool has_long_tail = values.diameter() > max_stored_steps;
  std::vector<ChartBar> bars;
  for (int first = values.at(0) > 0 ? 0 : 1, last = 0; first <= values.diameter();
       first = last + 1) {
    last =
        has_long_tail && first > last_single ? std::min(2 * (first - 1), values.diameter()) : first;
    const auto start = values.pairs.begin();
    bars.push_back({first == last ? std::to_string(first) : formatted("{}-{}", first, last),
                    std::accumulate(start + first, start + last + 1, std::uint64_t{0})});
  }
  return bars;
}

TableStats stats_of(const SetEntry& entry) {
  const BoardSet& set = entry.set;
  const Board& shape = set.shape();
  return {.name = entry.name,
          .kind = "boards",
          .description = formatted(
              "{}x{}{} with {}, {} moves: {}, {}, {}", shape.height(), shape.width(),
              shape.walls() == 0 ? "" : " less " + counted(shape.walls(), "wall"),
              counted(set.pieces(), "piece"), name_of(set.rule()), counted(set.boards(), "board"),
              counted(set.edges(), "edge"), counted(set.components(), "component")),
          .values = entry.pairs.steps,
          .all_items = set.boards() * set.boards(),
          .hardest = {entry.pairs.hardest_source, entry.pairs.hardest_target}};
}

TableStats stats_of(const DictionaryEntry& entry) {
  const LengthEntry total = entry.total();
  TableStats stats{
      .name = entry.name,
      .kind = "words",
      .description = formatted("{}, {}, {} (the largest has {}), {} with no neighbour",
                               counted(total.words, "word"), counted(total.edges, "edge"),
                               counted(total.components, "component"),
                               with_commas(total.largest_component), with_commas(total.isolated))};
  if (!entry.has_histogram) return stats;
  stats.values = total.pairs.steps;
  stats.hardest = {total.pairs.hardest_source, total.pairs.hardest_target};
  for (const LengthEntry& length : entry.lengths) stats.all_items += length.words * length.words;
  return stats;
}

Distribution eccentricities(Store& store, const SetEntry& entry) {
  SetReader table(store, entry);
  Distribution boards;
  for (const StateId least : BoardClasses(table.index(), table.symmetries()).least) {
    boards.add(table.profile(least).diameter(),
               table.symmetries().class_size(table.index().board_at(least)));
  }
  return boards;
}

MultiplesStats::MultiplesStats(Store& store) {
  const MultiplesEntry& entry = store.manifest.multiples;
  const Ranges ns = entry.all_ns();
  table = {.name = std::string(multiples_name),
           .kind = std::string(multiples_name),
           .description = formatted("{} for n {}", counted(entry.answers(), "answer"), ns.text()),
           .unit = "digits",
           .items = "answers",
           .all_items = entry.answers()};
  const std::int64_t band_size = (ns.count() + most_bands - 1) / most_bands;
  std::int64_t rows = 0;
  for (const Range range : ns) {
    for (int n = range.first; n <= range.last; ++n) {
      if (rows++ % band_size == 0) bands.push_back({{n, n}});
      bands.back().ns.last = n;
      const MultiplesRow row = MultiplesRow::read(store.database, entry, n);
      for (int m = 1; m <= max_m; ++m) {
        if (!row.cells[m - 1]) continue;
        const std::optional<Multiple> answer = row.answer(m, store.database);
        add_answer(by_m[m - 1], n, answer);
        add_answer(bands.back().by_m[m - 1], n, answer);
        if (!answer) continue;
        if (answer->length() > table.values.diameter())
          table.hardest = {std::to_string(n), std::to_string(m)};
        table.values.add(answer->length(), 1);
      }
    }
  }
}

}  // namespace stepbase
