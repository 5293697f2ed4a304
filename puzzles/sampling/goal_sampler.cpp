#include "puzzles/sampling/goal_sampler.hpp"

#include "base/activity.hpp"

namespace stepbase {

namespace {

// None if the search reaches its limit.
template <typename Search>
auto within_limits(Search search) -> std::optional<decltype(search())> try {
  return search();
} catch (const Error& error) {
  if (error.kind() != Error::Kind::bad_input) throw;
  return std::nullopt;
}

}  // namespace

GoalSampler::GoalSampler(const Goal& goal, const SampleRequest& request, const PairFilter& wanted,
                         Sources& sources, MakePuzzle make_puzzle)
    : goal_(goal.board),
      request_(request),
      wanted_(wanted),
      sources_(sources),
      make_puzzle_(std::move(make_puzzle)),
      flow_(goal_, std::make_shared<BoardFlow>(goal.cells())),
      bound_(goal_, flow_.cells()),
      random_(request.seed),
      patience_(request.seconds) {}

Ranges GoalSampler::run() {
  const bool is_possible = goal_.has_kinds() || wanted_.detour.contains(0);
  const int last = is_possible ? farthest() : unreached;
  Activity drawing("drawing pairs", request_.number);
  return spread_draws(request_.steps_up_to(last), last, request_.number,
                      [&](int steps, std::uint64_t number) {
                        std::uint64_t count = 0;
                        for (; count < number && draw(steps); ++count) drawing.advance();
                        return count;
                      });
}

int GoalSampler::detour(const Board& source, int steps) {
  return goal_.has_kinds() ? steps - bound_.steps_from(source.spelling()) : 0;
}

Climb GoalSampler::climb(int steps, const std::function<bool()>& is_over) {
  if (!goal_.has_kinds()) return climb_from(goal_, steps, flow_, random_);
  const auto solve = [&](const Board& board) {
    return within_limits([&] { return make_puzzle_()->solution(board); });
  };
  return leap_from(goal_, steps, flow_.cells(), bound_, solve, is_over, random_);
}

int GoalSampler::farthest() {
  const int most = request_.steps.last;
  int steps = sources_.farthest();
  if (sources_.is_whole()) return steps;
  if (goal_.has_kinds() && request_.steps.size() == 1) return most;  // the draws will show

  constexpr int climbs = 30;
  const Activity measuring("finding the longest distance");
  ProcessorWatch watch;
  bool is_late = false;
  const auto is_over = [&] {
    return is_late = goal_.has_kinds() && watch.is_past(request_.seconds / 2);
  };
  for (int tried = 0; tried < climbs && steps < most && !is_over(); ++tried) {
    steps = std::max(steps, climb(most, is_over).steps);
  }
  if (is_late && steps < most) {
    given_up_.add({std::max<std::int64_t>(steps + 1, request_.steps.first), most});
  }
  return steps;
}

bool GoalSampler::draw(int steps) {
  const bool is_listed = steps <= sources_.farthest();
  if (is_listed) left_.try_emplace(steps, sources_.size(steps));
  patience_.renew();
  bool is_lost = false;
  const auto is_over = [&] { return is_lost = is_lost || patience_.is_lost(); };
  for (int tries = is_listed ? 100'000 : 100; tries > 0 && !is_over(); --tries) {
    if (is_listed && left_.at(steps).is_empty()) return false;
    const Climb source = is_listed
                             ? Climb{sources_.board(steps, left_.at(steps).take(random_)), steps}
                             : climb(steps, is_over);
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
  const std::int64_t decisive = wanted_.decisive_count();
  if (steps <= sources_.farthest()) {
    return solutions.contains(sources_.puzzle().count_up_to(source, decisive));
  }
  if (!goal_.has_kinds()) return solutions.contains(flow_.count_up_to(source, decisive));
  return solutions.contains(
      within_limits([&] { return make_puzzle_()->count_up_to(source, decisive); }).value_or(0));
}

void GoalSampler::keep(const Board& source, int steps) {
  drawn_.emplace(steps, source);
  taken_.insert(source);
  if (!wanted_.no_mirrors) return;
  for (const CellGraph::Symmetry& symmetry : flow_.cells().symmetries) {
    if (flow_.cells().image_of(goal_, symmetry) == goal_) {
      taken_.insert(flow_.cells().image_of(source, symmetry));
    }
  }
}

}  // namespace stepbase
