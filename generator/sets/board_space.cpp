#include "generator/sets/board_space.hpp"

#include <array>

namespace stepbase {

BoardSpace::BoardSpace(const BoardIndex& index, bool uses_parity)
    : states_(index.size()), boards_(index.size()) {
  const auto side_of = [&](Cells cells) { return uses_parity ? index.parity(cells) : 0; };
  StateId even = 0;
  index.for_each_board([&](StateId /*id*/, Cells cells) { even += 1 - side_of(cells); });
  std::array<StateId, 2> next{0, even};
  index.for_each_board([&](StateId id, Cells cells) {
    states_[id] = next[side_of(cells)]++;
    boards_[states_[id]] = id;
  });

  graph_.starts.reserve(index.size() + 1);
  graph_.links.reserve(2 * index.set().edges());
  for (const int side : {0, 1}) {
    index.for_each_board([&](StateId /*id*/, Cells cells) {
      if (side_of(cells) != side) return;
      index.for_each_next(
          cells, [&](Cells other) { graph_.links.push_back(states_[index.id_of(other)]); });
      graph_.end_state();
    });
  }
  space_ = {.graph = &graph_, .row_order = states_};
  if (uses_parity && index.cells().is_dark) space_.second_side = even;
}

double BoardSpace::bytes_for(const BoardSet& set) {
  constexpr double edge_bytes = 2 * sizeof(StateId);  // a link from each end
  constexpr double board_bytes =
      sizeof(std::uint64_t) + 2 * sizeof(StateId);  // start, both numbers
  return edge_bytes * static_cast<double>(set.edges()) +
         board_bytes * static_cast<double>(set.boards());
}

BlockResult BoardSpace::search(BlockSearch& search, std::span<const StateId> boards,
                               Rows rows) const {
  std::vector<StateId> sources;
  for (const StateId board : boards) sources.push_back(states_[board]);
  BlockResult result = search.run(space_, sources, rows);
  for (std::vector<Ring>& rings : result.rings) {
    for (Ring& ring : rings) ring.first = boards_[ring.first];
  }
  return result;
}

Distribution profile_of(const std::vector<Ring>& rings) {
  Distribution profile;
  profile.pairs.reserve(rings.size());
  for (const Ring ring : rings) profile.pairs.push_back(ring.states);
  return profile;
}

}  // namespace stepbase
