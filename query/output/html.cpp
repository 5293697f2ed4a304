#include "query/output/html.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "puzzles/boards/board.hpp"

namespace stepbase {
namespace {

// Charts are drawn at a phone's width, so that their text is legible there, and scale up.
constexpr double chart_width = 360;
constexpr double plot_left = 40;
constexpr double plot_width = chart_width - plot_left - 12;
constexpr double plot_top = 10;
constexpr double plot_height = 140;
constexpr double plot_bottom = plot_top + plot_height;

std::string chart(std::string_view label, const std::string& html) {
  return formatted(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>)", chart_width,
                   plot_bottom + 36, escaped(label), html);
}

std::string label_at(double x, double y, std::string_view anchor, std::string_view text) {
  return formatted(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                   escaped(text));
}

std::string axis_title(std::string_view text) {
  return label_at(plot_left + plot_width / 2, plot_bottom + 32, "middle", text);
}

// 2.5M, or 2.5e19
std::string brief(double count) {
  if (count >= 1e15) {
    std::string text = formatted("{:.2g}", count);
    return text.erase(text.find('+'), 1);
  }
  std::size_t power = 0;
  for (; count >= 1000; count /= 1000) ++power;
  return formatted("{:g}{}", count, power == 0 ? "" : std::string(1, " kMGT"[power]));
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

std::string piece_picture(const Board& board, Place place, bool has_moved) {
  const int x = 10 * place.column + 5;
  const int y = 10 * place.row + 5;
  if (board.is_plain()) {
    return formatted(R"(<circle class="{}" cx="{}" cy="{}" r="3.5"/>)",
                     has_moved ? "moved" : "piece", x, y);
  }
  constexpr int golden_angle = 137;  // so that kinds with near numbers get far hues
  const int hue = (80 + golden_angle * Board::value_of(board.at(place))) % 360;
  return formatted(
      R"svg(<circle{} cx="{}" cy="{}" r="4" fill="hsl({} 60% 36%)"/><text class="kind" x="{}" y="{}">{}</text>)svg",
      has_moved ? R"( class="trace")" : "", x, y, hue, x, y + 2, board.at(place));
}

std::string board_picture(const State& state, const State* before) {
  const Board board = Board::parse(state);
  const Move move = before == nullptr ? Move{{-1, -1}, {-1, -1}} : move_between(*before, state);
  std::string shapes;
  std::string pieces;
  for (int row = 0; row < board.height(); ++row) {
    for (int column = 0; column < board.width(); ++column) {
      const Place place{row, column};
      shapes += formatted(R"(<rect class="{}" x="{}.5" y="{}.5" width="9" height="9"/>)",
                          board.at(place) == Board::wall ? "wall" : "cell", 10 * column, 10 * row);
      if (Board::is_piece(board.at(place))) pieces += piece_picture(board, place, move.to == place);
    }
  }
  if (before != nullptr) {
    shapes += formatted(R"(<path class="trace" d="M{} {}L{} {}"/>)", 10 * move.from.column + 5,
                        10 * move.from.row + 5, 10 * move.to.column + 5, 10 * move.to.row + 5);
  }
  shapes += pieces;
  return formatted(R"(<svg viewBox="0 0 {} {}" width="{}" role="img" aria-label="{}">{}</svg>)",
                   10 * board.width(), 10 * board.height(), 18 * board.width(), state, shapes);
}

}  // namespace

std::string ChartBar::label() const {
  return values.size() == 1 ? values.text() : formatted("{}-{}", values.first, values.last);
}

std::string escaped(std::string_view text) {
  std::string html;
  for (const char symbol : printable(text)) {
    const std::size_t at = std::string_view("&<>\"'").find(symbol);
    constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    html += at == std::string_view::npos ? std::string_view(&symbol, 1) : entities[at];
  }
  return html;
}

std::string filled(std::string_view form, const std::map<std::string_view, std::string>& parts) {
  std::string html;
  for (auto open = form.find('{'); open != std::string_view::npos; open = form.find('{')) {
    const std::size_t close = form.find('}');
    html.append(form.substr(0, open)).append(parts.at(form.substr(open + 1, close - open - 1)));
    form.remove_prefix(close + 1);
  }
  return html.append(form);
}

std::string html_figure(std::string_view caption, std::string_view html, bool is_wide) {
  return formatted("<figure{}><figcaption>{}</figcaption>{}</figure>\n",
                   is_wide ? R"( class="wide")" : "", escaped(caption), html);
}

std::string html_table(const TextRows& rows) {
  std::string html = R"(<div class="scroll"><table>)";
  for (const auto& row : rows) {
    html += "<tr>";
    for (const std::string& cell : row) {
      html += formatted("<{0}>{1}</{0}>", &row == &rows.front() ? "th" : "td", escaped(cell));
    }
    html += "</tr>\n";
  }
  return html + "</table></div>";
}

std::string html_facts(const std::vector<std::pair<std::string, std::string>>& facts) {
  std::string html = "<dl>";
  for (const auto& [name, value] : facts) {
    html += formatted("<div><dt>{}</dt><dd>{}</dd></div>", escaped(name), escaped(value));
  }
  return html + "</dl>\n";
}

std::string html_ladder(const std::vector<State>& ladder) {
  std::string html = R"(<ol class="ladder">)";
  for (const State& word : ladder) html += formatted(R"(<li dir="auto">{}</li>)", escaped(word));
  return html + "</ol>";
}

std::string html_boards(const std::vector<State>& path) {
  std::string html = R"(<ol class="boards">)";
  for (std::size_t step = 0; step < path.size(); ++step) {
    html += formatted("<li>{}{}</li>\n",
                      board_picture(path[step], step == 0 ? nullptr : &path[step - 1]),
                      step == 0 ? "start" : std::to_string(step));
  }
  return html + "</ol>";
}

std::string html_bar_chart(const std::vector<ChartBar>& bars, std::string_view unit,
                           std::string_view items) {
  const auto most = static_cast<double>(std::ranges::max(bars, {}, &ChartBar::count).count);
  const double spacing = rule_spacing(most);
  const int rules = static_cast<int>(std::ceil(most / spacing));
  std::string shapes = axis_title(unit);
  for (int rule = 0; rule <= rules; ++rule) {
    const double y = plot_bottom - plot_height * rule / rules;
    shapes += formatted(R"(<path class="rule" d="M{} {:.1f}h{}"/>)", plot_left, y, plot_width) +
              label_at(plot_left - 4, y + 4, "end", brief(rule * spacing));
  }
  const double pitch = plot_width / static_cast<double>(bars.size());
  const auto label_every = static_cast<std::size_t>(rule_spacing(4 * 24 / pitch));
  TextRows rows{{std::string(unit), std::string(items)}};
  for (std::size_t at = 0; at < bars.size(); ++at) {
    const ChartBar& bar = bars[at];
    const double x = plot_left + pitch * static_cast<double>(at);
    const double height =
        std::max(static_cast<double>(bar.count) / (rules * spacing) * plot_height, 1.0);
    if (at % label_every == 0) {
      shapes += label_at(x + pitch / 2, plot_bottom + 15, "middle",
                         formatted("{}{}", bar.values.first, bar.values.size() > 1 ? "+" : ""));
    }
    if (bar.count == 0) continue;
    rows.push_back({bar.label(), with_commas(bar.count)});
    shapes += formatted(
        R"(<rect class="bar" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}: {}</title></rect>)",
        x + pitch * 0.08, plot_bottom - height, pitch * 0.84, height, bar.label(), rows.back()[1]);
  }
  return chart(formatted("{} by {}", items, unit), shapes) +
         formatted("<details><summary>The numbers</summary>{}</details>", html_table(rows));
}

// Shades go by the logarithm, since one-digit answers are far longer than the rest.
std::string html_heat_map(const std::vector<HeatBand>& bands) {
  double longest = 2;
  for (const auto& band : bands) {
    for (const std::optional<double> mean : band.mean_digits) {
      longest = std::max(longest, mean.value_or(0));
    }
  }
  const double width = plot_width / static_cast<double>(bands.size());
  const double height = plot_height / max_m;
  std::string shapes =
      axis_title(formatted("n (stronger is longer, up to {:.0f} digits)", longest)) +
      label_at(plot_left, plot_bottom + 15, "start", with_commas(bands.front().ns.first)) +
      label_at(plot_left + plot_width, plot_bottom + 15, "end", with_commas(bands.back().ns.last));
  for (int m = 1; m <= max_m; ++m) {
    const double y = plot_top + height * (m - 1);
    shapes += label_at(plot_left - 4, y + height - 3, "end", m == 1 ? "m=1" : std::to_string(m));
    for (std::size_t at = 0; at < bands.size(); ++at) {
      const std::optional<double> mean = bands[at].mean_digits[m - 1];
      if (!mean) continue;
      shapes += formatted(
          R"(<rect class="bar" x="{:.2f}" y="{}" width="{:.2f}" height="{}" opacity="{:.2f}"><title>n {}, m {}: {:.1f} digits</title></rect>)",
          plot_left + width * static_cast<double>(at), y, width, height - 1,
          0.05 + 0.95 * std::log(*mean) / std::log(longest), bands[at].ns.text(), m, *mean);
    }
  }
  return chart("mean length by n and m", shapes);
}

}  // namespace stepbase
