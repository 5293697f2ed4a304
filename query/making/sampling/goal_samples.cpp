#include "base/activity.hpp"
#include "puzzles/paths/room.hpp"
#include "puzzles/sampling/goal_sampler.hpp"
#include "query/making/sampling/sample.hpp"
#include "query/making/sampling/stored_sources.hpp"

namespace stepbase {
namespace {

std::unique_ptr<Sources> sources_for(Answers& answers, const Goal& goal, const Sampling& sampling,
                                     Drawn& drawn) {
  if (GoalReader* table = answers.boards.goal_table_for(goal)) {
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
  PairAnswer answer = answers.boards.answer(goal.board, goal, {});
  std::unique_ptr<Sources> sources;
  std::optional<GoalSampler> sampler;
  Drawn drawn;
  drawn.scarce = answers.tables.reading([&] {
    sources = sources_for(answers, goal, sampling, drawn);
    return sampler.emplace(goal, sampling.pairs, sampling.wanted, *sources).run();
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
    if (!extras.is_bare()) answer = answers.boards.answer(source, goal, extras);
    answer.source = source.spelling();
    answer.steps = steps;
    answer.detour = sampler->detour(source, steps);
    take(answer);
    solving.advance();
  }
  drawn.count = sampler->drawn().size();
  return drawn;
}

}  // namespace stepbase
