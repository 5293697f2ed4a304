#include <algorithm>
#include <filesystem>

#include "cli/terminal.hpp"
#include "embedded/report_css.hpp"
#include "embedded/report_html.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/html.hpp"

namespace stepbase {
namespace {

class Report {
 public:
  explicit Report(Answers& answers) : answers_(answers), store_(*answers.store()) {}

  std::string page(const std::string& title) {
    const Manifest& manifest = store_.manifest;
    for (const SetEntry& entry : manifest.sets) add_set(entry);
    if (manifest.multiples.answers() > 0) add_multiples();
    for (const DictionaryEntry& entry : manifest.dictionaries) add_dictionary(entry);
    if (sections_.empty()) sections_ = "<p>The file holds no table.</p>";

    const std::map<std::string_view, std::string> parts{
        {"title", escaped(title)},
        {"style", std::string(embedded::report_css)},
        {"digest", manifest.digest()},
        {"links", links_},
        {"sections", sections_}};
    std::string html;
    std::string_view rest = embedded::report_html;
    for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
      const std::size_t close = rest.find('}');
      html.append(rest.substr(0, open)).append(parts.at(rest.substr(open + 1, close - open - 1)));
      rest.remove_prefix(close + 1);
    }
    return html.append(rest);
  }

 private:
  void add_section(const TableStats& stats, const std::string& more_figures) {
    std::string facts;
    std::string figures;
    if (!stats.hardest.empty()) {
      const Distribution& values = stats.values;
      facts = html_facts(
          {{formatted("mean {}", stats.unit), formatted("{:.2f}", values.mean())},
           {"median", formatted("{}", values.median())},
           {stats.kind == multiples_name ? "longest" : "diameter", with_commas(values.diameter())},
           {std::string(stats.items), with_commas(stats.all_items)},
           {"with no solution", with_commas(stats.all_items - values.total())}});
      figures = html_figure(formatted("How many {} at each number of {}", stats.items, stats.unit),
                            html_bar_chart(stats.bars(), stats.unit, stats.items));
    }
    links_ += formatted(R"(<a href="#table-{}">{}</a>)", ++count_, escaped(stats.name));
    sections_ += formatted(
        "<section id=\"table-{}\">\n<h2>{}</h2>\n<p>{}</p>\n{}<div "
        "class=\"figures\">\n{}{}</div>\n</section>\n",
        count_, escaped(stats.name), escaped(stats.description), facts, figures, more_figures);
  }

  void add_set(const SetEntry& entry) {
    std::string figures;
    if (entry.has_distances) {
      std::vector<ChartBar> bars = TableStats{.values = eccentricities(store_, entry)}.bars();
      bars.erase(bars.begin(), std::ranges::find_if(bars, &ChartBar::count));
      figures = html_figure("How many boards have each eccentricity",
                            html_bar_chart(bars, "steps to the farthest board", "boards"));
    }
    const Solution hardest =
        answers_.board(Board::parse(entry.pairs.hardest_source),
                       Board::parse(entry.pairs.hardest_target), entry.set.rule(), {.path = true});
    if (!hardest.path.empty()) {
      figures += html_figure("A hardest pair, move by move", html_boards(hardest.path), true);
    }
    add_section(stats_of(entry), figures);
  }

  void add_multiples() {
    const MultiplesStats stats(store_);
    TextRows rows{{"m", "mean digits", "longest", "at n", "impossible"}};
    for (int m = 1; m <= max_m; ++m) {
      const MultiplesStats::Lengths& lengths = stats.by_m[m - 1];
      if (lengths.answers == 0) continue;
      rows.push_back({std::to_string(m), formatted("{:.2f}", lengths.mean()),
                      with_commas(lengths.longest), with_commas(lengths.longest_n),
                      with_commas(lengths.impossible)});
    }
    add_section(stats.table, html_figure("Mean length by n and m", html_heat_map(stats.bands)) +
                                 html_figure("Lengths by m", html_table(rows)));
  }

  void add_dictionary(const DictionaryEntry& entry) {
    const TableStats stats = stats_of(entry);
    std::string figures = html_figure(
        "The longest ladder", "<p>It needs <code>stepbase-gen words --histogram</code>.</p>");
    if (!stats.hardest.empty()) {
      const Solution longest =
          Answers::ladder(answers_.stored_dictionary(entry.name), normal_word(stats.hardest[0]),
                          normal_word(stats.hardest[1]), {});
      figures = html_figure("The longest ladder: " + counted(stats.values.diameter(), "step"),
                            html_ladder(longest.path));
    }
    TextRows rows{{"letters", "words", "edges", "components", "largest", "alone"}};
    if (entry.has_histogram) rows[0].insert(rows[0].end(), {"diameter", "from", "to"});
    for (const LengthEntry& length : entry.lengths) {
      rows.push_back({std::to_string(length.length), with_commas(length.words),
                      with_commas(length.edges), with_commas(length.components),
                      with_commas(length.largest_component), with_commas(length.isolated)});
      if (!entry.has_histogram) continue;
      rows.back().insert(rows.back().end(),
                         {std::to_string(length.pairs.steps.diameter()),
                          length.pairs.hardest_source, length.pairs.hardest_target});
    }
    add_section(stats, figures + html_figure("Components by word length", html_table(rows), true));
  }

  Answers& answers_;
  Store& store_;
  int count_ = 0;
  std::string links_;
  std::string sections_;
};

}  // namespace

ExitCode run_report(const Arguments& arguments) {
  if (!arguments.has("output")) throw bad_input("`report` needs --output FILE.html");
  const std::string output = arguments.text("output");
  std::error_code missing;
  if (std::filesystem::equivalent(output, arguments.database(), missing)) {
    throw bad_input("--output {} is the database itself", output);
  }
  Answers answers(open_store(arguments));
  const std::string page =
      Report(answers).page(std::filesystem::path(arguments.database()).filename());
  if (output == "-") {
    print(page);
  } else {
    write_file(output, page);
    arguments.notes()(formatted("wrote {} ({})", output, size_text(page.size())));
  }
  return ExitCode::done;
}

}  // namespace stepbase
