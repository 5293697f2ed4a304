#include "query/study/charts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/format.hpp"
#include "query/pictures/html.hpp"

namespace stepbase {
namespace {

// Charts are drawn at a phone's width, so that their text is legible there, and scale up.
constexpr double chart_width = 360;
constexpr double plot_left = 56;
constexpr double plot_width = chart_width - plot_left - 12;
constexpr double plot_top = 20;
constexpr double plot_height = 140;
constexpr double plot_bottom = plot_top + plot_height;

Picture chart_with_axes(std::string title, std::string_view across, std::string_view up) {
  Picture chart{std::move(title), chart_width, plot_bottom + 36};
  chart.write({0, 0}, "middle", up);
  chart.shapes = formatted("<g transform=\"translate(10 {}) rotate(-90)\">{}</g>",
                           plot_top + plot_height / 2, chart.shapes);
  chart.write({plot_left + plot_width / 2, plot_bottom + 32}, "middle", across);
  return chart;
}

// 2.5M, or 2.5e6 if the greatest of its fellows is past the letters.
std::string brief(double count, double greatest) {
  if (greatest >= 1e15 && count >= 10) {
    const int power = static_cast<int>(std::floor(std::log10(count) + 1e-9));
    return formatted("{:.2g}e{}", count / std::pow(10, power), power);
  }
  std::size_t power = 0;
  for (; count >= 999.5; count /= 1000) ++power;
  return formatted("{:.3g}{}", count, power == 0 ? "" : std::string(1, " kMGT"[power]));
}

// 1, 2 or 5 times a power of ten, such that at most four fit.
double rule_spacing(double most) {
  for (Count power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      const auto spacing = static_cast<double>(factor * power);
      if (4 * spacing >= most) return spacing;
    }
  }
}

// The counts at which lines cross the chart. The last is its top.
std::vector<double> rules_for(double most, Scale scale) {
  const bool is_log = scale == Scale::log;
  const double top = is_log ? std::max(std::log10(most), 1.0) : most;
  const double spacing = is_log ? std::ceil(top / 6) : rule_spacing(top);
  std::vector<double> rules;
  for (int rule = 0; (rule - 1) * spacing < top; ++rule) {
    rules.push_back(is_log ? std::pow(10, rule * spacing) : rule * spacing);
  }
  return rules;
}

// The least value with nine tenths of the items at or below it.
int ninth_decile(const Distribution& values) {
  Count above = values.total();
  const Count tenth = above / 10;
  int value = 0;
  while ((above -= values.at(value)) > tenth) ++value;
  return value;
}

// Each shade is for the lengths that round to its least or more. Most answers have just m digits,
// so up to 10 each length has its own.
struct Shade {
  int least;
  std::string_view colour;
};
constexpr std::array<Shade, 12> shades{{{1, "#fbf7cf"},
                                        {3, "#e0efa4"},
                                        {4, "#b0dd96"},
                                        {5, "#7cc9a0"},
                                        {6, "#4db3ae"},
                                        {7, "#3299b8"},
                                        {8, "#337bb5"},
                                        {9, "#405ca8"},
                                        {10, "#4c3c92"},
                                        {11, "#822b85"},
                                        {30, "#c03060"},
                                        {100, "#ef6a32"}}};

std::vector<Range> gaps_between(const std::vector<HeatBand>& bands) {
  std::vector<Range> gaps;
  for (std::size_t at = 1; at < bands.size(); ++at) {
    const Range between{bands[at - 1].ns.last + 1, bands[at].ns.first - 1};
    if (between.size() > 0) gaps.push_back(between);
  }
  return gaps;
}

const Shade& shade_of(double digits) {
  return *std::prev(std::ranges::upper_bound(shades, std::lround(digits), {}, &Shade::least));
}

}  // namespace

std::string ChartBar::label() const {
  return values.size() == 1 ? values.text() : formatted("{}-{}", values.first, values.last);
}

Histogram::Histogram(const Distribution& values, std::string_view its_unit,
                     std::string_view its_items, int most_single_bars)
    : unit(its_unit), items(its_items) {
  constexpr int most_wide_bars = 60;
  constexpr int least_drawn = 30;
  const auto bar_of = [&](Range range) {
    const auto start = values.pairs.begin();
    return ChartBar{range, std::accumulate(start + range.first, start + range.last + 1, Count{0})};
  };
  Range drawn{values.at(0) > 0 ? 0 : 1, values.diameter()};
  std::int64_t width = 1;
  if (drawn.size() > most_single_bars) {
    drawn = drawn.shared_with({0, std::max(least_drawn, 2 * ninth_decile(values))});
    width = drawn.runs(most_wide_bars);
  }
  const Range all{drawn.first, values.diameter()};
  for (std::int64_t bar = 0; bar < drawn.runs(width); ++bar) {
    bars.push_back(bar_of(all.run(bar, width)));
  }
  if (bars.back().values.last < all.last) tail = bar_of({bars.back().values.last + 1, all.last});
}

double share_of_axis(double count, double most, Scale scale) {
  if (scale == Scale::linear || count == 0) return count / most;
  return (std::log10(count) + 0.5) / (std::log10(most) + 0.5);
}

Picture bar_chart(const Histogram& histogram, Scale scale) {
  const std::vector<ChartBar>& bars = histogram.bars;
  const std::int64_t bin = bars.front().values.size();
  const std::string across =
      bin == 1 ? std::string(histogram.unit) : formatted("{}, {} to a bar", histogram.unit, bin);
  Picture chart = chart_with_axes(
      formatted("{} by {}", histogram.items, histogram.unit), across,
      formatted("{}{}", histogram.items, scale == Scale::log ? " (log scale)" : ""));
  const std::vector<double> rules =
      rules_for(static_cast<double>(std::ranges::max(bars, {}, &ChartBar::count).count), scale);
  const auto height_of = [&](double count) {
    return plot_height * share_of_axis(count, rules.back(), scale);
  };
  for (const double rule : rules) {
    const double y = plot_bottom - height_of(rule);
    chart.shapes +=
        formatted(R"(<path class="rule" d="M{} {:.1f}h{}" stroke="{}" stroke-width="0.6"/>)",
                  plot_left, y, plot_width, paper::line);
    chart.write({plot_left - 4, y + 4}, "end", brief(rule, rules.back()));
  }
  const Range values{bars.front().values.first, bars.back().values.last};
  const double pitch = plot_width / static_cast<double>(values.size());
  const auto x_of = [&](std::int64_t value) {
    return plot_left + pitch * static_cast<double>(value - values.first);
  };
  const double label_width = 12 + 8 * std::ceil(std::log10(values.last + 1));
  const auto every = static_cast<std::int64_t>(rule_spacing(4 * label_width / pitch));
  for (std::int64_t value = (values.first + every - 1) / every * every; value <= values.last;
       value += every) {
    chart.write({x_of(value) + pitch / 2, plot_bottom + 15}, "middle", std::to_string(value));
  }
  for (const ChartBar& bar : bars) {
    if (bar.count == 0) continue;
    const double width = pitch * static_cast<double>(bar.values.size());
    const double height = std::max(height_of(static_cast<double>(bar.count)), 0.5);
    chart.shapes += formatted(
        R"(<rect class="bar" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"><title>{}: {}</title></rect>)",
        x_of(bar.values.first) + width * 0.08, plot_bottom - height, width * 0.84, height,
        paper::main, bar.label(), with_commas(bar.count));
  }
  if (histogram.tail) {
    const Count count = histogram.tail->count;
    const std::string figure =
        count < 1'000'000
            ? with_commas(count)
            : brief(static_cast<double>(count), std::max(rules.back(), static_cast<double>(count)));
    chart.write(
        {plot_left + plot_width, plot_top - 8}, "end",
        formatted("not drawn: {} with {} {}", figure, histogram.tail->label(), histogram.unit));
  }
  return chart;
}

std::string html_histogram(const Histogram& histogram, std::string_view id) {
  TextRows rows{{std::string(histogram.unit), std::string(histogram.items)}};
  for (const ChartBar& bar : histogram.bars) {
    if (bar.count > 0) rows.push_back({bar.label(), with_commas(bar.count)});
  }
  if (histogram.tail) rows.push_back({histogram.tail->label(), with_commas(histogram.tail->count)});
  return formatted(
      R"(<div class="scales"><input type="checkbox" id="{0}"><label for="{0}">log scale</label>{1}{2}</div><details><summary>The numbers</summary>{3}</details>)",
      id, bar_chart(histogram, Scale::linear).element("chart linear"),
      bar_chart(histogram, Scale::log).element("chart log"), html_table(rows));
}

Picture heat_map(const std::vector<HeatBand>& bands) {
  Picture chart = chart_with_axes("mean length by n and m", "n", "m");
  const auto paint = [&](Point at, Point size, const Shade& shade, const std::string& title) {
    chart.shapes += formatted(
        R"(<rect x="{:.2f}" y="{}" width="{:.2f}" height="{}" fill="{}" shape-rendering="crispEdges"><title>{}</title></rect>)",
        at.x, at.y, size.x, size.y, shade.colour, title);
  };
  const std::vector<Range> gaps = gaps_between(bands);
  const double gap_width =
      gaps.empty() ? 0 : std::min(14.0, plot_width / 3 / static_cast<double>(gaps.size()));
  const Point cell{(plot_width - gap_width * static_cast<double>(gaps.size())) /
                       static_cast<double>(bands.size()),
                   plot_height / max_m};
  std::vector<double> lefts;  // by band
  auto next_gap = gaps.begin();
  for (const HeatBand& band : bands) {
    lefts.push_back(lefts.empty() ? plot_left : lefts.back() + cell.x);
    if (next_gap == gaps.end() || next_gap->last + 1 != band.ns.first) continue;
    chart.shapes += formatted(
        R"(<path class="rule gap" d="M{:.2f} {}v{}" stroke="{}" stroke-dasharray="2 4"><title>n {} is not stored</title></path>)",
        lefts.back() + gap_width / 2, plot_top, plot_height, paper::line, next_gap++->text());
    lefts.back() += gap_width;
  }
  if (!gaps.empty()) {
    chart.write(
        {plot_left + plot_width, plot_top - 8}, "end",
        formatted(
            "not stored: n {}{}", gaps[0].text(),
            gaps.size() == 1 ? "" : formatted(" and {}", counted(gaps.size() - 1, "more gap"))));
  }
  chart.write({plot_left, plot_bottom + 15}, "start", with_commas(bands.front().ns.first));
  chart.write({plot_left + plot_width, plot_bottom + 15}, "end", with_commas(bands.back().ns.last));
  for (int m = 1; m <= max_m; ++m) {
    const double top = plot_top + cell.y * (m - 1);
    chart.write({plot_left - 4, top + cell.y - 3}, "end", std::to_string(m));
    for (std::size_t at = 0; at < bands.size(); ++at) {
      if (const std::optional<double> mean = bands[at].mean_digits[m - 1]) {
        paint({lefts[at], top}, cell, shade_of(*mean),
              formatted("n {}, m {}: {:.1f} digits", bands[at].ns.text(), m, *mean));
      }
    }
  }
  const Point swatch{plot_width / shades.size(), 10};
  Point at{plot_left, chart.height + 4};
  chart.write({0, at.y + 10}, "start", "digits");
  for (const Shade& shade : shades) {
    paint(at, swatch, shade, formatted("from {} digits", shade.least));
    chart.write({at.x, at.y + 23}, "start", std::to_string(shade.least));
    at.x += swatch.x;
  }
  chart.height += 32;
  return chart;
}

}  // namespace stepbase
