#include "puzzles/boards/model/cell_graph.hpp"

#include <algorithm>

#include "puzzles/boards/model/move_rule.hpp"

namespace stepbase {
namespace {

// One of the eight turns of a square. Stored tables number their symmetries in this order.
struct Turn {
  bool mirrors_columns;
  bool mirrors_rows;
  bool transposes;  // after the mirrors
};

std::vector<Turn> square_turns() {
  std::vector<Turn> turns;
  for (const bool transposes : {false, true}) {
    for (const bool mirrors_rows : {false, true}) {
      for (const bool mirrors_columns : {false, true}) {
        turns.push_back({mirrors_columns, mirrors_rows, transposes});
      }
    }
  }
  return turns;
}

class FreeCells {
 public:
  explicit FreeCells(const Board& shape) : shape_(shape), cell_at_(shape.spelling().size()) {
    for (int row = 0; row < shape.height(); ++row) {
      for (int column = 0; column < shape.width(); ++column) {
        if (shape.at({row, column}) == Board::wall) continue;
        cell_at_[shape.offset({row, column})] = places_.size();
        places_.push_back({row, column});
      }
    }
  }

  [[nodiscard]] const std::vector<Place>& places() const { return places_; }

  // None off the board, or on a wall.
  [[nodiscard]] std::optional<StateId> at(Place place) const {
    return shape_.contains(place) ? cell_at_[shape_.offset(place)] : std::nullopt;
  }

  // None if the turn does not keep the shape.
  [[nodiscard]] std::optional<CellGraph::Symmetry> turned(Turn turn) const {
    CellGraph::Symmetry images;
    images.reserve(places_.size());
    for (Place place : places_) {
      if (turn.mirrors_columns) place.column = shape_.width() - 1 - place.column;
      if (turn.mirrors_rows) place.row = shape_.height() - 1 - place.row;
      if (turn.transposes) std::swap(place.row, place.column);
      const std::optional<StateId> image = at(place);
      if (!image) return std::nullopt;
      images.push_back(*image);
    }
    return images;
  }

 private:
  const Board& shape_;
  std::vector<std::optional<StateId>> cell_at_;  // by offset in the spelling
  std::vector<Place> places_;
};

}  // namespace

CellGraph CellGraph::of_rectangle(const Board& shape, MoveRule rule) {
  const FreeCells free(shape);
  CellGraph cells{.places = free.places()};

  const std::vector<Leap> leaps = leaps_of(rule);
  for (const Place from : cells.places) {
    for (const Leap leap : leaps) {
      const std::optional<StateId> to = free.at({from.row + leap.down, from.column + leap.right});
      if (to) cells.graph.links.push_back(*to);
    }
    cells.graph.end_state();
  }

  if (std::ranges::all_of(leaps, [](Leap leap) { return (leap.down + leap.right) % 2 != 0; })) {
    cells.is_dark.emplace();
    for (const Place place : cells.places) {
      cells.is_dark->push_back((place.row + place.column) % 2 == 1);
    }
  }

  for (const Turn turn : square_turns()) {
    std::optional<Symmetry> symmetry = free.turned(turn);
    if (symmetry && std::ranges::count(cells.symmetries, *symmetry) == 0) {
      cells.symmetries.push_back(std::move(*symmetry));
    }
  }
  return cells;
}

Board CellGraph::image_of(const Board& board, const Symmetry& symmetry) const {
  std::string image = board.spelling();
  for (StateId cell = 0; cell < size(); ++cell) {
    image[board.offset(places[symmetry[cell]])] = board.at(places[cell]);
  }
  return board.rearranged(std::move(image));
}

CellGraph CellGraph::of_vertices(const Board& shape, const Graph& vertices) {
  const FreeCells free(shape);
  CellGraph cells{.places = free.places(), .symmetries = {*free.turned({})}};
  for (const Place from : cells.places) {
    for (const StateId vertex : vertices.neighbours(from.column)) {
      if (const std::optional<StateId> to = free.at({0, static_cast<int>(vertex)})) {
        cells.graph.links.push_back(*to);
      }
    }
    cells.graph.end_state();
  }
  cells.is_dark = two_colouring(cells.graph);
  return cells;
}

}  // namespace stepbase
