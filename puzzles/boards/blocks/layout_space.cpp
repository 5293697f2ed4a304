#include "puzzles/boards/blocks/layout_space.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "puzzles/boards/model/rigid_pieces.hpp"

namespace stepbase {

template <typename Visit>
void LayoutSpace::for_each_piece_on(const Board& board, Visit visit) const {
  const std::vector<Place> one_cell{{0, 0}};
  for (const RigidPiece& piece : rigid_pieces_of(board)) {
    if (goal_.rule.rigid()) {
      visit(piece.symbol, piece.shape(), piece.cells[0]);
      continue;
    }
    for (const Place cell : piece.cells) visit(piece.symbol, one_cell, cell);
  }
}

LayoutSpace::LayoutSpace(const Board& board, const Goal& goal) : like_(board), goal_(goal) {
  if (board.free_cells() > max_cells) {
    throw bad_input(
        "listing the boards of a layout is limited to {} cells that are not walls (8x8)",
        max_cells);
  }
  const Metric metric = goal.rule.rigid() ? goal.rule.rigid()->metric : Metric::cell;
  axes_ = metric == Metric::line && !goal.rule.rigid()->has_cars ? 2 : 1;
  goes_on_ = metric == Metric::cell ? 0 : ~Word{0};

  const CellGraph cells = goal.cells();
  for_each_piece_on(board, [&](char symbol, const std::vector<Place>& shape, Place first) {
    const Group* known = group_of(name_of(symbol), shape, first);
    if (known == nullptr) {
      known = &groups_.emplace_back(Group{name_of(symbol), shape, spots_for(shape, first, cells)});
    }
    groups_[known - groups_.data()].letters += symbol;
  });
  // A group's first spot gives both its shape and where it is.
  std::ranges::sort(groups_, {},
                    [](const Group& group) { return std::pair(group.name, group.spots[0].cells); });
  lay_out_fields();
  read_target(cells);
}

char LayoutSpace::name_of(char symbol) const {
  return goal_.board.spelling().find(symbol) == std::string::npos ? '\0' : symbol;
}

std::optional<int> LayoutSpace::Group::spot_at(Place first) const {
  const auto found = std::ranges::find(spots, first, &Spot::first);
  return found == spots.end() ? std::nullopt : std::optional<int>(found - spots.begin());
}

const LayoutSpace::Group* LayoutSpace::group_of(char name, const std::vector<Place>& shape,
                                                Place first) const {
  const auto found = std::ranges::find_if(groups_, [&](const Group& group) {
    return group.name == name && group.shape == shape && group.spot_at(first);
  });
  return found == groups_.end() ? nullptr : &*found;
}

// Those that it could reach if it were alone on the board.
std::vector<LayoutSpace::Spot> LayoutSpace::spots_for(const std::vector<Place>& shape, Place start,
                                                      const CellGraph& cells) const {
  const std::vector<int> offsets = cells.offsets_in(like_);
  const auto cell_at = [&](Place place) {
    return static_cast<int>(std::ranges::lower_bound(offsets, like_.offset(place)) -
                            offsets.begin());
  };
  const auto cells_at = [&](Place first) -> CellSet {  // none if it does not fit
    CellSet covered = 0;
    for (const Place part : shape) {
      const Place place{first.row + part.row, first.column + part.column};
      if (!like_.contains(place) || like_.at(place) == Board::wall) return 0;
      covered |= only(cell_at(place));
    }
    return covered;
  };
  const bool is_car = goal_.rule.rigid() && goal_.rule.rigid()->has_cars;
  const auto for_each_next = [&](int cell, const auto& visit) {
    for (const StateId next : cells.graph.neighbours(cell)) {
      const bool is_vertical = cells.places[next].row != cells.places[cell].row;
      if ((!is_car || is_vertical == (shape.back().row > 0)) && cells_at(cells.places[next]) != 0) {
        visit(next, is_vertical);
      }
    }
  };

  CellSet firsts = only(cell_at(start));
  for (CellSet done = 0; done != firsts;) {
    const int cell = std::countr_zero(firsts & ~done);
    done |= only(cell);
    for_each_next(cell, [&](int next, bool /*is_vertical*/) { firsts |= only(next); });
  }
  std::vector<Spot> spots;
  for_each_cell(firsts, [&](int cell) {
    Spot& spot = spots.emplace_back(
        Spot{.cells = cells_at(cells.places[cell]), .first = cells.places[cell]});
    for_each_next(cell, [&](int next, bool is_vertical) {
      spot.links[is_vertical ? axes_ - 1 : 0] |= only(size_of(firsts & (only(next) - 1)));
    });
  });
  return spots;
}

// No field crosses from one word into the next, so a move changes one word.
void LayoutSpace::lay_out_fields() {
  for (Group& group : groups_) {
    std::ranges::sort(group.letters);
    const bool is_alone = group.letters.size() == 1;
    const int bits =
        static_cast<int>(is_alone ? std::bit_width(group.spots.size() - 1) : group.spots.size());
    if (bits == 0) continue;
    if (word_bits_.back() + bits > 64) word_bits_.push_back(0);
    group.word = words() - 1;
    group.shift = word_bits_.back();
    group.field = ~Word{0} >> (64 - bits);
    word_bits_.back() += bits;
    for (std::size_t spot = 0; spot < group.spots.size(); ++spot) {
      group.spots[spot].code = (is_alone ? spot : only(spot)) << group.shift;
    }
  }
}

void LayoutSpace::read_target(const CellGraph& cells) {
  wanted_.resize(words());
  std::vector<std::size_t> counts(groups_.size());
  for_each_piece_on(goal_.board, [&](char symbol, const std::vector<Place>& shape, Place first) {
    const Group* group = group_of(symbol, shape, first);
    if (group == nullptr || ++counts[group - groups_.data()] > group->letters.size()) {
      can_be_solved_ = false;
      return;
    }
    const Word code = group->spots[*group->spot_at(first)].code;
    wanted_[group->word].mask |= group->letters.size() == 1 ? group->field << group->shift : code;
    wanted_[group->word].bits |= code;
  });
  for (StateId cell = 0; cell < cells.size(); ++cell) {
    if (goal_.board.at(cells.places[cell]) == Board::empty) wanted_empty_ |= only(cell);
  }
}

std::string LayoutSpace::signature() const {
  std::string text;
  for (const Group& group : groups_) {
    text += formatted("{}:{:x}*{} ", int{group.name}, group.spots[0].cells, group.letters.size());
  }
  return text;
}

std::optional<LayoutSpace::Key> LayoutSpace::key_of(const Board& board) const {
  if (!board.has_shape_of(like_) || board.pieces() != like_.pieces()) return std::nullopt;
  Key key(words());
  std::vector<std::size_t> counts(groups_.size());
  bool fits = true;
  for_each_piece_on(board, [&](char symbol, const std::vector<Place>& shape, Place first) {
    const Group* group = group_of(name_of(symbol), shape, first);
    fits &= group != nullptr && ++counts[group - groups_.data()] <= group->letters.size();
    if (fits) key[group->word] |= group->spots[*group->spot_at(first)].code;
  });
  return fits ? std::optional(key) : std::nullopt;
}

std::optional<Board> LayoutSpace::board_of(const Word* key) const {
  std::string spelling = like_.spelling();
  std::ranges::replace_if(spelling, Board::is_piece, Board::empty);
  const Group* last = nullptr;
  std::size_t piece = 0;  // in its group
  int cells = 0;
  bool fits = true;
  for_each_piece(key, [&](const Group& group, int spot) {
    piece = std::exchange(last, &group) == &group ? piece + 1 : 0;
    fits &= spot < std::ssize(group.spots) && piece < group.letters.size();
    for (std::size_t part = 0; fits && part < group.shape.size(); ++part, ++cells) {
      char& cell =
          spelling[like_.offset(group.spots[spot].first) + like_.offset(group.shape[part])];
      fits = std::exchange(cell, group.letters[piece]) == Board::empty;
    }
  });
  return fits && cells == like_.pieces() ? std::optional(like_.rearranged(std::move(spelling)))
                                         : std::nullopt;
}

Move LayoutSpace::move_between(const Word* key, const Word* next, const Board& board) const {
  for (const Group& group : groups_) {
    const Word before = key[group.word] >> group.shift & group.field;
    const Word now = next[group.word] >> group.shift & group.field;
    if (before == now) continue;
    const bool is_alone = group.letters.size() == 1;
    const Place from = group.spots[is_alone ? before : std::countr_zero(before & ~now)].first;
    const Place to = group.spots[is_alone ? now : std::countr_zero(now & ~before)].first;
    return {from, to, goal_.rule.rigid() ? board.at(from) : '\0'};
  }
  return {};
}

}  // namespace stepbase
