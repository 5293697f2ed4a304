// What is particular to boards in a file of queries: they may hold the separators themselves, and
// a row may leave out its target.
#pragma once

#include "input/queries/query_rows.hpp"

namespace stepbase {

// The query of a line with no header above it. `record` has the line's cells.
QueryRow row_of_boards(std::string_view line, const Record& record);
// The line as one board, as under a header of one column.
std::string_view whole_board_in(std::string_view line, const Record& record);

// Why a row's boards may not be what they seem, or "".
std::string doubt_of_boards(const QueryRow& row, const Record& record, bool has_header);

}  // namespace stepbase
