#include <gtest/gtest.h>

#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/sampling/board_pairs.hpp"
#include "puzzles/sampling/ladder_pairs.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

// Asks for any two distances, which leaves some searches cut short, and then for all from the
// farthest down, as the sampler does.
void require_profiles(PairSpace& space, const std::vector<Distribution>& expected) {
  int longest = 0;
  for (const Distribution& profile : expected) longest = std::max(longest, profile.diameter());
  const std::vector<std::uint64_t> bounds = space.bounds();
  std::vector<int> asked{any_number(0, longest), any_number(0, longest)};
  for (int steps = longest + 1; steps >= 0; --steps) asked.push_back(steps);
  for (const int steps : asked) {
    for (StateId source = 0; source < expected.size(); ++source) {
      const std::uint64_t found =
          bounds[source] == 0 ? 0 : space.profile(source, {steps, steps}).at(steps);
      RC_ASSERT(found == expected[source].at(steps));
    }
  }
}

TEST(Profiles, OfBoardsAreThoseOfPlainBfs) {
  expect_property(60, [] {
    const Board like = Board::parse(any_board());
    const std::string rule = any_rule();
    const bool one_solution = any_number(0, 1) == 1;
    std::vector<Distribution> expected;
    for (const std::string& source : plain::boards_like(like.spelling())) {
      Distribution& profile = expected.emplace_back();
      for (const auto& target : plain::reach_of_board(source, rule)) {
        profile.add(target.second.steps, !one_solution || target.second.solutions == 1 ? 1 : 0);
      }
    }
    BoardPairs space(BoardSet(like, like.pieces(), parse_move_rule(rule)), nullptr,
                     {one_solution ? Range{1, 1} : any_solutions});
    require_profiles(space, expected);
  });
}

TEST(Profiles, OfWordsAreThoseOfPlainBfsUnderEachFilter) {
  expect_property(16, [] {
    WordList all;
    WordList some;
    for (int left = any_number(1, 380); left > 0; --left) {
      std::string word;
      while (word.size() < 4) word += static_cast<char>('a' + any_number(0, 6));
      all.add_text(word);
      if (any_number(0, 4) > 0) some.add_text(word);
    }
    LadderPairs::Options options{.lengths = {4},
                                 .wanted = {any_number(0, 1) == 1 ? Range{1, 1} : any_solutions}};
    options.only_familiar = any_number(0, 1) == 1;
    const std::vector<std::string> words = all.words(4);
    const std::vector<std::string> familiar = (options.only_familiar ? some : all).words(4);

    std::vector<Distribution> expected;
    for (const std::string& source : words) {
      Distribution& profile = expected.emplace_back();
      if (!std::ranges::binary_search(familiar, source)) continue;
      const plain::Reach reach = plain::reach_of_word(source, words);
      for (const auto& target : plain::reach_of_word(source, familiar)) {
        const plain::Reached best = reach.at(target.first);
        if (best.steps < target.second.steps) continue;
        profile.add(best.steps,
                    !options.wanted.wants_one_solution() || best.solutions == 1 ? 1 : 0);
      }
    }
    Dictionary dictionary("any", all);
    dictionary.prefer(some);
    LadderPairs space(dictionary, options);
    require_profiles(space, expected);
  });
}

}  // namespace
}  // namespace stepbase::testing
