// The pieces of the report. Arguments are plain text, and are escaped, unless they are named
// `html`.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/count.hpp"
#include "base/range.hpp"
#include "puzzles/multiples/multiple.hpp"
#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

using TextRows = std::vector<std::vector<std::string>>;

struct ChartBar {
  Range values;  // that it stands for
  Count count;

  [[nodiscard]] std::string label() const;  // "7", or "21-40"
};

// A column of the heat map: the multiples of a run of n.
struct HeatBand {
  Range ns;
  std::array<std::optional<double>, max_m> mean_digits{};  // by m - 1
};

std::string escaped(std::string_view text);
// The form, with each {name} replaced by its HTML.
std::string filled(std::string_view form, const std::map<std::string_view, std::string>& parts);
std::string html_figure(std::string_view caption, std::string_view html, bool is_wide = false);
std::string html_table(const TextRows& rows);  // the first is the header
std::string html_facts(const std::vector<std::pair<std::string, std::string>>& facts);
std::string html_ladder(const std::vector<State>& ladder);

// Inline SVG.
std::string html_bar_chart(const std::vector<ChartBar>& bars, std::string_view unit,
                           std::string_view items);
std::string html_boards(const std::vector<State>& path);
std::string html_heat_map(const std::vector<HeatBand>& bands);

}  // namespace stepbase
