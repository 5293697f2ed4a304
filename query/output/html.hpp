// The pieces of the report. Arguments are plain text, and are escaped, unless they are named
// `html`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzles/paths/puzzle.hpp"
#include "query/tables/table_stats.hpp"

namespace stepbase {

using TextRows = std::vector<std::vector<std::string>>;

std::string escaped(std::string_view text);
std::string html_figure(std::string_view caption, std::string_view html, bool is_wide = false);
std::string html_table(const TextRows& rows);  // the first is the header
std::string html_facts(const std::vector<std::pair<std::string, std::string>>& facts);
std::string html_ladder(const std::vector<State>& ladder);

// Inline SVG.
std::string html_bar_chart(const std::vector<ChartBar>& bars, std::string_view unit,
                           std::string_view items);
std::string html_boards(const std::vector<State>& path);
std::string html_heat_map(const std::vector<MultiplesStats::Band>& bands);

}  // namespace stepbase
