#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "puzzles/boards/model/goal_match.hpp"
#include "puzzles/boards/patterns/pattern_set.hpp"
#include "puzzles/boards/patterns/recent_boards.hpp"

namespace stepbase {

// IDA* from one board: depth-first rounds, each of which drops a move once the steps so far and the
// patterns' bound pass its limit. It tries moves in a fixed order and never drops a shortest
// solution, so it finds the same one with any patterns. For one thread at a time.
class PatternSearch {
 public:
  // Is called now and then with the search's own bytes. It may throw.
  using Poll = std::function<void(std::uint64_t bytes)>;

  // The source can reach the target, which has a GoalMatch with the set's goal. The cells are the
  // target's. They and the chunks must outlive this.
  PatternSearch(std::shared_ptr<const PatternSet> set, ChunkSource* chunks, const Goal& target,
                const CellGraph& cells, const Board& source);

  [[nodiscard]] const PatternSet& set() const { return *set_; }
  [[nodiscard]] int bound() const;                                // on the source's steps
  [[nodiscard]] std::uint64_t boards() const { return boards_; }  // in the last round

  struct Round {
    int steps;                           // no solution is shorter
    std::optional<StateId> last_cell{};  // that the last move must fill
    std::uint64_t likely_boards = 0;
    std::uint64_t most_bytes = 0;
  };
  // A solution with at most those steps. Once there is one, no other round may follow.
  std::optional<std::vector<Move>> run(const Round& round, const Poll& poll);

 private:
  // Each match of the target with the goal gives a bound of its own, such as that of the mirrored
  // board. More than two would cost more than they save.
  static constexpr std::size_t most_views = 2;

  // Where the pieces of one pattern stand.
  struct Part {
    CellSet taken;
    int steps;
    PatternColumn column;
  };
  struct View {
    std::array<std::uint8_t, max_pattern_cells> cells;     // by our cell: the goal's
    std::array<std::uint8_t, max_pattern_cells> patterns;  // by our cell: that of its piece
    std::vector<Part> parts;                               // by pattern
    int steps = 0;
  };
  // A move into the empty cell, and in each view what its pattern would become.
  struct Child {
    int from;
    std::array<Part, most_views> parts;
    std::array<std::uint64_t, most_views> bits;  // where their codes are in the set
  };

  void add_view(const GoalMatch& match, const Board& source);
  [[nodiscard]] unsigned code_at(std::size_t pattern, Pattern::Entry entry) const;
  [[nodiscard]] int steps_of(std::size_t pattern, Pattern::Entry entry) const;

  template <std::size_t Views>
  bool descend(int empty, int came_from, int steps_left, Child* children);
  template <std::size_t Views>
  void prepare(Child& child, int empty) const;
  template <std::size_t Views>
  bool is_near(Child& child, int most_steps) const;
  template <std::size_t Views>
  void exchange(int from, int to, Child& child);

  std::shared_ptr<const PatternSet> set_;
  ChunkSource* chunks_;
  const CellGraph& cells_;
  std::vector<View> views_;
  std::string board_;  // by cell
  std::uint64_t hash_ = 0;
  RecentBoards recent_;

  Round round_{};
  const Poll* poll_ = nullptr;
  std::uint64_t boards_ = 0;
  std::vector<Move> moves_;  // of the solution, from the last
};

}  // namespace stepbase
