#include "puzzles/boards/patterns/pattern_search.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"

namespace stepbase {
namespace {

// A board's hash is the sum of these, each times the symbol on its cell.
constexpr auto cell_keys = [] {
  std::array<std::uint64_t, max_pattern_cells> keys{};
  std::uint64_t key = 1;
  for (std::uint64_t& each : keys) each = key = (key ^ key >> 29) * 0x9E3779B97F4A7C15;
  return keys;
}();

}  // namespace

PatternSearch::PatternSearch(std::shared_ptr<const PatternSet> set, ChunkSource* chunks,
                             const Goal& target, const CellGraph& cells, const Board& source)
    : set_(std::move(set)), chunks_(chunks), cells_(cells), recent_(cells.size()) {
  for (const Place place : cells.places) {
    hash_ += cell_keys[board_.size()] * source.at(place);
    board_ += source.at(place);
  }
  for (const GoalMatch& match : GoalMatch::all(target, set_->goal().goal)) {
    if (views_.size() < std::min(most_views, set_->patterns().size())) add_view(match, source);
  }
}

void PatternSearch::add_view(const GoalMatch& match, const Board& source) {
  const std::vector<int> offsets = set_->goal().cells.offsets_in(set_->goal().goal.board);
  View view{.parts = std::vector<Part>(set_->patterns().size())};
  std::string symbols(board_.size(), Board::empty);  // by the goal's cell
  // Where a kind is split between patterns, any of its pieces may stand for any.
  Partition unplaced = set_->partition();
  for (std::size_t cell = 0; cell < board_.size(); ++cell) {
    const Place place = cells_.places[cell];
    view.cells[cell] = std::ranges::lower_bound(offsets, match.offset_of(place)) - offsets.begin();
    const char symbol = symbols[view.cells[cell]] = match.symbol_of(source.at(place));
    if (symbol == Board::empty) continue;
    std::size_t pattern = 0;
    while (unplaced[pattern].find(symbol) == std::string::npos) ++pattern;
    unplaced[pattern].erase(unplaced[pattern].find(symbol), 1);
    view.patterns[cell] = pattern;
    view.parts[pattern].taken |= only(view.cells[cell]);
  }

  const int empty = static_cast<int>(symbols.find(Board::empty));
  for (std::size_t at = 0; at < view.parts.size(); ++at) {
    const Pattern& pattern = set_->patterns()[at];
    Part& part = view.parts[at];
    std::string order;
    for_each_cell(part.taken, [&](int cell) { order += symbols[cell]; });
    part.column = pattern.columns().column_of(order);
    part.steps = steps_of(at, {part.taken, pattern.rows().row_of(part.taken, empty), part.column});
    view.steps += part.steps;
  }
  views_.push_back(std::move(view));
}

unsigned PatternSearch::code_at(std::size_t pattern, Pattern::Entry entry) const {
  const Pattern& own = set_->patterns()[pattern];
  const std::uint64_t bit = own.bit_of(entry);
  return *set_->byte_at(set_->start_of(pattern) + bit / 8, chunks_) >> bit % 8 &
         (2 * own.code_bits() - 1);
}

// A code does not give the steps, so this walks down to a goal and counts them.
int PatternSearch::steps_of(std::size_t pattern, Pattern::Entry entry) const {
  const Pattern& own = set_->patterns()[pattern];
  const PatternRows& rows = own.rows();
  const auto is_goal = [&] {
    const auto goal = std::ranges::lower_bound(own.goals(), entry.row, {}, &Pattern::Entry::row);
    return goal != own.goals().end() && goal->row == entry.row && goal->column == entry.column;
  };
  const auto step_down = [&] {
    constexpr int period = 12;  // of both sizes of code
    const unsigned lower = own.code_of(own.steps_like(entry, code_at(pattern, entry)) + period - 1);
    for (CellSet left = entry.taken; left != 0; left &= left - 1) {
      const int from = std::countr_zero(left);
      for (CellSet free = rows.neighbours(from) & ~entry.taken; free != 0; free &= free - 1) {
        const int to = std::countr_zero(free);
        if (rows.row_of(entry.taken, to) != entry.row) continue;
        const Pattern::Entry next = own.after(entry.taken, entry.column, from, to);
        if (code_at(pattern, next) != lower) continue;
        entry = next;
        return true;
      }
    }
    return false;
  };
  constexpr int most_steps = 1'000'000;  // a forged table may lead round in a circle
  int steps = 0;
  for (; !is_goal(); ++steps) {
    if (steps < most_steps && step_down()) continue;
    throw storage_error("the table of the pattern {} leads nowhere; run `stepbase-gen verify`",
                        own.pieces());
  }
  return steps;
}

int PatternSearch::bound() const { return std::ranges::max(views_, {}, &View::steps).steps; }

// All but the steps. Its codes are only asked for here, since the search mostly waits for memory.
template <std::size_t Views>
void PatternSearch::prepare(Child& child, int empty) const {
  for (std::size_t at = 0; at < Views; ++at) {
    const View& view = views_[at];
    const std::size_t number = view.patterns[child.from];
    const Pattern& pattern = set_->patterns()[number];
    const Part& part = view.parts[number];
    const Pattern::Entry next =
        pattern.after(part.taken, part.column, view.cells[child.from], view.cells[empty]);
    child.parts[at] = {next.taken, part.steps, next.column};
    child.bits[at] = 8 * set_->start_of(number) + pattern.bit_of(next);
    set_->prefetch(child.bits[at] / 8);
  }
}

// Gives the child its steps, unless its bound is too high.
template <std::size_t Views>
bool PatternSearch::is_near(Child& child, int most_steps) const {
  for (std::size_t at = 0; at < Views; ++at) {
    const View& view = views_[at];
    const Pattern& pattern = set_->patterns()[view.patterns[child.from]];
    const unsigned code = *set_->byte_at(child.bits[at] / 8, chunks_) >> child.bits[at] % 8 &
                          (2 * pattern.code_bits() - 1);
    const int before = child.parts[at].steps;
    child.parts[at].steps = pattern.steps_beside(before, code);
    if (view.steps - before + child.parts[at].steps > most_steps) return false;
  }
  return true;
}

// Makes the child's move, or with its cells reversed takes it back.
template <std::size_t Views>
void PatternSearch::exchange(int from, int to, Child& child) {
  for (std::size_t at = 0; at < Views; ++at) {
    View& view = views_[at];
    Part& part = view.parts[view.patterns[to] = view.patterns[from]];
    Part& other = child.parts[at];
    view.steps += other.steps - part.steps;
    // Field by field, as they were written: a wider read would wait for those writes.
    std::swap(part.taken, other.taken);
    std::swap(part.steps, other.steps);
    std::swap(part.column, other.column);
  }
  hash_ += (cell_keys[to] - cell_keys[from]) * (board_[from] - Board::empty);
  std::swap(board_[from], board_[to]);
}

template <std::size_t Views>
bool PatternSearch::descend(int empty, int came_from, int steps_left, Child* children) {
  if (views_[0].steps == 0) {
    return !round_.last_cell || std::cmp_equal(*round_.last_cell, came_from);
  }
  if (!recent_.enter(board_, hash_, steps_left)) return false;
  if (++boards_ % 1024 == 0) (*poll_)(recent_.bytes());

  Child* last = children;
  for (const StateId from : cells_.graph.neighbours(empty)) {
    last->from = static_cast<int>(from);
    last += last->from == came_from ? 0 : 1;
  }
  for (Child* child = children; child != last; ++child) prepare<Views>(*child, empty);
  for (Child* child = children; child != last; ++child) {
    if (!is_near<Views>(*child, steps_left - 1)) continue;
    exchange<Views>(child->from, empty, *child);
    if (descend<Views>(child->from, empty, steps_left - 1, last)) {
      moves_.push_back({cells_.places[child->from], cells_.places[empty]});
      return true;
    }
    exchange<Views>(empty, child->from, *child);
  }
  return false;
}

std::optional<std::vector<Move>> PatternSearch::run(const Round& round, const Poll& poll) {
  round_ = round;
  poll_ = &poll;
  boards_ = 0;
  recent_.reset(round.likely_boards, round.most_bytes);
  poll(recent_.bytes());
  std::size_t most_links = 0;
  for (StateId cell = 0; cell < cells_.size(); ++cell) {
    most_links = std::max(most_links, cells_.graph.neighbours(cell).size());
  }
  std::vector<Child> children(most_links * (round.steps + 1));
  const auto from_source =
      views_.size() == 1 ? &PatternSearch::descend<1> : &PatternSearch::descend<most_views>;
  if (!(this->*from_source)(static_cast<int>(board_.find(Board::empty)), -1, round.steps,
                            children.data())) {
    return std::nullopt;
  }
  return std::vector(moves_.rbegin(), moves_.rend());
}

}  // namespace stepbase
