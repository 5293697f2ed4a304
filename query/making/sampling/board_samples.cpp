#include "base/activity.hpp"
#include "base/error.hpp"
#include "puzzles/sampling/board_pairs.hpp"
#include "query/making/sampling/sample.hpp"

namespace stepbase {

BoardSet set_called(const Answers& answers, const std::string& name) {
  if (const auto* stored = answers.tables.manifest().find<SetEntry>(name)) return stored->set;
  if (const std::optional<BoardSet> set = BoardSet::named(name)) return *set;
  throw bad_input(
      "there is no set {}; name a stored set or goal, or write it like 3x4-6, 4x4-8-knight or "
      "cycle:12-6",
      excerpt(name));
}

Drawn sample_boards(Answers& answers, const BoardSet& set, const Sampling& sampling,
                    const TakeAnswer& take) {
  const BoardIndex index(set);
  const SampledPairs drawn = answers.tables.reading([&] {
    const Goal any{index.board(0), set.rule()};
    SetReader* table = answers.boards.set_table_for(any);
    if (table == nullptr) answers.boards.allow_live(any);
    BoardPairs space(set, table, sampling.wanted);
    return sample_pairs(space, sampling.pairs);
  });
  Activity solving("solving the pairs", drawn.pairs.size());
  for (const SampledPair& pair : drawn.pairs) {
    solving.advance();
    take(answers.boards.answer(index.board(pair.source), {index.board(pair.target), set.rule()},
                               sampling.extras));
  }
  return {drawn.pairs.size(), drawn.scarce, drawn.given_up};
}

}  // namespace stepbase
