#include <map>
#include <set>
#include <utility>

#include "base/activity.hpp"
#include "base/error.hpp"
#include "puzzles/boards/solve/kinds_bound.hpp"
#include "puzzles/paths/solutions.hpp"
#include "puzzles/sampling/board_climb.hpp"
#include "query/making/sampling/sample.hpp"
#include "query/making/sampling/sources.hpp"

namespace stepbase {
namespace {

// Draws from the Sources, uniformly. Where those end too soon, alike pieces go on by climbs.
class GoalSampler {
 public:
  GoalSampler(const Goal& goal, const Sampling& sampling, Sources& sources)
      : goal_(goal.board),
        sampling_(sampling),
        sources_(sources),
        flow_(goal.cells()),
        bound_(goal_, flow_),
        random_(sampling.pairs.seed) {}

  Ranges run() {
    const SampleRequest& request = sampling_.pairs;
    const bool is_possible = goal_.has_kinds() || sampling_.wanted.detour.contains(0);
    const int last = is_possible ? farthest() : unreached;
    Activity drawing("drawing pairs", request.number);
    return spread_draws(request.steps, last, request.number, [&](int steps, std::uint64_t number) {
      std::uint64_t count = 0;
      for (; count < number && draw(steps); ++count) drawing.advance();
      return count;
    });
  }

  [[nodiscard]] const std::multimap<int, State>& drawn() const { return drawn_; }  // by steps
  [[nodiscard]] const Ranges& given_up() const { return given_up_; }
  [[nodiscard]] bool climbs_on() const { return !sources_.is_whole() && !goal_.has_kinds(); }
  int detour(const State& source, int steps) {
    return goal_.has_kinds() ? steps - bound_.steps_from(source) : 0;
  }

 private:
  int farthest() {
    constexpr int climbs = 30;
    const Activity measuring("finding the longest distance");
    const int most = sampling_.pairs.steps.last;
    int steps = sources_.farthest();
    for (int climb = 0; climbs_on() && climb < climbs && steps < most; ++climb) {
      steps = std::max(steps, climb_from(goal_, most, flow_, random_).steps);
    }
    return steps;
  }

  bool draw(int steps) {
    const bool is_listed = steps <= sources_.farthest();
    if (is_listed) left_.try_emplace(steps, sources_.size(steps));
    for (int patience = is_listed ? 100'000 : 100; patience > 0; --patience) {
      if (is_listed && left_.at(steps).is_empty()) return false;
      const Climb source =
          is_listed
              ? Climb{Board::parse(sources_.board(steps, left_.at(steps).take(random_))), steps}
              : climb_from(goal_, steps, flow_, random_);
      if (source.steps != steps || !is_wanted(source.board.spelling(), steps)) continue;
      keep(source.board, steps);
      return true;
    }
    given_up_.add({steps, steps});
    return false;
  }

  bool is_wanted(const State& source, int steps) {
    const PairFilter& wanted = sampling_.wanted;
    return !taken_.contains(source) && wanted.detour.contains(detour(source, steps)) &&
           (wanted.solutions == any_solutions ||
            wanted.solutions.contains(solutions(source, steps)));
  }

  // Each way down leads on to the goal, so the count can stop once more would not matter.
  std::int64_t solutions(const State& source, int steps) {
    std::map<State, std::int64_t> level{{source, 1}};
    std::int64_t ways = 1;
    const Range wanted = sampling_.wanted.solutions;
    const std::int64_t decisive = wanted.last == INT64_MAX ? wanted.first : wanted.last + 1;
    for (; steps > 0 && ways < decisive; --steps) {
      ways = 0;
      for (const auto& [state, count] : std::exchange(level, {})) {
        const Board board = Board::parse(state);
        for (const Move move : moves_down(board, steps)) {
          const std::int64_t more = std::min(count, INT64_MAX - ways);
          level[board.after(move).spelling()] += more;
          ways += more;
        }
        require_room(level.size(), source, "counting these solutions");
      }
    }
    return ways;
  }

  std::vector<Move> moves_down(const Board& board, int steps) {
    if (steps > sources_.farthest()) return flow_.closer_moves(board, goal_);
    std::vector<Move> moves = flow_.cells().legal_moves(board);
    std::erase_if(moves,
                  [&](Move move) { return sources_.steps_of(board.after(move)) != steps - 1; });
    return moves;
  }

  void keep(const Board& source, int steps) {
    drawn_.emplace(steps, source.spelling());
    taken_.insert(source.spelling());
    if (!sampling_.wanted.no_mirrors) return;
    for (const CellGraph::Symmetry& symmetry : flow_.cells().symmetries) {
      if (image_of(goal_, symmetry) == goal_.spelling()) taken_.insert(image_of(source, symmetry));
    }
  }

  [[nodiscard]] State image_of(const Board& board, const CellGraph::Symmetry& symmetry) const {
    const std::vector<Place>& places = flow_.cells().places;
    State image = board.spelling();
    for (StateId cell = 0; cell < places.size(); ++cell) {
      image[board.offset(places[symmetry[cell]])] = board.at(places[cell]);
    }
    return image;
  }

  const Board& goal_;
  const Sampling& sampling_;
  Sources& sources_;
  BoardFlow flow_;
  KindsBound bound_;
  Random random_;
  std::map<int, Shuffle> left_;  // by steps
  std::set<State> taken_;
  std::multimap<int, State> drawn_;
  Ranges given_up_;
};

std::unique_ptr<Sources> sources_for(Answers& answers, const Goal& goal, const Sampling& sampling,
                                     Drawn& drawn) {
  if (GoalReader* table = answers.stored_goal_for(goal.board, goal.rule)) {
    return stored_sources(*table, goal.board);
  }
  const bool can_climb = !goal.board.has_kinds();
  const std::uint64_t most =
      room_for(goal.board.spelling(), can_climb ? max_held_states : 4 * max_held_states);
  std::unique_ptr<Sources> sources = searched_sources(goal, sampling.pairs.steps.last, most);
  if (sources->is_whole() || can_climb) return sources;
  drawn.limit =
      goal.needs_table(formatted("with no table, the limit of {} reaches only {} from this target",
                                 counted(most, "board"), counted(sources->farthest(), "step")));
  if (sources->farthest() < sampling.pairs.steps.first) throw CausedError(*drawn.limit);
  return sources;
}

}  // namespace

Drawn sample_to_goal(Answers& answers, const Goal& goal, const Sampling& sampling,
                     const TakeAnswer& take) {
  PairAnswer answer = answers.board(goal.board, goal.board, goal.rule, {});
  std::unique_ptr<Sources> sources;
  std::optional<GoalSampler> sampler;
  Drawn drawn;
  drawn.scarce = answers.reading([&] {
    sources = sources_for(answers, goal, sampling, drawn);
    return sampler.emplace(goal, sampling, *sources).run();
  });
  if (sampler->climbs_on()) {
    sampling.note(
        formatted("past {} there are too many boards to list, so those come from random walks: "
                  "their steps are exact, but they are not uniform, and the farthest may be missed",
                  counted(sources->farthest(), "step")));
  }
  if (sampler->given_up().count() > 0) {
    sampling.note(formatted("stopped looking at {} steps, where many boards in a row did not fit",
                            sampler->given_up().text()));
  }
  const Request& extras = sampling.extras;
  Activity solving("solving the pairs", sampler->drawn().size());
  for (const auto& [steps, source] : sampler->drawn()) {
    if (extras.path || extras.count || extras.hints || extras.paths > 0) {
      answer = answers.board(Board::parse(source), goal.board, goal.rule, extras);
    }
    answer.source = source;
    answer.steps = steps;
    answer.detour = sampler->detour(source, steps);
    take(answer);
    solving.advance();
  }
  drawn.count = sampler->drawn().size();
  return drawn;
}

}  // namespace stepbase
