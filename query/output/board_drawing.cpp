#include "query/output/board_drawing.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "puzzles/boards/board.hpp"

namespace stepbase {
namespace {

constexpr char moved_piece = '@';
constexpr int gap = 3;

// What stands in the cell that a piece has just left.
char trace_of(Move move) {
  if (move.from.row == move.to.row) return move.to.column > move.from.column ? '>' : '<';
  if (move.from.column == move.to.column) return move.to.row > move.from.row ? 'v' : '^';
  return '*';
}

// A caption, and then the board's rows.
std::vector<std::string> picture_of(const std::vector<State>& path, std::size_t step) {
  const Board board = Board::parse(path[step]);
  std::vector<std::string> lines{step == 0 ? "start" : std::to_string(step)};
  for (int row = 0; row < board.height(); ++row) {
    std::string& line = lines.emplace_back(2 * board.width() - 1, ' ');
    for (int column = 0; column < board.width(); ++column) {
      const char cell = board.at({row, column});
      line[2 * column] = cell == Board::wall ? '#' : (cell == Board::piece ? 'O' : '.');
    }
  }
  if (step == 0) return lines;
  const Move move = move_between(path[step - 1], path[step]);
  lines[move.from.row + 1][2 * move.from.column] = trace_of(move);
  lines[move.to.row + 1][2 * move.to.column] = moved_piece;
  return lines;
}

std::string coloured(const std::string& line) {
  std::string text;
  for (const char symbol : line) {
    const bool is_marked = std::string_view("@<>^v*").find(symbol) != std::string_view::npos;
    text += is_marked ? formatted("\x1b[1;33m{}\x1b[0m", symbol) : std::string(1, symbol);
  }
  return text;
}

}  // namespace

std::string drawing_of(const std::vector<State>& path, int width, bool colour) {
  const Board first = Board::parse(path.front());
  const std::size_t pitch = std::max(2 * first.width() - 1, 5) + gap;
  const std::size_t abreast = std::max<std::size_t>(1, (width + gap - 1) / pitch);
  std::string drawing;
  for (std::size_t start = 0; start < path.size(); start += abreast) {
    std::vector<std::string> lines(first.height() + 1);
    for (std::size_t step = start; step < std::min(start + abreast, path.size()); ++step) {
      const std::vector<std::string> picture = picture_of(path, step);
      for (std::size_t row = 0; row < lines.size(); ++row) {
        lines[row].resize((step - start) * pitch, ' ');
        lines[row] += picture[row];
      }
    }
    if (start > 0) drawing += '\n';
    for (const std::string& line : lines) drawing += (colour ? coloured(line) : line) + '\n';
  }
  return drawing;
}

}  // namespace stepbase
