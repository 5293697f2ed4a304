#include <algorithm>
#include <cmath>

#include "base/names.hpp"
#include "cli/terminal.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/json_text.hpp"
#include "query/tables/table_stats.hpp"

namespace stepbase {
namespace {

// Any count above zero shows, however small.
std::string bar_of(std::uint64_t count, std::uint64_t most, int width) {
  const auto length =
      static_cast<int>(std::lround(static_cast<double>(count) / static_cast<double>(most) * width));
  if (length == 0) return count == 0 ? "" : ".";
  if (!output_takes_colour()) return formatted("{:#<{}}", "", length);
  return formatted("\x1b[36m{:\u2588<{}}\x1b[0m", "", length);
}

void print_text(const TableStats& stats) {
  print(printable(formatted("{}: {}", stats.name, stats.description)) + '\n');
  const std::vector<ChartBar> bars = stats.bars();
  if (bars.empty()) {
    if (stats.kind == "words")
      print("no distribution; `stepbase-gen words --histogram` stores one\n");
    return;
  }
  const std::uint64_t most = std::ranges::max(bars, {}, &ChartBar::count).count;
  const std::uint64_t unsolved = stats.all_items - stats.values.total();
  const int label_width = std::max(stats.unit.size(), bars.back().label.size());
  const int count_width =
      std::max(stats.items.size(), with_commas(std::max(most, unsolved)).size());
  const auto print_row = [&](std::string_view label, std::string_view count,
                             const std::string& rest) {
    print(formatted("{:>{}}  {:>{}}{}{}\n", label, label_width, count, count_width,
                    rest.empty() ? "" : "  ", rest));
  };
  print_row(stats.unit, stats.items, "");
  const int bar_width =
      std::max(10, std::min(terminal_width(), 100) - label_width - count_width - 5);
  for (const ChartBar& bar : bars)
    print_row(bar.label, with_commas(bar.count), bar_of(bar.count, most, bar_width));
  if (unsolved > 0) print_row("none", with_commas(unsolved), "(no solution)");

  const bool is_multiples = stats.kind == multiples_name;
  print(formatted("mean {:.2f}, median {}, {} {}\n", stats.values.mean(), stats.values.median(),
                  is_multiples ? "longest" : "diameter", stats.values.diameter()));
  print(printable(is_multiples
                      ? formatted("hardest: n = {}, m = {}", stats.hardest[0], stats.hardest[1])
                      : formatted("hardest: {} to {}", stats.hardest[0], stats.hardest[1])) +
        '\n');
}

void print_json(const TableStats& stats) {
  JsonMembers members{{"name", json_string(stats.name)}, {"kind", json_string(stats.kind)}};
  if (!stats.hardest.empty()) {
    std::vector<std::string> histogram;
    for (const Distribution::Bar bar : stats.values.bars(stats.all_items)) {
      histogram.push_back(
          json_object({{stats.unit, bar.steps == unreached ? "null" : std::to_string(bar.steps)},
                       {stats.items, json_string(std::to_string(bar.pairs))}}));
    }
    members.insert(members.end(), {{"mean", formatted("{}", stats.values.mean())},
                                   {"median", formatted("{}", stats.values.median())},
                                   {"diameter", std::to_string(stats.values.diameter())},
                                   {"hardest", json_strings(stats.hardest)},
                                   {"histogram", json_array(histogram)}});
  }
  print(json_object(members) + '\n');
}

void print_csv(const std::vector<TableStats>& tables) {
  RowPrinter rows(Format::csv, {"name", "steps", "pairs", "digits", "answers"});
  for (const TableStats& stats : tables) {
    for (const Distribution::Bar bar : stats.values.bars(stats.all_items)) {
      rows.text(stats.name);
      for (const std::string_view unit : {"steps", "digits"}) {
        unit == stats.unit&& bar.steps != unreached ? rows.number(bar.steps) : rows.null();
        unit == stats.unit ? rows.number(bar.pairs) : rows.null();
      }
      rows.end_row();
    }
  }
  rows.finish();
}

}  // namespace

ExitCode run_stats(const Arguments& arguments) {
  const Format format = format_of(arguments);
  const std::unique_ptr<Store> store = open_store(arguments);
  const Manifest& manifest = store->manifest;
  std::vector<std::string> names = manifest.names();
  if (!arguments.operands.empty()) {
    require_choice("table", arguments.operands[0], names);
    names = arguments.operands;
  }
  if (names.empty()) arguments.notes()(formatted("{} holds no table", arguments.database()));

  std::vector<TableStats> tables;
  for (const std::string& name : names) {
    const SetEntry* set = manifest.set_named(name);
    const DictionaryEntry* dictionary = manifest.dictionary_named(name);
    tables.push_back(set != nullptr          ? stats_of(*set)
                     : dictionary != nullptr ? stats_of(*dictionary)
                                             : MultiplesStats(*store).table);
  }
  if (format == Format::csv) print_csv(tables);
  for (const TableStats& stats : tables) {
    if (format == Format::json) print_json(stats);
    if (format != Format::text) continue;
    if (&stats != &tables.front()) print("\n");
    print_text(stats);
  }
  return ExitCode::done;
}

}  // namespace stepbase
