// The lines of an edge list, cut into cells.
#pragma once

#include <string>
#include <vector>

#include "input/text/line_reader.hpp"

namespace stepbase {

struct EdgeRow {
  std::uint64_t line;
  std::string text;       // less its data
  bool has_data = false;  // in braces, as NetworkX writes it
  std::vector<std::string> cells{};
};

struct EdgeRows {
  std::vector<EdgeRow> rows;  // none is empty
  bool is_spaced = false;     // spaces separate the cells, so a name cannot hold one
  // Such as #red,#blue: among names it may be a comment or a link.
  std::optional<EdgeRow> unclear_comment{};
};

EdgeRows edge_rows_in(LineReader& lines);

// 7, 07, 7.0, 2.5, or 7.000e+00 as NumPy writes it.
bool is_vertex_number(std::string_view name);
inline long double number_of(const std::string& name) {
  return std::strtold(name.c_str(), nullptr);
}

}  // namespace stepbase
