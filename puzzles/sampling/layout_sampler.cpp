#include "puzzles/sampling/layout_sampler.hpp"

#include <unordered_set>

#include "base/activity.hpp"
#include "base/random.hpp"
#include "puzzles/sampling/patience.hpp"

namespace stepbase {
namespace {

class LayoutSampler {
 public:
  LayoutSampler(TableLayoutPuzzle& puzzle, const SampleRequest& request, const PairFilter& wanted)
      : puzzle_(puzzle),
        table_(puzzle.table()),
        request_(request),
        wanted_(wanted),
        random_(request.seed),
        patience_(request.seconds) {
    for (auto record = table_.next_with(request.steps, 0); record;
         record = table_.next_with(request.steps, *record + 1)) {
      levels_[table_.steps_at(*record)].push_back(*record);
    }
  }

  SampledBoards run() {
    const int farthest = levels_.empty() ? unreached : levels_.rbegin()->first;
    Activity drawing("drawing boards", request_.number);
    drawn_.scarce = spread_draws(request_.steps_up_to(farthest), farthest, request_.number,
                                 [&](int steps, std::uint64_t number) {
                                   std::uint64_t count = 0;
                                   for (; count < number && draw(steps); ++count) drawing.advance();
                                   return count;
                                 });
    return std::move(drawn_);
  }

 private:
  bool draw(int steps) {
    patience_.renew();
    for (std::vector<std::uint32_t>& left = levels_[steps]; !left.empty();) {
      if (patience_.is_lost()) {
        drawn_.given_up.add({steps, steps});
        break;
      }
      std::swap(left[random_.below(left.size())], left.back());
      const std::uint32_t record = left.back();
      left.pop_back();
      const Board board = table_.board_at(record);
      if (mirrored_.contains(record) || !has_wanted_solutions(board)) continue;
      if (wanted_.no_mirrors) rule_out_mirrors(board);
      drawn_.boards.emplace(steps, board);
      return true;
    }
    return false;
  }

  bool has_wanted_solutions(const Board& board) {
    const Range solutions = wanted_.solutions;
    if (solutions == any_solutions) return true;
    return solutions.contains(puzzle_.count_up_to(board, wanted_.decisive_count()));
  }

  // By the rotations and reflections that keep the target.
  void rule_out_mirrors(const Board& board) {
    const Goal& goal = puzzle_.space().goal();
    const CellGraph cells = goal.cells();
    for (const CellGraph::Symmetry& symmetry : cells.symmetries) {
      if (cells.image_of(goal.board, symmetry) != goal.board) continue;
      if (const std::optional<std::uint64_t> record =
              table_.find(cells.image_of(board, symmetry))) {
        mirrored_.insert(*record);
      }
    }
  }

  TableLayoutPuzzle& puzzle_;
  const LayoutTable& table_;
  const SampleRequest& request_;
  const PairFilter& wanted_;
  Random random_;
  Patience patience_;
  std::map<int, std::vector<std::uint32_t>> levels_;  // by steps: the records that are left
  std::unordered_set<std::uint64_t> mirrored_;
  SampledBoards drawn_;
};

}  // namespace

SampledBoards sample_layout(TableLayoutPuzzle& puzzle, const SampleRequest& request,
                            const PairFilter& wanted) {
  return LayoutSampler(puzzle, request, wanted).run();
}

}  // namespace stepbase
