#include "query/study/report_page.hpp"

#include "embedded/report_css.hpp"
#include "embedded/report_html.hpp"
#include "query/study/table_types.hpp"

namespace stepbase {
namespace {

std::string section_of(TableSummary& summary, std::string_view name, std::size_t number) {
  const TableStats stats = summary.stats();
  const MeasureWords& measure = words_for(stats.measure);
  std::string facts;
  std::string chart;
  if (stats.has_values()) {
    const Distribution& values = stats.values;
    facts = html_facts({{formatted("mean {}", measure.unit), formatted("{:.2f}", values.mean())},
                        {"median", formatted("{}", values.median())},
                        {std::string(measure.greatest), with_commas(values.diameter())},
                        {std::string(measure.items), with_commas(stats.all_items)},
                        {"with no solution", with_commas(stats.all_items - values.total())}});
    chart = html_figure(formatted("How many {} at each number of {}", measure.items, measure.unit),
                        html_histogram(stats.histogram(), formatted("log-{}", number)));
  }
  return formatted(
      "<section id=\"table-{}\">\n<h2>{}</h2>\n<p class=\"puzzle\">{}</p>\n<p>{}</p>\n{}"
      "<div class=\"figures\">\n{}{}</div>\n</section>\n",
      number, escaped(name), escaped(summary.puzzle()), escaped(stats.description), facts, chart,
      summary.html_figures());
}

}  // namespace

std::string report_page(Answers& answers, const std::vector<std::string>& names,
                        const std::string& title) {
  const Manifest& manifest = answers.tables.manifest();
  std::string links;
  std::string sections;
  std::size_t number = 0;
  for (const std::string& name : names) {
    links += formatted(R"(<a href="#table-{}">{}</a>)", ++number, escaped(name));
    sections += section_of(*summary_of(answers, *manifest.named(name)), name, number);
  }
  if (sections.empty()) sections = "<p>The file holds no table.</p>";
  return filled(embedded::report_html, {{"title", escaped(title)},
                                        {"style", std::string(embedded::report_css)},
                                        {"digest", manifest.digest()},
                                        {"links", links},
                                        {"sections", sections}});
}

}  // namespace stepbase
