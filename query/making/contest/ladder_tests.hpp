#pragma once

#include <set>

#include "base/random.hpp"
#include "query/making/contest/judge.hpp"

namespace stepbase {

// Tests for Programmers 43163 and LeetCode 127. Each has a list of its own: its ladder, and words
// around that to go astray on. Such a list leaves the ladder a shortest one.
class LadderTests {
 public:
  // Words of the `asked` lengths serve even if the problem allows none of those. The dictionary
  // must outlive this.
  LadderTests(Judge judge, Dictionary& dictionary, Range asked, std::uint64_t seed);

  // As sample_ladders, but ladders with words that the problem forbids are replaced, if others are
  // left.
  Drawn draw(const LadderChoice& choice, const Sampling& sampling,
             std::vector<PairAnswer>& ladders);
  JudgeTest test_of(const PairAnswer& ladder);
  // Throws if no two words are two steps apart.
  std::vector<JudgeTest> edge_cases();

 private:
  [[nodiscard]] bool is_usable(const std::vector<State>& ladder) const;
  const WordGraph& words_for(const std::vector<State>& ladder);
  std::vector<State> list_around(const std::vector<State>& ladder, const std::set<State>& left_out,
                                 Random& random);
  [[nodiscard]] JudgeTest test_of(const State& source, const State& target,
                                  const std::vector<State>& list) const;

  Judge judge_;
  Range letters_;  // that the problem allows
  Range words_;    // likewise
  Range lengths_;  // in use
  Dictionary& all_;
  Dictionary usable_;  // those words of a to z that have such a length
  std::uint64_t seed_;
  Random random_;
};

}  // namespace stepbase
