#include "puzzles/boards/model/board_parity.hpp"

#include <algorithm>
#include <bit>

#include "puzzles/boards/model/one_empty_cell.hpp"

namespace stepbase {

std::optional<BoardParity> BoardParity::in(const std::vector<StateId>& region, const Board& board,
                                           const CellGraph& cells) {
  if (!cells.is_dark) return std::nullopt;
  BoardParity parity;
  std::string held;
  for (const StateId cell : region) {
    if (held.find(board.at(cells.places[cell])) != std::string::npos) return std::nullopt;
    held += board.at(cells.places[cell]);
    parity.cells_.push_back({board.offset(cells.places[cell]), (*cells.is_dark)[cell]});
  }
  if (held.find(Board::empty) == std::string::npos) return std::nullopt;
  return parity;
}

bool BoardParity::is_odd(std::string_view spelling) const {
  std::uint64_t seen = 0;   // a bit for each value
  std::uint64_t flips = 0;  // only the parity of its bits matters
  for (const Cell cell : cells_) {
    const int value = Board::value_of(spelling[cell.offset]);
    flips ^= seen >> value;
    flips ^= value == 0 && cell.is_dark ? 1 : 0;
    seen |= 1ULL << value;
  }
  return std::popcount(flips) % 2 == 1;
}

bool are_plainly_apart(const Board& source, const Board& target, const CellGraph& cells) {
  const auto regions = members_of_components(cells.graph);
  return std::ranges::any_of(regions, [&](const std::vector<StateId>& region) {
    std::string before;
    std::string after;
    for (const StateId cell : region) {
      before += source.at(cells.places[cell]);
      after += target.at(cells.places[cell]);
    }
    if (before.find(Board::empty) == std::string::npos) return !Board::matches(before, after);
    const bool has_wildcards = std::erase(after, Board::any) > 0;
    std::ranges::sort(before);
    std::ranges::sort(after);
    if (!std::ranges::includes(before, after)) return true;
    return !has_wildcards && std::ranges::count(before, Board::empty) == 1 &&
           !can_be_rearranged(region, source, target, cells);
  });
}

}  // namespace stepbase
