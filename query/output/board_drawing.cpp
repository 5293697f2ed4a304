#include "query/output/board_drawing.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/activity.hpp"
#include "base/format.hpp"
#include "cli/terminal.hpp"
#include "puzzles/boards/model/board.hpp"
#include "query/output/block_drawing.hpp"

namespace stepbase {
namespace {

constexpr int gap = 3;

// What stands in the cell that a piece has just left.
char trace_of(Move move) {
  if (move.from.row == move.to.row) return move.to.column > move.from.column ? '>' : '<';
  if (move.from.column == move.to.column) return move.to.row > move.from.row ? 'v' : '^';
  return '*';
}

class BoardDrawer {
 public:
  BoardDrawer(Labels labels, bool has_colour) : labels_(labels), has_colour_(has_colour) {}

  // Of the widest label, and the space after it.
  [[nodiscard]] std::size_t cell_width(const Board& board) const {
    return (board.is_plain() ? 1 : label_of(std::ranges::max(board.spelling()), labels_).size()) +
           1;
  }

  // Draws from that column on, in a line for each row. `move` is the one that led to the board.
  void draw(const Board& board, std::optional<Move> move, std::size_t start,
            std::span<Line> lines) const {
    const std::size_t width = cell_width(board);
    for (int row = 0; row < board.height(); ++row) {
      for (int column = 0; column < board.width(); ++column) {
        draw_cell(board, {row, column}, move, start + (column + 1) * width - 1, lines[row]);
      }
    }
  }

 private:
  void draw_cell(const Board& board, Place place, std::optional<Move> move, std::size_t end,
                 Line& line) const {
    constexpr std::string_view yellow = "1;33";  // which is kept for the move
    static constexpr std::array<std::string_view, 15> colours{
        "1;31", "1;34", "1;32", "1;35", "1;36", "91",   "94",  "92",
        "95",   "96",   "7;31", "7;34", "7;32", "7;35", "7;36"};
    const auto put = [&](std::string_view symbols, std::string_view colour) {
      line.pad_to(end - symbols.size());
      line.add(symbols, has_colour_ ? colour : "");
    };
    const char cell = board.at(place);
    const bool has_moved = move && move->to == place;
    if (move && move->from == place) return put(std::string(1, trace_of(*move)), yellow);
    if (!Board::is_piece(cell)) return put(cell == Board::empty ? "." : "#", "");
    if (board.is_plain()) return has_moved ? put("@", yellow) : put("O", "");
    put(label_of(cell, labels_), colours[(Board::value_of(cell) - 1) % colours.size()]);
    if (has_moved) put("'", yellow);
  }

  Labels labels_;
  bool has_colour_;
};

}  // namespace

void print_drawing(const BoardPath& path, const Goal& goal, Labels labels, int width, bool colour) {
  const std::vector<Move>& moves = path.moves;
  Activity printing("printing the path", moves.size() + 1);
  const BoardDrawer drawer(labels, colour);
  std::vector<Line> lines;  // the captions, and then the boards' rows
  path.for_each([&](const Board& board, std::size_t step) {
    printing.advance();
    const bool is_rigid = goal.rule.rigid().has_value();
    const std::size_t pitch =
        std::max<std::size_t>(
            is_rigid ? blocks_width(board) : drawer.cell_width(board) * board.width() - 1, 5) +
        gap;
    const std::size_t abreast = std::max<std::size_t>(1, (width + gap - 1) / pitch);
    const std::size_t start = step % abreast * pitch;
    lines.resize(is_rigid ? 2 * board.height() + 2 : board.height() + 1);
    lines[0].pad_to(start);
    lines[0].add(step == 0 ? "start" : std::to_string(step), "");
    const std::optional<Move> move = step == 0 ? std::nullopt : std::optional(moves[step - 1]);
    if (is_rigid) {
      draw_blocks(board, goal, move, start, std::span(lines).subspan(1), colour);
    } else {
      drawer.draw(board, move, start, std::span(lines).subspan(1));
    }
    const bool is_last = step == moves.size();
    if (!is_last && (step + 1) % abreast != 0) return;
    for (const Line& line : lines) print(line.text + '\n');
    lines.clear();
    if (!is_last) print("\n");
  });
}

}  // namespace stepbase
