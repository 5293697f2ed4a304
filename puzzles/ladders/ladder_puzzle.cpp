#include "puzzles/ladders/ladder_puzzle.hpp"

#include <algorithm>

#include "puzzles/paths/puzzle_methods.hpp"

namespace stepbase {

template class Puzzle<State, State>;

std::vector<State> LadderPuzzle::legal_moves(const State& from) {
  const WordGraph& words = ladders_.words();
  std::vector<State> next;
  for (const StateId word : words.neighbours(from)) next.push_back(words.words()[word]);
  return next;
}

std::optional<int> LadderPuzzle::steps(const State& source) {
  const std::optional<StateId> id = ladders_.words().find(source);
  const int steps = id ? ladders_.steps_to(target_)[*id]
                       : static_cast<int>(ladders_.any_shortest(source, target_).size()) - 1;
  return steps == unreached ? std::nullopt : std::optional(steps);
}

int LadderPuzzle::strangeness(const State& word) {
  if (!ladders_.has_familiar_words() || !steps(word)) return 0;
  return ladders_.strangeness_to(target_)[*ladders_.words().find(word)];
}

std::vector<State> LadderPuzzle::path(const State& source) {
  std::vector<State> ladder = ladders_.any_shortest(source, target_);
  if (ladder.size() > 2 && ladders_.has_familiar_words()) {
    std::ranges::copy(solution(source), ladder.begin() + 1);
  }
  return ladder;
}

void LadderPuzzle::for_each_around(Range steps, const StateVisitor& visit) {
  const WordGraph& words = ladders_.words();
  const std::optional<StateId> id = words.find(target_);
  // A word from outside the list is searched in a list that holds it.
  if (!id) {
    std::vector<std::string> more = words.words();
    more.insert(std::lower_bound(more.begin(), more.end(), target_), target_);
    Ladders with_it(std::move(more), words.length());
    return LadderPuzzle(with_it, target_).for_each_around(steps, visit);
  }
  const std::vector<int> row = words.steps_from(*id);
  for (const StateId word : nearest_first(row)) {
    if (steps.contains(row[word])) visit(words.words()[word], row[word]);
  }
}

}  // namespace stepbase
