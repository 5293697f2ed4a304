// A board's steps in a solution file.

#include <algorithm>
#include <array>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/solution_file.hpp"
#include "puzzles/boards/board_notation.hpp"

namespace stepbase {
namespace {

using Steps = std::vector<SolutionStep>;

// Its empty cell tells a board from moves such as "1213" or "a1 b1".
bool is_like(const std::optional<Board>& board, const Board& source) {
  return board && board->height() == source.height() && board->width() == source.width() &&
         (board->count(Board::empty) > 0 || source.count(Board::empty) == 0);
}

// A board with a line for each row.
std::optional<Board> grid_from(const std::string& line, LineReader& lines, const Board& source) {
  std::string rows;
  for (int row = 0; row < source.height(); ++row) {
    std::string cells(row == 0 ? line : lines.peek(row - 1).value_or(""));
    std::erase_if(cells, is_blank);
    if (std::ssize(cells) != source.width()) return std::nullopt;
    rows += cells + '/';
  }
  std::optional<Board> board = board_in(rows);
  if (!is_like(board, source)) return std::nullopt;
  lines.drop(source.height() - 1);
  return board;
}

// Row, column, row and column from 1, in any punctuation; or for one move, four digits run
// together.
Steps numbered_moves_in(std::string_view line) {
  static const Regex together(R"((\d)(\d)(\d)(\d))");
  static const Regex apart(
      formatted(R"({0}*{1}{0}+{1}{0}+{1}{0}+{1}(?:{0}+|$))", R"([][ \t,;()>→"-])", R"((\d{1,4}))"));
  Steps moves;
  std::array<int, 4> at{};
  std::string_view rest = line;
  while ((line.size() == 4 ? together : apart).take_from(rest, at.data(), &at[1], &at[2], &at[3])) {
    moves.emplace_back(Move{{at[0] - 1, at[1] - 1}, {at[2] - 1, at[3] - 1}});
  }
  return rest.empty() ? moves : Steps();
}

// By column and row, as on the printed worksheet: "a1-b1 b1-b2", "a1-b1-b2" or "a1 b1". A graph has
// no rows.
Steps lettered_moves_in(std::string_view line, const Board& source) {
  constexpr const char* column_part = R"((?i)[\s,;]*([-–>→]*)\s*([a-z]{1,3}))";
  static const Regex with_row(formatted("{}{}", column_part, R"((\d{1,4}))"));
  static const Regex with_any_row(formatted("{}{}", column_part, R"((\d{0,4}))"));
  const Regex& cell = source.height() == 1 ? with_any_row : with_row;
  Steps moves;
  std::optional<Place> last;
  bool is_last_left = false;  // no move has ended on it
  std::string dash;
  std::string letters;
  std::string row;
  std::string_view rest = line;
  while (cell.take_from(rest, &dash, &letters, &row)) {
    int column = 0;
    for (const char letter : letters) column = 26 * column + ascii_lower(letter) - 'a' + 1;
    const Place place{row.empty() ? 0 : std::stoi(row) - 1, column - 1};
    if (row.empty() && column > source.width()) return {};  // a word
    is_last_left = !last || (dash.empty() && !is_last_left);
    if (!is_last_left) moves.emplace_back(Move{*last, place});
    last = place;
  }
  return rest.empty() && !is_last_left ? moves : Steps();
}

Steps board_steps_in(const std::string& line, LineReader& lines, const Board& source) {
  // "1111 0000 1110 0010" reads as four numbers too, so a board of the right size comes first.
  std::optional<Board> board = board_in(line);
  if (!is_like(board, source)) board = grid_from(line, lines, source);
  if (board) return {board->spelling()};
  Steps steps = numbered_moves_in(line);
  if (steps.empty()) steps = lettered_moves_in(line, source);
  if (!steps.empty()) return steps;
  static const Regex between(R"(->|→|[][,"])");
  const std::string boards = between.replaced_in(line, "\n");
  for (std::string_view rest = boards; !rest.empty();) {
    const std::string_view text = trimmed(take_token(rest, "\n"));
    if (text.empty()) continue;
    board = board_in(text);
    if (!board) {
      throw bad_input("{} is not a move such as 1 1 1 2 or a1-b1, nor a board such as 10/00",
                      excerpt(line));
    }
    steps.emplace_back(board->spelling());
  }
  return steps;
}

}  // namespace

StepSyntax board_syntax(const Board& source) {
  return {[source](const std::string& line, LineReader& lines) {
            return board_steps_in(line, lines, source);
          },
          [source](const std::string& text) {
            const auto is_cell = [&](char symbol) { return source.count(symbol) > 0; };
            const bool is_row = std::ssize(text) == source.width() && source.width() > 1 &&
                                std::ranges::all_of(text, is_cell);
            return is_digits(text) && (text.size() >= 4 || is_row);
          }};
}

}  // namespace stepbase
