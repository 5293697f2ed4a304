#include <gmock/gmock.h>

#include <set>

#include "puzzles/ladders/ladder_puzzle.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/ladders/word_list.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

using ::testing::ElementsAre;

std::string any_word(int length) {
  std::string word;
  while (std::ssize(word) < length) word += "abcd"[any_number(0, 3)];
  return word;
}

TEST(Ladder, StepsPathsCountsHintsAndTargetsEqualPlainBfs) {
  expect_property(500, [] {
    const int length = any_number(1, 4);
    WordList list;
    for (int count = any_number(1, 20 * length); count > 0; --count) {
      list.add_text(any_word(length));
    }
    const std::vector<std::string> words = list.words(length);
    Ladders ladders(words, length);
    for (int query = 0; query < 4; ++query) {
      const std::string source = query % 2 == 0 ? any_word(length) : any_of(words);
      const std::string target = any_of(words);
      LadderPuzzle puzzle(ladders, target);
      const plain::Reach reach = plain::reach_of_word(source, words);
      const std::optional<int> steps = plain::steps_in(reach, target);
      const std::vector<State> path = puzzle.path(source);
      RC_ASSERT(puzzle.steps(source) == steps);
      RC_ASSERT(std::ssize(path) == steps.value_or(-1) + 1);
      RC_ASSERT(!steps ||
                (plain::is_ladder(path, words) && path[0] == source && path.back() == target));

      const std::uint64_t count = steps ? reach.at(target).solutions : 0;
      RC_ASSERT(puzzle.count(source) == std::to_string(count));
      const auto solutions = puzzle.solutions(source, 5);
      RC_ASSERT(std::set(solutions.begin(), solutions.end()).size() ==
                std::min<std::uint64_t>(count, 5));
      for (const auto& other : solutions) {
        RC_ASSERT(plain::is_ladder(other, words) && other.size() == path.size());
      }

      const plain::Reach back = plain::reach_of_word(target, words);
      const std::vector<Hint> hints = puzzle.hints(source);
      RC_ASSERT(std::ssize(hints) ==
                std::ranges::count_if(reach, [](auto& entry) { return entry.second.steps == 1; }));
      for (const Hint& hint : hints) RC_ASSERT(hint.steps == plain::steps_in(back, hint.state));

      std::size_t targets = 0;
      LadderPuzzle(ladders, source).for_each_around(any_steps, [&](const State& state, int found) {
        RC_ASSERT(found == reach.at(state).steps);
        ++targets;
      });
      RC_ASSERT(targets == reach.size());
    }
  });
}

TEST(Ladder, StartWordNeedNotBeInTheListButTheLastMust) {
  Ladders ladders({"cog", "dog", "dot", "hot", "log", "lot"}, 3);
  EXPECT_EQ(LadderPuzzle(ladders, "cog").steps("hit"), 4);
  EXPECT_EQ(LadderPuzzle(ladders, "hit").steps("cog"), std::nullopt);
  EXPECT_EQ(LadderPuzzle(ladders, "hit").steps("hit"), std::nullopt);
}

TEST(Ladder, CountsPastSixtyFourBits) {
  // Word 2k has 2k b's and then a's. The next two letters can change in either order.
  constexpr int length = 200;
  WordList list;
  std::string expected = "1";
  for (int changed = 0; changed < length; changed += 2) {
    for (const char* next : {"ab", "ba", "bb"}) {
      list.add_text(std::string(changed, 'b') + next + std::string(length - changed - 2, 'a'));
    }
    expected = plain::product(expected, 2);
  }
  Ladders ladders(list.words(length), length);
  EXPECT_EQ(LadderPuzzle(ladders, std::string(length, 'b')).count(std::string(length, 'a')),
            expected);
}

TEST(Word, IsComparedInLowerCaseAndNfc) {
  EXPECT_EQ(normal_word("CAFE\u0301"), "caf\u00e9");
  EXPECT_EQ(normal_word("ΟΔΟΣ"), "οδος");
  EXPECT_EQ(normal_word("\u1109\u1161"), "\uc0ac");
  EXPECT_EQ(normal_word("\u0130z I\u0307z KIZ"), "iz iz kiz");
  EXPECT_EQ(normal_word("\u0130z I\u0307z KIZ", "de"), "iz iz kiz");
  EXPECT_EQ(normal_word("\u0130z I\u0307z KIZ", language_code("tr_TR")), "iz iz kız");
  EXPECT_EQ(normal_word("\u00CC", "lt"), "i\u0307\u0300");
  EXPECT_THAT(error_of([] { normal_word(std::string(257, 'a')); }),
              ::testing::HasSubstr("256 letters"));
  EXPECT_THAT(error_of([] { normal_word("a\xff"); }), ::testing::HasSubstr("UTF-8"));
}

TEST(Word, ALetterIsOneGraphemeCluster) {
  EXPECT_THAT(letters_of("q\u0301a"), ElementsAre("q\u0301", "a"));
  EXPECT_EQ(length_of("कमला"), 3);
  Ladders ladders({"कमल", "कमला", "विमला"}, 3);
  EXPECT_THAT(LadderPuzzle(ladders, "विमला").path("कलल"),
              ElementsAre("कलल", "कमल", "कमला", "विमला"));
}

}  // namespace
}  // namespace stepbase::testing
