#include "query/sample.hpp"

#include "base/activity.hpp"
#include "puzzles/boards/board_pairs.hpp"
#include "puzzles/ladders/ladder_pairs.hpp"

namespace stepbase {

BoardSet set_called(const Answers& answers, const std::string& name) {
  if (const auto* stored = answers.manifest().find<SetEntry>(name)) return stored->set;
  if (const std::optional<BoardSet> set = BoardSet::named(name)) return *set;
  throw bad_input("there is no set {}; name a stored one, or write it like 3x4-6 or 4x4-8-knight",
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

std::uint64_t sample_ladders(Dictionary& dictionary, LadderChoice choice, const Sampling& sampling,
                             const TakeAnswer& take) {
  LadderPairs space(dictionary,
                    {.lengths = choice.length ? std::vector{*choice.length} : dictionary.lengths(),
                     .one_solution = sampling.one_solution,
                     .familiar = std::move(choice.familiar)});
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
