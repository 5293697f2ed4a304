#include <gmock/gmock.h>

#include <map>
#include <set>

#include "base/format.hpp"
#include "stepbase/stepbase.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

std::string any_short_word() {
  std::string word;
  for (int left = any_number(1, 4); left > 0; --left) word += "aabc"[any_number(0, 3)];
  return word;
}

void expect_plain_answers(const Json& answer, const Words& words) {
  const plain::Reach reach = plain::reach_of_word(answer["source"], words, true);
  const plain::Reach back = plain::reach_of_word(answer["target"], words, true);
  RC_ASSERT(answer["steps"].is_null() != reach.contains(answer["target"]));
  RC_ASSERT(std::ssize(answer["hints"]) ==
            std::ranges::count_if(reach, [](auto& entry) { return entry.second.steps == 1; }));
  for (const Json& hint : answer["hints"]) {
    RC_ASSERT(
        hint["steps"].dump() ==
        (back.contains(hint["state"]) ? std::to_string(back.at(hint["state"]).steps) : "null"));
  }
  if (answer["steps"].is_null()) return;
  const plain::Reached due = reach.at(answer["target"]);
  RC_ASSERT(answer["count"].get<std::string>() == std::to_string(due.solutions));
  RC_ASSERT(std::ssize(answer["path"]) == due.steps + 1);
  for (int step = 1; step <= due.steps; ++step) {
    RC_ASSERT(plain::reach_of_word(answer["path"][step - 1], words, true)
                  .at(answer["path"][step])
                  .steps == 1);
  }
}

TEST(EditLadders, AnswersAndStoredFiguresEqualPlainBfsOverEditDistances) {
  expect_property(is_sanitized ? 5 : 25, [] {
    const Scratch folder;
    std::set<std::string> distinct;
    for (int left = any_number(1, 25); left > 0; --left) distinct.insert(any_short_word());
    const Words words(distinct.begin(), distinct.end());
    std::string rows = "from,to\n";
    for (int row = 0; row < 5; ++row) rows += formatted("{},{}\n", any_short_word(), any_of(words));
    folder.write("rows.csv", rows);
    folder.write("list.txt", joined(words, "\n"));
    must(folder, "stepbase-gen words list.txt --moves edit --histogram && stepbase-gen verify");
    for (const std::string list : {"--words list.txt --moves edit", "--dictionary list"}) {
      for (const Json& answer :
           must(folder, "stepbase ladder --input rows.csv --count --hints --format json " + list)
               .json_lines()) {
        expect_plain_answers(answer, words);
      }
    }
    std::map<int, int> histogram;
    Words due;
    for (const std::string& word : words) {
      int degree = 0;
      for (const auto& entry : plain::reach_of_word(word, words, true)) {
        ++histogram[entry.second.steps];
        degree += entry.second.steps == 1 ? 1 : 0;
      }
      due.push_back(formatted("{}|{}|{}", word, word.size(), degree));
    }
    for (const auto& bar : histogram) due.push_back(formatted("|{}|{}", bar.first, bar.second));
    RC_ASSERT(lines(stock_sql(folder,
                              "SELECT word, length, degree FROM words ORDER BY word;"
                              "SELECT length, steps, pairs FROM ladder_histogram WHERE steps NOT "
                              "NULL ORDER BY steps")) == due);
  });
}

TEST(EditLadders, SamplesAreAllThePairsThatPassTheirFilters) {
  const Scratch folder;
  const Words words{"a", "at", "cat", "cart", "coat", "cot", "oat", "art", "dot", "do"};
  const Words familiar{"a", "at", "cat", "cart", "coat", "oat", "art"};
  folder.write("list.txt", joined(words, "\n"));
  folder.write("easy.txt", joined(familiar, "\n"));
  for (const std::string filter : {"", "--one-solution", "--length 3", "--familiar easy.txt"}) {
    std::set<std::string> due;
    for (const std::string& source : filter.ends_with("txt") ? familiar : words) {
      const plain::Reach easy = plain::reach_of_word(source, familiar, true);
      for (const auto& [target, reached] : plain::reach_of_word(source, words, true)) {
        if (filter == "--one-solution" && reached.solutions > 1) continue;
        if (filter == "--length 3" && (source.size() != 3 || target.size() != 3)) continue;
        if (filter.ends_with("txt") && plain::steps_in(easy, target) != 2) continue;
        if (reached.steps == 2) due.insert(formatted("{}\t{}\t2", source, target));
      }
    }
    const Words found = lines(
        run(folder, "stepbase sample ladder --words list.txt --moves edit --steps 2 --number 999 " +
                        filter + " | cut -f1-3")
            .out);
    EXPECT_EQ(std::set(found.begin(), found.end()), due) << filter;
  }
}

TEST(EditLadders, ALetterIsAClusterAndEveryCommandTakesTheRule) {
  const Scratch folder;
  folder.write("list.txt", "cat\ncoat\nकि\nकिता\nक\n");
  must(folder, "stepbase-gen words list.txt");
  EXPECT_EQ(run(folder, "stepbase ladder cat coat").out, "Impossible\n");
  EXPECT_EQ(must(folder, "stepbase ladder किता क --moves edit").out, "2\nकिता -> कि -> क\n");
  EXPECT_EQ(must(folder, "stepbase targets ladder oat --moves edit").out,
            "oat\toat\t0\noat\tcat\t1\noat\tcoat\t1\n");
  must(folder, "echo coat | stepbase check ladder cat coat --moves edit --solution -");
  EXPECT_EQ(must(folder,
                 "stepbase sql \"SELECT stepbase_ladder_steps('cat', 'coat', '', 'edit'), "
                 "stepbase_ladder_steps('cat', 'coat'), "
                 "count(*) FROM stepbase_ladder_targets('cat', 'list', 'edit')\"")
                .out,
            "1||2\n");
  expect_refusal(run(folder, "stepbase-gen words list.txt --moves edit --quiet"), 2, "other moves");
  must(folder,
       "stepbase-gen words list.txt --moves edit --force --histogram && stepbase stats && stepbase "
       "report --output -");
  EXPECT_EQ(run(folder, "stepbase ladder cat coat --moves change").code, 1);
  Tablebase tablebase(folder.path("stepbase.db"));
  EXPECT_EQ(tablebase.ladder("cat", "coat").steps, 1);
  tablebase.use_ladder_moves(LadderMoves::change);
  EXPECT_EQ(tablebase.ladder("cat", "coat").steps, std::nullopt);
}

}  // namespace

}  // namespace stepbase::testing
