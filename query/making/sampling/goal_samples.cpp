#include "base/activity.hpp"
#include "puzzles/paths/room.hpp"
#include "puzzles/sampling/goal_sampler.hpp"
#include "query/making/sampling/sample.hpp"
#include "query/making/sampling/stored_sources.hpp"

namespace stepbase {
namespace {

std::unique_ptr<Sources> sources_for(Answers& answers, const Goal& goal, Range steps) {
  if (GoalReader* table = answers.boards.goal_table_for(goal)) {
    return stored_sources(*table, goal.board);
  }
  // Identical pieces climb so cheaply that a long search is not worth its time.
  const std::uint64_t most = goal.board.has_kinds() ? 4 * max_held_states : max_held_states;
  const std::uint64_t fitting =
      answers.boards.limits.bytes / (2 * goal.board.spelling().size() + 32);
  return searched_sources(goal, steps.last,
                          std::min(room_for(goal.board.spelling(), most), fitting));
}

}  // namespace

Drawn sample_to_goal(Answers& answers, const Goal& goal, const Sampling& sampling,
                     const TakeAnswer& take) {
  PairAnswer answer = answers.boards.answer(goal.board, goal, {});
  std::unique_ptr<Sources> sources;
  std::optional<GoalSampler> sampler;
  Drawn drawn;
  drawn.scarce = answers.tables.reading([&] {
    sources = sources_for(answers, goal, sampling.pairs.steps);
    if (sampling.pairs.only_farthest && !sources->is_whole()) {
      throw goal.needs_table(
          formatted("there are too many boards to list past {}, so the farthest are not known",
                    counted(sources->farthest(), "step")));
    }
    return sampler
        .emplace(goal, sampling.pairs, sampling.wanted, *sources,
                 [&] { return answers.boards.brief_puzzle_for(goal); })
        .run();
  });
  if (!sources->is_whole()) {
    sampling.note(
        formatted("past {} there are too many boards to list, so those come from random walks: "
                  "their steps are exact, but they are not uniform, and the farthest may be missed",
                  counted(sources->farthest(), "step")));
  }
  drawn.given_up = sampler->given_up();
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
