#include "generator/goals/half_moves.hpp"

namespace stepbase {

HalfMoves::HalfMoves(const GoalIndex& index, Bag bag, Stretch half,
                     std::span<const StateId> border_cells)
    : size(index.fillings().ways(bag, half)), borders(border_cells.size()) {
  const auto marks_of = [&](Filling filling) {
    Marks marks;
    index.fillings().fill({bag, filling}, half, marks);
    return marks;
  };
  for (Border& border : borders) {
    border.with_kind.resize(index.background() + 1);
    border.masks.assign(index.background() + 1, std::vector<BitWord>(words_for_bits(size)));
    border.places.resize(size);
  }
  for (Filling filling = 0; filling < size; ++filling) {
    const Marks marks = marks_of(filling);
    std::size_t count = 0;
    index.for_each_next(marks, half, [&](const Marks& /*after*/) { ++count; });
    width = std::max(width, count);
    for (std::size_t at = 0; at < borders.size(); ++at) {
      const int kind = index.kind_at(marks, border_cells[at]);
      borders[at].places[filling] = borders[at].with_kind[kind].size();
      borders[at].with_kind[kind].push_back(filling);
      borders[at].masks[kind][filling / 64] |= BitWord{1} << filling % 64;
    }
  }
  moves.reserve(size * width);
  for (Filling filling = 0; width > 0 && filling < size; ++filling) {
    index.for_each_next(marks_of(filling), half, [&](const Marks& after) {
      moves.push_back(index.fillings().number_of({after.data(), after.size()}, half).number);
    });
    moves.resize((filling + 1) * width, filling);
  }
}

double HalfMoves::bytes_for(const GoalIndex& index, Bag bag, Stretch half,
                            std::size_t border_cells) {
  constexpr double list_bytes = 100;  // for each kind's two vectors, and their blocks on the heap
  const Fillings& fillings = index.fillings();
  std::size_t most_links = 0;
  for (StateId cell = half.first; half.contains(cell); ++cell) {
    const auto is_inside = [&](StateId next) { return half.contains(next); };
    most_links = std::max<std::size_t>(
        most_links, std::ranges::count_if(index.links().neighbours(cell), is_inside));
  }
  const bool are_holes_marks = index.hole() >= 0 && index.hole() != index.background();
  const int movers = are_holes_marks ? fillings.count(bag, index.hole()) : fillings.marks_in(bag);
  const double size = fillings.ways(bag, half);
  const int kinds = index.background() + 1;
  // A list that has grown may be half empty.
  const double border_bytes = size * (3 * sizeof(Filling) + kinds / 8.0) + kinds * list_bytes;
  return size * movers * most_links * sizeof(Filling) + border_cells * border_bytes;
}

}  // namespace stepbase
