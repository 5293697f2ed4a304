#include "puzzles/sampling/goal_sampler.hpp"

#include "base/activity.hpp"

namespace stepbase {

GoalSampler::GoalSampler(const Goal& goal, const SampleRequest& request, const PairFilter& wanted,
                         Sources& sources)
    : goal_(goal.board),
      request_(request),
      wanted_(wanted),
      sources_(sources),
      flow_(goal_, std::make_shared<BoardFlow>(goal.cells())),
      bound_(goal_, flow_.cells()),
      random_(request.seed) {}

Ranges GoalSampler::run() {
  const bool is_possible = goal_.has_kinds() || wanted_.detour.contains(0);
  const int last = is_possible ? farthest() : unreached;
  Activity drawing("drawing pairs", request_.number);
  return spread_draws(request_.steps, last, request_.number, [&](int steps, std::uint64_t number) {
    std::uint64_t count = 0;
    for (; count < number && draw(steps); ++count) drawing.advance();
    return count;
  });
}

int GoalSampler::detour(const Board& source, int steps) {
  return goal_.has_kinds() ? steps - bound_.steps_from(source.spelling()) : 0;
}

int GoalSampler::farthest() {
  constexpr int climbs = 30;
  const Activity measuring("finding the longest distance");
  const int most = request_.steps.last;
  int steps = sources_.farthest();
  for (int climb = 0; climbs_on() && climb < climbs && steps < most; ++climb) {
    steps = std::max(steps, climb_from(goal_, most, flow_, random_).steps);
  }
  return steps;
}

bool GoalSampler::draw(int steps) {
  const bool is_listed = steps <= sources_.farthest();
  if (is_listed) left_.try_emplace(steps, sources_.size(steps));
  for (int patience = is_listed ? 100'000 : 100; patience > 0; --patience) {
    if (is_listed && left_.at(steps).is_empty()) return false;
    const Climb source = is_listed
                             ? Climb{sources_.board(steps, left_.at(steps).take(random_)), steps}
                             : climb_from(goal_, steps, flow_, random_);
    if (source.steps != steps || !is_wanted(source.board, steps)) continue;
    keep(source.board, steps);
    return true;
  }
  given_up_.add({steps, steps});
  return false;
}

bool GoalSampler::is_wanted(const Board& source, int steps) {
  if (taken_.contains(source) || !wanted_.detour.contains(detour(source, steps))) return false;
  const Range solutions = wanted_.solutions;
  if (solutions == any_solutions) return true;
  BoardPuzzle& puzzle = steps > sources_.farthest() ? flow_ : sources_.puzzle();
  const std::int64_t decisive = solutions.last == INT64_MAX ? solutions.first : solutions.last + 1;
  return solutions.contains(puzzle.count_up_to(source, decisive));
}

void GoalSampler::keep(const Board& source, int steps) {
  drawn_.emplace(steps, source);
  taken_.insert(source);
  if (!wanted_.no_mirrors) return;
  for (const CellGraph::Symmetry& symmetry : flow_.cells().symmetries) {
    if (image_of(goal_, symmetry) == goal_) taken_.insert(image_of(source, symmetry));
  }
}

Board GoalSampler::image_of(const Board& board, const CellGraph::Symmetry& symmetry) const {
  const std::vector<Place>& places = flow_.cells().places;
  State image = board.spelling();
  for (StateId cell = 0; cell < places.size(); ++cell) {
    image[board.offset(places[symmetry[cell]])] = board.at(places[cell]);
  }
  return board.rearranged(std::move(image));
}

}  // namespace stepbase
