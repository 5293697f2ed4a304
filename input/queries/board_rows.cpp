#include "input/queries/board_rows.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "puzzles/boards/model/board_notation.hpp"

namespace stepbase {
namespace {

// The outermost groups of a line such as [[1,0]],[[0,1]]; none if it has anything else.
std::vector<std::string_view> bracket_groups(std::string_view line) {
  std::vector<std::string_view> groups;
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char symbol = line[at];
    if (symbol == '[' || symbol == '(' || symbol == '{') {
      if (depth++ == 0) start = at;
    } else if (symbol == ']' || symbol == ')' || symbol == '}') {
      if (--depth == 0) groups.push_back(line.substr(start, at + 1 - start));
    } else if (depth <= 0 && symbol != ',' && symbol != ';' && !is_blank(symbol)) {
      return {};
    }
  }
  return depth == 0 ? groups : std::vector<std::string_view>();
}

// A line with no ends of rows could also be one row of a grid, or two boards run together.
bool is_surely_one(const Board& board, std::string_view text, const Record& record) {
  const auto is_board_itself = [](std::string_view cell) {
    const std::optional<Board> own =
        cell.find('/') == std::string_view::npos ? std::nullopt : board_in(cell);
    return own && own->width() > 1;
  };
  // 1 0/0 0/ 0 0/0 1/ has a space after only one of its rows.
  static const Regex spaced(R"(/\s+\S)");
  static const Regex unspaced(R"(/\S)");
  if (spaced.is_in(text) && unspaced.is_in(text)) return false;
  if (text.find_first_of("/\n[({") != std::string_view::npos) {
    return record.size() == 1 || std::ranges::count_if(record.cells(), is_board_itself) < 2;
  }
  return board.height() == board.width() && board.width() >= (board.has_kinds() ? 3 : 4);
}

// 0000000110110111 in a spreadsheet becomes 110110111, which is a square too.
bool may_lack_zeros(std::string_view cell) {
  return (cell.size() == 4 || cell.size() == 9) && cell[0] == '1' &&
         cell.find_first_not_of("01") == std::string_view::npos;
}

}  // namespace

std::string_view whole_board_in(std::string_view line, const Record& record) {
  return record.size() == 1 ? record[0] : line.substr(0, line.find_last_not_of(",; \t") + 1);
}

QueryRow row_of_boards(std::string_view line, const Record& record) {
  const std::vector<std::string_view> groups = bracket_groups(line);
  if (groups.size() == 2) return {.first = groups[0], .second = groups[1]};
  if (groups.size() == 1) return {.first = groups[0]};
  if (record.size() == 2) {
    return {.first = record[0],
            .second = record[1],
            .error = record[0].empty() ? "the source is missing" : ""};
  }
  // The database of Rush Hour has the steps, the board, and how many boards it can reach.
  static const Regex cars(R"([A-Zox.]{25,})");
  if (record.size() == 3 && is_digits(record[0]) && cars.matches(record[1]) &&
      is_digits(record[2])) {
    return {.first = record[1]};
  }
  if (record.size() == 1 &&
      (trimmed(line).ends_with(',') || trimmed(line).ends_with(';') || line.ends_with('\t'))) {
    return {
        .error =
            "the target is missing; for the pieces in rising order, end the row with its board"};
  }
  const std::string_view text = whole_board_in(line, record);
  const std::optional<Board> board = board_in(text);
  if (board ? is_surely_one(*board, text, record) : record.size() == 1) return {.first = text};
  return {.error = formatted(
              "the row has {}, and is neither two boards nor surely one; write each board on one "
              "line with / after its rows and a comma between the two, and keep other columns "
              "under a header with source,target",
              counted(record.size(), "field"))};
}

std::string doubt_of_boards(const QueryRow& row, const Record& record, bool has_header) {
  if (may_lack_zeros(row.first) && (row.second.empty() || may_lack_zeros(row.second))) {
    return formatted("{} may have lost its leading zeros in a spreadsheet; end each row with /",
                     excerpt(row.first));
  }
  if (!has_header || !row.second.empty() || record.size() == 1) return "";
  const std::optional<Board> source = board_in(row.first);
  for (const std::string_view cell : record.cells()) {
    if (!source || cell.data() == row.first.data() || std::ssize(cell) < source->free_cells()) {
      continue;
    }
    if (const std::optional<Board> other = board_in(cell); other && other->has_shape_of(*source)) {
      return formatted("{} is a board too, but its column is not named target", excerpt(cell));
    }
  }
  return "";
}

}  // namespace stepbase
