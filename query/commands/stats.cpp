#include <algorithm>
#include <cmath>

#include "base/names.hpp"
#include "cli/terminal.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "query/answers/steps_around.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/json.hpp"
#include "query/study/table_types.hpp"

namespace stepbase {
namespace {

// Any count above zero shows, however small.
std::string bar_of(Count count, Count most, int width, Scale scale) {
  const auto length = static_cast<int>(std::lround(
      share_of_axis(static_cast<double>(count), static_cast<double>(most), scale) * width));
  if (length == 0) return count == 0 ? "" : ".";
  if (!output_takes_colour()) return formatted("{:#<{}}", "", length);
  return formatted("\x1b[36m{:\u2588<{}}\x1b[0m", "", length);
}

void print_chart(const TableStats& stats, Scale scale) {
  // A terminal has room for a line at each number of steps, but not of a million digits.
  const Histogram histogram = stats.measure == Measure::answers_by_digits
                                  ? stats.histogram()
                                  : Histogram(stats.values, "", "", INT32_MAX);
  const std::vector<ChartBar>& bars = histogram.bars;
  const ChartBar last = histogram.tail.value_or(bars.back());
  const Count most = std::ranges::max(bars, {}, &ChartBar::count).count;
  const Count unsolved = stats.all_items - stats.values.total();
  const int label_width = std::max(words_for(stats.measure).unit.size(), last.label().size());
  const int count_width = std::max(words_for(stats.measure).items.size(),
                                   with_commas(std::max({most, unsolved, last.count})).size());
  const auto print_row = [&](std::string_view label, std::string_view count,
                             const std::string& rest) {
    print(formatted("{:>{}}  {:>{}}{}{}\n", label, label_width, count, count_width,
                    rest.empty() ? "" : "  ", rest));
  };
  print_row(words_for(stats.measure).unit, words_for(stats.measure).items, "");
  const int bar_width =
      std::max(10, std::min(terminal_width(), 100) - label_width - count_width - 5);
  for (const ChartBar& bar : bars) {
    print_row(bar.label(), with_commas(bar.count), bar_of(bar.count, most, bar_width, scale));
  }
  if (histogram.tail) print_row(last.label(), with_commas(last.count), "(not drawn)");
  if (unsolved > 0) print_row("none", with_commas(unsolved), "(no solution)");

  print_line(formatted("mean {:.2f}, median {}, {} {}", stats.values.mean(), stats.values.median(),
                       words_for(stats.measure).greatest, stats.values.diameter()));
}

void print_stats_text(const TableEntry& table, const TableStats& stats, Scale scale) {
  print_line(formatted("{}: {}", name_of(table), stats.description));
  if (stats.has_values()) print_chart(stats, scale);
  if (!stats.remark.empty()) print_line(stats.remark);
}

std::optional<int> value_of(Distribution::Bar bar) {
  return bar.steps == unreached ? std::nullopt : std::optional(bar.steps);
}

void print_stats_json(const TableEntry& table, const TableStats& stats) {
  Json json{{"name", name_of(table)}, {"kind", type_of(table)}};
  if (stats.has_values()) {
    json["mean"] = json_figure(stats.values.mean());
    json["median"] = json_figure(stats.values.median());
    json["diameter"] = stats.values.diameter();
    if (!stats.hardest.empty()) json["hardest"] = stats.hardest;
    for (const Distribution::Bar bar : stats.values.bars(stats.all_items)) {
      json["histogram"].push_back({{words_for(stats.measure).unit, json_number(value_of(bar))},
                                   {words_for(stats.measure).items, formatted("{}", bar.pairs)}});
    }
  }
  print(json_text(json) + '\n');
}

// Each unit has two columns, which the other's rows leave empty. A goal's boards are its pairs.
void print_stats_csv(const TableEntry& table, const TableStats& stats, RowPrinter& rows) {
  for (const Distribution::Bar bar : stats.values.bars(stats.all_items)) {
    rows.text(name_of(table));
    for (const std::string_view unit : {"steps", "digits"}) {
      const bool is_ours = unit == words_for(stats.measure).unit;
      rows.number(is_ours ? value_of(bar) : std::nullopt);
      rows.bare(is_ours ? formatted("{}", bar.pairs) : "");
    }
    rows.end_row();
  }
}

ExitCode draw_stats(Answers& answers, const std::vector<TableEntry>& tables, Scale scale) {
  if (tables.size() != 1) {
    throw bad_input("--format svg draws one table; name it, as `stepbase info` does");
  }
  const std::string_view name = name_of(tables[0]);
  const TableStats stats = summary_of(answers, tables[0])->stats();
  if (!stats.has_values()) {
    throw bad_input("{} has nothing to draw: {}", excerpt(name), stats.remark);
  }
  Picture chart = bar_chart(stats.histogram(), scale);
  chart.title = formatted("{}: {}", name, chart.title);
  print(chart.file());
  return ExitCode::done;
}

bool may_be_board(const std::string& text) {
  return board_in(text, RigidRule{}) || Board::has_only_symbols(text);
}

// Each operand is a stored table's name, or else a board. With none, they are all the tables.
std::vector<TableEntry> subjects_of(const Arguments& arguments, Answers& answers) {
  const bool has_rules = arguments.has("target") || arguments.has("moves") ||
                         arguments.has("graph") || arguments.has("metric");
  if (arguments.operands.empty() && has_rules) {
    throw bad_input("--target, --moves and --graph need a board");
  }
  const Manifest& manifest = answers.tables.manifest();
  if (arguments.operands.empty()) return manifest.tables;
  std::vector<TableEntry> tables;
  for (const std::string& operand : arguments.operands) {
    const TableEntry* stored = has_rules ? nullptr : manifest.named(operand);
    if (stored == nullptr && !has_rules && !may_be_board(operand)) {
      require_choice("table", operand, manifest.names());
    }
    if (stored != nullptr) {
      tables.push_back(*stored);
      continue;
    }
    const Rule rule = rule_of(arguments);
    tables.push_back(
        entry_around(answers.boards, read_board(operand, rule), target_option(arguments), rule));
  }
  return tables;
}

}  // namespace

ExitCode run_stats(const Arguments& arguments) {
  const bool is_picture = wants_picture(arguments);
  const Format format = is_picture ? Format::text : format_of(arguments);
  const Scale scale = arguments.has("log") ? Scale::log : Scale::linear;
  const bool needs_file =
      arguments.operands.empty() || !std::ranges::all_of(arguments.operands, may_be_board);
  Answers answers(needs_file || expects_database(arguments)
                      ? open_store(arguments, Store::Lock::held)
                      : nullptr,
                  needs_file ? Lookup::table_or_live : lookup_of(arguments), limits_of(arguments));
  const std::vector<TableEntry> tables = subjects_of(arguments, answers);
  if (is_picture) return draw_stats(answers, tables, scale);
  if (tables.empty()) arguments.notes()(formatted("{} holds no table", arguments.database()));

  // All is read before any is printed, so that an error follows no partial result.
  std::vector<TableStats> all_stats;
  all_stats.reserve(tables.size());
  for (const TableEntry& table : tables) all_stats.push_back(summary_of(answers, table)->stats());
  RowPrinter rows(format, {"name", "steps", "pairs", "digits", "answers"});
  for (std::size_t at = 0; at < tables.size(); ++at) {
    const TableEntry& table = tables[at];
    const TableStats& stats = all_stats[at];
    if (format == Format::json) {
      print_stats_json(table, stats);
    } else if (format == Format::csv) {
      print_stats_csv(table, stats, rows);
    } else {
      if (at > 0) print("\n");
      print_stats_text(table, stats, scale);
    }
  }
  rows.finish();
  return ExitCode::done;
}

}  // namespace stepbase
