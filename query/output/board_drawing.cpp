#include "query/output/board_drawing.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "cli/terminal.hpp"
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
std::vector<std::string> picture_of(const Board& board, std::size_t step,
                                    const std::vector<Move>& moves) {
  std::vector<std::string> lines{step == 0 ? "start" : std::to_string(step)};
  for (int row = 0; row < board.height(); ++row) {
    std::string& line = lines.emplace_back(2 * board.width() - 1, ' ');
    for (int column = 0; column < board.width(); ++column) {
      const char cell = board.at({row, column});
      line[2 * column] = cell == Board::wall ? '#' : (cell == Board::piece ? 'O' : '.');
    }
  }
  if (step == 0) return lines;
  const Move move = moves[step - 1];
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

void print_drawing(const PathView& path, int width, bool colour) {
  const std::vector<Move> moves = path.moves();
  std::vector<std::string> lines;
  path.for_each([&](const State& state, std::size_t step) {
    const Board board = Board::parse(state);
    const std::size_t pitch = std::max(2 * board.width() - 1, 5) + gap;
    const std::size_t abreast = std::max<std::size_t>(1, (width + gap - 1) / pitch);
    const std::vector<std::string> picture = picture_of(board, step, moves);
    lines.resize(picture.size());
    for (std::size_t row = 0; row < lines.size(); ++row) {
      lines[row].resize(step % abreast * pitch, ' ');
      lines[row] += picture[row];
    }
    const bool is_last = step == moves.size();
    if (!is_last && (step + 1) % abreast != 0) return;
    for (const std::string& line : lines) print((colour ? coloured(line) : line) + '\n');
    if (!is_last) print("\n");
  });
}

}  // namespace stepbase
