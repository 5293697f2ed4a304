#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "generator/words/words_job.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

TEST(Budget, RefusesAWordListBeforeReadingItTakesTheMemory) {
  if (is_sanitized) GTEST_SKIP() << "sanitizers cannot start under a cap on memory";
  const Scratch folder;
  must(folder,
       "seq 3000000 | tr 0-9 a-j >big.txt; echo cat >small.txt; (echo [; sed 's/.*/\"&\",/' "
       "big.txt; echo '\"a\"]') >big.json");
  for (const std::string lists : {"big.txt", "big.json", "small.txt --exclude big.txt"}) {
    expect_refusal(run(folder, "ulimit -d 51200; stepbase-gen words --quiet --memory 50M " + lists),
                   2, "needs more memory than is available; allow more with --memory");
  }
  must(folder,
       "ulimit -d 51200; head -50000 big.txt | stepbase-gen words - --name some --memory 50M");
}

TEST(Budget, CountsThePartTheTableAndTheJournalInThePeakOfTheDisk) {
  const Scratch folder;
  const auto estimated = [&](const std::string& command) {
    const std::string line = must(folder, command + " --dry-run").out;
    return std::stod(line.substr(line.find("disk ") + 5)) * 1e6;
  };
  const auto stored = [&] {
    return static_cast<double>(std::filesystem::file_size(folder.path("stepbase.db")));
  };
  const double first = estimated("stepbase-gen boards");
  must(folder, "stepbase-gen boards");
  EXPECT_NEAR(first / stored(), 2, 0.3);
  EXPECT_NEAR(estimated("stepbase-gen boards --force") / stored(), 3, 0.3);
  EXPECT_EQ(estimated("stepbase-gen boards --pieces 6"),
            estimated("stepbase-gen boards --pieces 6 --db new.db"));
}

// Both lists have as many words, and about as many links.
TEST(Budget, ExpectsLongLaddersToTakeLongerThanShortOnes) {
  constexpr int letters = 256;
  WordList chain;
  WordList star;
  std::string word(letters, 'a');
  for (int at = 0; at < 4000; ++at) {
    ++word[at % letters];
    chain.add_text(word);
    star.add_text(std::string(letters, 'a').replace(at % letters, 1, 1, word[at % letters]));
  }
  const auto seconds = [](const WordList& words) {
    return WordsJob({.name = "any", .has_histogram = true}, words, {}).examined_cost().core_seconds;
  };
  EXPECT_GT(seconds(chain), 100 * seconds(star));
}

}  // namespace
}  // namespace stepbase::testing
