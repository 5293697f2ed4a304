#include "puzzles/boards/solve/kinds_bound.hpp"

#include <algorithm>

namespace stepbase {

KindsBound::KindsBound(const Board& target, const CellGraph& cells)
    : lone_steps_(target.spelling().size()), kept_(target.spelling()) {
  for (const char kind : Board::symbols.substr(1)) {
    const int count = target.count(kind);
    if (count > 1) groups_.push_back({kind, target.only(kind), SpellingSet(kept_.size())});
    if (count != 1) continue;
    const auto home =
        std::ranges::find(cells.places, kind, [&](Place place) { return target.at(place); });
    const std::vector<int> steps = stepbase::steps_from(cells.graph, home - cells.places.begin());
    for (StateId cell = 0; cell < cells.size(); ++cell) {
      lone_steps_[target.offset(cells.places[cell])][Board::value_of(kind)] =
          static_cast<std::int16_t>(steps[cell]);
    }
  }
  if (!groups_.empty()) flow_.emplace(cells);
}

int KindsBound::steps_of(Group& group, std::string_view spelling) {
  std::ranges::transform(spelling, kept_.begin(), [kind = group.kind](char cell) {
    return Board::is_piece(cell) && cell != kind ? Board::empty : cell;
  });
  if (const StateId id = group.known.add(kept_); id < group.steps.size()) return group.steps[id];
  return group.steps.emplace_back(*flow_->steps(group.target.rearranged(kept_), group.target));
}

int KindsBound::steps_from(std::string_view spelling) {
  int steps = 0;
  for (std::size_t offset = 0; offset < spelling.size(); ++offset) {
    steps += lone_steps_[offset][Board::value_of(std::max(spelling[offset], Board::empty))];
  }
  for (Group& group : groups_) steps += steps_of(group, spelling);
  return steps;
}

std::uint64_t KindsBound::bytes() const {
  std::uint64_t bytes = 0;
  for (const Group& group : groups_) {
    bytes += group.known.bytes() + 2 * sizeof(int) * group.steps.size();
  }
  return bytes;
}

}  // namespace stepbase
