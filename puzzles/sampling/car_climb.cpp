#include "puzzles/sampling/car_climb.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "puzzles/boards/blocks/layout_levels.hpp"
#include "puzzles/boards/model/rigid_pieces.hpp"
#include "puzzles/boards/model/target.hpp"

namespace stepbase {
namespace {

constexpr char goal_car = 'A';
// X would be taken for the car to bring out, and O looks empty.
constexpr std::string_view car_letters = "BCDEFGHIJKLMNPQRSTUVWYZ123456789";

const LayoutLevels::Poll no_poll = [](std::uint64_t /*bytes*/) {};

LayoutSpace space_of_cars(const Board& board, RigidRule rule) {
  return {board, Goal{usual_target(board, rule), rule}.with_walls_of(board)};
}

class CarClimb {
 public:
  CarClimb(const CarYard& yard, Random& random)
      : yard_(yard),
        random_(random),
        shape_(yard.height, yard.width),
        exit_row_((yard.height - 1) / 2) {}

  std::vector<Climb> run(int steps) {
    constexpr int patience = 400;  // changes that get no farther
    std::vector<Climb> records;
    std::optional<Climb> now;
    for (int idle = 0; idle < patience && (!now || now->steps < steps); ++idle) {
      const std::optional<Climb> next =
          farthest_from(now ? changed(now->board.spelling()) : filled());
      if (!next || (now && next->steps < now->steps)) continue;
      if (!now || next->steps > now->steps) {
        records.push_back(*next);
        idle = 0;
      }
      now = next;
    }
    return records;
  }

 private:
  int below(std::size_t bound) { return static_cast<int>(random_.below(bound)); }

  // A crowded board that is solved.
  std::string filled() {
    std::string cells = shape_.spelling();
    cells.replace(shape_.offset({exit_row_, yard_.width - 2}), 2, 2, goal_car);
    for (int wall = yard_.walls.first + below(yard_.walls.size()); wall > 0; --wall) {
      add_wall(cells);
    }
    const int area = yard_.height * yard_.width;
    const int empty_cells = area / 5 + below(area / 6 + 1);
    for (int tries = 0; tries < area && std::ranges::count(cells, Board::empty) > empty_cells;
         ++tries) {
      add_car(cells);
    }
    return cells;
  }

  std::string changed(std::string cells) {
    const int choice = below(10);
    if (choice == 0 && cells.find(Board::wall) != std::string::npos) {
      std::size_t wall = below(cells.size());
      while (cells[wall] != Board::wall) wall = below(cells.size());
      cells[wall] = Board::empty;
      add_wall(cells);
      return cells;
    }
    // Add one, take one off, move one, move two, or make two into one.
    constexpr std::array<std::pair<int, int>, 10> removed_and_added{
        {{0, 1}, {0, 1}, {1, 0}, {1, 1}, {1, 1}, {1, 1}, {1, 2}, {2, 2}, {2, 2}, {2, 1}}};
    for (int count = 0; count < removed_and_added[choice].first; ++count) remove_car(cells);
    for (int count = 0; count < removed_and_added[choice].second; ++count) add_car(cells);
    return cells;
  }

  // Off the exit's row. It may take the place of a car.
  void add_wall(std::string& cells) {
    while (true) {
      const Place place{below(yard_.height), below(yard_.width)};
      const char cell = cells[shape_.offset(place)];
      if (place.row == exit_row_ || cell == Board::wall) continue;
      if (cell != Board::empty) std::ranges::replace(cells, cell, Board::empty);
      cells[shape_.offset(place)] = Board::wall;
      return;
    }
  }

  void remove_car(std::string& cells) {
    std::string cars;
    std::ranges::copy_if(car_letters, std::back_inserter(cars),
                         [&](char car) { return cells.find(car) != std::string::npos; });
    if (!cars.empty()) std::ranges::replace(cells, cars[below(cars.size())], Board::empty);
  }

  void add_car(std::string& cells) {
    const char car = car_letters[car_letters.find_first_not_of(cells)];
    for (int tries = 0; tries < 100; ++tries) {
      const bool is_upright = below(2) == 0;
      const int length = below(4) == 0 ? 3 : 2;
      const Place first{below(yard_.height), below(yard_.width)};
      const Place last{first.row + (is_upright ? length - 1 : 0),
                       first.column + (is_upright ? 0 : length - 1)};
      if (!shape_.contains(last) || (!is_upright && first.row == exit_row_)) continue;
      const int stride = is_upright ? yard_.width + 1 : 1;
      bool fits = true;
      for (int at = shape_.offset(first); at <= shape_.offset(last); at += stride) {
        fits &= cells[at] == Board::empty;
      }
      for (int at = shape_.offset(first); fits && at <= shape_.offset(last); at += stride) {
        cells[at] = car;
      }
      if (fits) return;
    }
  }

  // None if it has no solution, or so many boards that it is not worth their time: hard layouts are
  // tight.
  [[nodiscard]] std::optional<Climb> farthest_from(const std::string& cells) const {
    constexpr std::uint64_t most_boards = 6000;
    const Board board = Board::parse_any(cells);
    const LayoutSpace space = space_of_cars(board, yard_.rule);
    LayoutLevels levels(space, space.key_of(board).value());
    levels.search({.boards = most_boards}, no_poll);
    if (!levels.is_whole() || !levels.first_solved()) return std::nullopt;
    const std::vector<LayoutLevels::Steps> steps = levels.steps_to_target(no_poll);
    const auto farthest = std::ranges::max_element(steps);
    return Climb{*space.board_of(levels.key(farthest - steps.begin())), *farthest};
  }

  const CarYard& yard_;
  Random& random_;
  Board shape_;
  int exit_row_;
};

// None if it is too far to find.
std::optional<std::vector<Move>> way_out(const Board& board, RigidRule rule) {
  constexpr std::uint64_t most_boards = 2'000'000;
  const LayoutSpace space = space_of_cars(board, rule);
  LayoutLevels levels(space, space.key_of(board).value());
  levels.search({.boards = most_boards, .stops_if_solved = true}, no_poll);
  return levels.first_solved() ? std::optional(levels.moves_to(*levels.first_solved(), board))
                               : std::nullopt;
}

Board in_reading_order(const Board& board) {
  std::string cells = board.spelling();
  const auto* letter = car_letters.begin();
  for (const RigidPiece& car : rigid_pieces_of(board)) {
    if (car.symbol == goal_car) continue;
    for (const Place cell : car.cells) cells[board.offset(cell)] = *letter;
    ++letter;
  }
  return Board::parse_any(cells);
}

}  // namespace

void require_yard(const CarYard& yard) {
  if (yard.height < 2 || yard.width < 3 || yard.height * yard.width > max_rigid_cells) {
    throw bad_input(
        "new layouts have at least 2 rows and 3 columns, and at most {} cells, not {}x{}",
        max_rigid_cells, yard.height, yard.width);
  }
  if (const int most = (yard.height - 1) * yard.width / 2; yard.walls.last > most) {
    throw bad_input("a new {}x{} layout has at most {}", yard.height, yard.width,
                    counted(most, "wall"));
  }
}

std::vector<Climb> climb_cars(const CarYard& yard, int steps, Random& random) {
  return CarClimb(yard, random).run(steps);
}

// Taking a car off never adds a step. So one that is needed stays needed as others go.
std::optional<Board> level_from(const Board& board, int steps, RigidRule rule) {
  const std::vector<Move> moves = way_out(board, rule).value();
  Board level = board;
  for (int move = 0; move < std::ssize(moves) - steps; ++move) level = level.after(moves[move]);
  for (const char car : car_letters) {
    if (level.count(car) == 0) continue;
    std::string cells = level.spelling();
    std::ranges::replace(cells, car, Board::empty);
    const std::optional<std::vector<Move>> shorter = way_out(Board::parse_any(cells), rule);
    if (!shorter) return std::nullopt;
    if (std::ssize(*shorter) == steps) level = Board::parse_any(cells);
  }
  return in_reading_order(level);
}

}  // namespace stepbase
