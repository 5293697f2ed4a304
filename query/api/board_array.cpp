#include "query/api/board_array.hpp"

#include "puzzles/boards/model/board_notation.hpp"
#include "system/machine.hpp"

namespace stepbase {
namespace {

constexpr std::string_view symbols_by_number = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

}  // namespace

std::size_t boards_in(const BoardArray& array) {
  const std::size_t cells = Board(array.rows, array.columns).free_cells();
  if (array.cells.size() % cells != 0) {
    throw bad_input("{} do not make whole boards of {}x{}", counted(array.cells.size(), "cell"),
                    array.rows, array.columns);
  }
  return array.cells.size() / cells;
}

std::span<const std::uint8_t> cells_at(const BoardArray& array, std::size_t at) {
  const std::size_t cells = static_cast<std::size_t>(array.rows) * array.columns;
  return std::span(array.cells).subspan(at * cells, cells);
}

std::string spelling_at(const BoardArray& array, std::size_t at) {
  std::string spelling(array.rows * (array.columns + 1) - (array.rows > 1 ? 1 : 0), '/');
  const std::uint8_t* cell = cells_at(array, at).data();
  for (int row = 0; row < array.rows; ++row) {
    for (int column = 0; column < array.columns; ++column, ++cell) {
      char& symbol = spelling[row * (array.columns + 1) + column];
      if (*cell < symbols_by_number.size()) {
        symbol = symbols_by_number[*cell];
      } else if (*cell == BoardArray::wall || *cell == BoardArray::any) {
        symbol = *cell == BoardArray::wall ? Board::wall : Board::any;
      } else {
        throw bad_input("the cell [{}, {}] is {}, and not 0 (empty), a kind, or 255 (a wall)", row,
                        column, *cell);
      }
    }
  }
  return spelling;
}

BoardArray array_for(const Board& like, std::uint64_t boards, std::uint64_t more_bytes) {
  const std::uint64_t cells = static_cast<std::uint64_t>(like.height()) * like.width();
  const double bytes = static_cast<double>(boards) * static_cast<double>(cells + more_bytes);
  constexpr double surely_free = 1e7;  // asking takes longer than filling that much
  if (bytes > surely_free && bytes > static_cast<double>(usable_memory())) {
    throw bad_input("the arrays for {} would take {}, and {} is free", counted(boards, "board"),
                    size_text(bytes), size_text(static_cast<double>(usable_memory())));
  }
  return {like.height(), like.width(), zeros<std::uint8_t>(boards * cells)};
}

void put_board(BoardArray& array, std::size_t at, std::string_view spelling) {
  std::uint8_t* cell = array.cells.data() + at * array.rows * array.columns;
  for (const char symbol : spelling) {
    if (symbol == '/') continue;
    if (symbol == Board::wall || symbol == Board::any) {
      *cell++ = symbol == Board::wall ? BoardArray::wall : BoardArray::any;
    } else {
      *cell++ = Board::value_of(symbol);
    }
  }
}

BoardArray array_of_boards(const std::vector<std::string>& boards) {
  BoardArray array;
  for (std::size_t row = 0; row < boards.size(); ++row) {
    for_row(row, [&] {
      // Targets of blocks have the most symbols, but only tiles may be written as numbers. An X
      // stays a piece, which tiles then refuse; as a wall, it would silently change a board of
      // cars.
      const std::optional<Board> tiles =
          boards[row].find('X') == std::string::npos ? board_in(boards[row]) : std::nullopt;
      const Board board = tiles ? *tiles : read_goal(boards[row], Board(1, 1), RigidRule{}).board;
      if (row == 0) array = array_for(board, boards.size(), 0);
      if (board.height() != array.rows || board.width() != array.columns) {
        throw bad_input("the board is {}x{}, but the first is {}x{}", board.height(), board.width(),
                        array.rows, array.columns);
      }
      put_board(array, row, board.spelling());
    });
  }
  return array;
}

std::vector<std::string> spellings_of(const BoardArray& boards) {
  std::vector<std::string> spellings(boards_in(boards));
  for (std::size_t row = 0; row < spellings.size(); ++row) {
    spellings[row] = for_row(row, [&] { return spelling_at(boards, row); });
  }
  return spellings;
}

}  // namespace stepbase
