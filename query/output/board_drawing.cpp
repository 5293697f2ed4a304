#include "query/output/board_drawing.hpp"

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "cli/terminal.hpp"
#include "puzzles/boards/board.hpp"

namespace stepbase {
namespace {

constexpr char moved_piece = '@';  // on a plain board, whose other pieces are O
constexpr char moved_mark = '\'';  // after a piece that shows its kind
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
      line[2 * column] = cell == Board::empty ? '.' : cell;
    }
    if (board.is_plain()) std::ranges::replace(line, Board::piece, 'O');
  }
  if (step == 0) return lines;
  const Move move = moves[step - 1];
  lines[move.from.row + 1][2 * move.from.column] = trace_of(move);
  std::string& line = lines[move.to.row + 1];
  if (board.is_plain()) {
    line[2 * move.to.column] = moved_piece;
  } else {
    line.replace(2 * move.to.column + 1, 1, 1, moved_mark);
  }
  return lines;
}

// The terminal's codes for a symbol's colour, or "". Yellow is kept for the move.
std::string_view colour_of(char symbol) {
  constexpr std::array<std::string_view, 15> kinds{"1;31", "1;34", "1;32", "1;35", "1;36",
                                                   "91",   "94",   "92",   "95",   "96",
                                                   "7;31", "7;34", "7;32", "7;35", "7;36"};
  if (std::string_view("@'<>^v*").find(symbol) != std::string_view::npos) return "1;33";
  const std::size_t kind = Board::symbols.substr(1).find(symbol);
  return kind == std::string_view::npos ? "" : kinds[kind % kinds.size()];
}

std::string coloured(const std::string& line) {
  std::string text;
  for (const char symbol : line) {
    const std::string_view colour = colour_of(symbol);
    text +=
        colour.empty() ? std::string(1, symbol) : formatted("\x1b[{}m{}\x1b[0m", colour, symbol);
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
    for (std::size_t row = 0; row < lines.size(); ++row) {
      print((colour && row > 0 ? coloured(lines[row]) : lines[row]) + '\n');
    }
    if (!is_last) print("\n");
  });
}

}  // namespace stepbase
