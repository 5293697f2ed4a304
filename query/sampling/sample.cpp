#include "query/sampling/sample.hpp"

#include "base/activity.hpp"
#include "puzzles/boards/board_pairs.hpp"
#include "puzzles/ladders/ladder_pairs.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/goal_distances.hpp"
#include "query/sampling/goal_draws.hpp"

namespace stepbase {
namespace {

bool has_one_solution(BoardDistances& distances, Board source, const Board& target) {
  while (source != target) {
    const std::vector<Move> moves = distances.closer_moves(source, target);
    if (moves.size() != 1) return false;
    source = source.after(moves[0]);
  }
  return true;
}

}  // namespace

BoardSet set_called(const Answers& answers, const std::string& name) {
  if (const auto* stored = answers.manifest().find<SetEntry>(name)) return stored->set;
  if (const std::optional<BoardSet> set = BoardSet::named(name)) return *set;
  throw bad_input(
      "there is no set {}; name a stored set or goal, or write it like 3x4-6, 4x4-8-knight or "
      "cycle:12-6",
      excerpt(name));
}

std::uint64_t sample_boards(Answers& answers, const BoardSet& set, const Sampling& sampling,
                            const TakeAnswer& take) {
  const BoardIndex index(set);
  const std::vector<SampledPair> pairs = answers.reading([&] {
    StoredDistances* stored = answers.table_for(index.board(0), set.rule());
    BoardPairs space(set, stored == nullptr ? nullptr : &stored->table(), sampling.one_solution);
    return sample_pairs(space, sampling.pairs);
  });
  Activity solving("solving the pairs", pairs.size());
  for (const SampledPair& pair : pairs) {
    solving.advance();
    take(answers.board(index.board(pair.source), index.board(pair.target), set.rule(),
                       sampling.extras));
  }
  return pairs.size();
}

std::uint64_t sample_to_goal(Answers& answers, const GoalEntry& entry, const Sampling& sampling,
                             const TakeAnswer& take) {
  const std::shared_ptr<GoalReader> table = answers.table_of(entry);
  const Goal& goal = table->entry().goal;
  GoalDraws draws(*table, sampling.pairs.seed);
  GoalDistances distances(*table, goal.board, goal.board);
  std::multimap<int, Board> sources;  // by steps
  Activity drawing("drawing pairs", sampling.pairs.number);
  const Range range = sampling.pairs.steps.shared_with({0, entry.pairs.steps.diameter()});
  spread_draws(range, sampling.pairs.number, [&](int steps, std::uint64_t number) {
    std::uint64_t drawn = 0;
    for (std::optional<Board> source; drawn < number && (source = draws.draw(steps));) {
      if (sampling.one_solution && !has_one_solution(distances, *source, goal.board)) continue;
      sources.emplace(steps, std::move(*source));
      drawing.advance();
      ++drawn;
    }
    return drawn;
  });
  Activity solving("solving the pairs", sources.size());
  for (const auto& source : sources) {
    solving.advance();
    take(answers.board(source.second, goal.board, goal.rule, sampling.extras));
  }
  return sources.size();
}

std::uint64_t sample_ladders(Dictionary& dictionary, LadderChoice choice, const Sampling& sampling,
                             const TakeAnswer& take) {
  LadderPairs::Options options{
      .lengths = choice.length ? std::vector{*choice.length} : dictionary.lengths(),
      .one_solution = sampling.one_solution,
      .familiar = std::move(choice.familiar)};
  if (dictionary.moves() == LadderMoves::edit) {
    options.lengths = {any_length};
    options.may_end = [&](const std::string& word) {
      return !choice.length || length_of(word) == choice.length;
    };
  }
  LadderPairs space(dictionary, options);
  const std::vector<SampledPair> pairs = sample_pairs(space, sampling.pairs);
  Activity solving("solving the pairs", pairs.size());
  for (const SampledPair& pair : pairs) {
    solving.advance();
    std::vector<State> ladder = space.ladder(pair);
    PairAnswer answer = Answers::ladder(dictionary, ladder.front(), ladder.back(), sampling.extras);
    answer.path = std::move(ladder);
    take(answer);
  }
  return pairs.size();
}

}  // namespace stepbase
