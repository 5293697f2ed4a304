#include "puzzles/boards/model/board_set.hpp"

#include <array>
#include <vector>

#include "base/error.hpp"
#include "base/regex.hpp"
#include "puzzles/boards/model/move_rule.hpp"

namespace stepbase {

std::uint64_t binomial(int n, int k) {
  static constexpr auto triangle = [] {
    std::array<std::array<std::uint64_t, max_set_cells + 1>, max_set_cells + 1> rows{};
    for (int row = 0; row <= max_set_cells; ++row) {
      rows[row][0] = 1;
      for (int at = 1; at <= row; ++at) rows[row][at] = rows[row - 1][at - 1] + rows[row - 1][at];
    }
    return rows;
  }();
  return k < 0 || k > n ? 0 : triangle[n][k];
}

BoardSet::BoardSet(const Board& like, int pieces, Rule rule)
    : shape_(like.shape()), pieces_(pieces), rule_(std::move(rule)) {
  if (rule_.rigid()) {
    throw bad_input("a set has pieces of one cell; {} need a board and a target", rule_.name());
  }
  rule_.require_fit(like);
  if (rule_.graph() != nullptr && like.width() > max_set_cells) {
    throw bad_input("{} vertices are past a set's limit of {}; `stepbase board` answers live",
                    like.width(), max_set_cells);
  }
  if (like.height() * like.width() > max_set_cells) {
    throw bad_input("{}x{} is past a set's limit of {} cells; `stepbase board` answers it live",
                    like.height(), like.width(), max_set_cells);
  }
  if (pieces < 0 || pieces > like.free_cells()) {
    throw bad_input("{} pieces do not fit on {}", pieces, counted(like.free_cells(), "free cell"));
  }
}

std::optional<BoardSet> BoardSet::named(std::string_view name) {
  static const Regex on_graph(R"(([a-z]+:[\dx]+)-(\d{1,2}))");
  std::string moves;
  int pieces = 0;
  if (on_graph.matches(name, &moves, &pieces)) {
    const std::optional<Rule> rule = Rule::named(moves);
    return rule && rule->graph() != nullptr
               ? std::optional(BoardSet(Board(1, rule->graph()->size()), pieces, *rule))
               : std::nullopt;
  }
  static const Regex on_rectangle(R"((\d+)x(\d+)-(\d+)(?:-(.*))?)");
  int height = 0;
  int width = 0;
  if (!on_rectangle.matches(name, &height, &width, &pieces, &moves)) return std::nullopt;
  const std::optional<MoveRule> rule = moves.empty() ? MoveRule::slide : move_rule_named(moves);
  if (!rule) return std::nullopt;  // a user's own name, such as 4x4-7-ring
  return BoardSet(Board(height, width), pieces, *rule);
}

std::string BoardSet::standard_name() const {
  if (rule_.graph() != nullptr) return formatted("{}-{}", rule_.label(), pieces_);
  const std::string name = formatted("{}x{}-{}", shape_.height(), shape_.width(), pieces_);
  return rule_ == MoveRule::slide ? name : formatted("{}-{}", name, rule_.name());
}

std::string BoardSet::rules() const {
  return formatted("{} {} {}", shape_.spelling(), pieces_, rule_.key());
}

bool BoardSet::contains(const Board& board) const {
  return board.is_plain() && board.pieces() == pieces_ && board.has_shape_of(shape_);
}

Board BoardSet::board(std::uint64_t cells) const {
  std::string spelling = shape_.spelling();
  for (auto cell = spelling.rbegin(); cells != 0; ++cell) {
    if (*cell != Board::empty) continue;
    if (cells % 2 == 1) *cell = Board::piece;
    cells /= 2;
  }
  return Board::parse(spelling);
}

std::uint64_t BoardSet::boards() const { return binomial(shape_.free_cells(), pieces_); }

// An edge is a link between two cells, with the other pieces anywhere else.
Count BoardSet::edges() const {
  return Count{cells().graph.links.size() / 2} * binomial(shape_.free_cells() - 2, pieces_ - 1);
}

// Alike pieces reach every arrangement within a connected region, so a component is one way to
// share the pieces among the regions.
std::uint64_t BoardSet::components() const {
  std::vector<std::uint64_t> ways(pieces_ + 1);
  ways[0] = 1;
  for (const std::vector<StateId>& region : members_of_components(cells().graph)) {
    const auto size = static_cast<int>(region.size());
    for (int total = pieces_; total > 0; --total) {
      for (int here = 1; here <= std::min(size, total); ++here) ways[total] += ways[total - here];
    }
  }
  return ways[pieces_];
}

}  // namespace stepbase
