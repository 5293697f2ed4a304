// Runs what the manual shows. In a `console` block, "$ " begins a command and the lines after it
// are its output. An `sql` block is a query, and the `text` block after it is its CSV. In both, a
// line of "..." stands for any lines, and " ..." for the rest of a line. A command must exit 0,
// unless it ends with a comment such as "# exits 1".
#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

struct Example {
  std::string command;
  Words output;
};

std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  std::string block;
  std::string sql;
  for (const std::string& line : lines(read_file(source_path(page)))) {
    if (line.starts_with("```")) {
      if (block == "sql") {
        examples.push_back(
            {"stepbase sql --format csv " + shell_quoted(std::exchange(sql, "")), {}});
      }
      block = line.substr(3);
    } else if (block == "sql") {
      sql += line + '\n';
    } else if (block == "console" && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), {}});
    } else if (block == "console" && examples.back().command.ends_with('\\')) {
      examples.back().command += '\n' + line;
    } else if (block == "console" || block == "text") {
      examples.back().output.push_back(line);
    }
  }
  return examples;
}

bool line_matches(std::string_view shown, std::string_view found) {
  return shown.ends_with(" ...") ? found.starts_with(shown.substr(0, shown.size() - 3))
                                 : shown == found;
}

bool matches(std::span<const std::string> shown, std::span<const std::string> found) {
  if (shown.empty()) return found.empty();
  if (shown[0] != "...") {
    return !found.empty() && line_matches(shown[0], found[0]) &&
           matches(shown.subspan(1), found.subspan(1));
  }
  for (std::size_t skipped = 0; skipped <= found.size(); ++skipped) {
    if (matches(shown.subspan(1), found.subspan(skipped))) return true;
  }
  return false;
}

class Manual : public ::testing::TestWithParam<const char*> {};

TEST_P(Manual, ShowsRealOutput) {
  const Scratch folder;
  add_usual_database(folder);
  must(folder, "cp -r " + shell_quoted(source_path("data")) + " .");
  // A query must name its table, or this one's rows would show too.
  must(folder, "stepbase-gen boards --moves king");
  const std::vector<Example> examples = examples_in(GetParam());
  EXPECT_GE(examples.size(), 2);
  for (const Example& example : examples) {
    const Outcome outcome = run(folder, example.command);
    const std::size_t code = example.command.rfind("# exits ");
    EXPECT_EQ(outcome.code, code == std::string::npos ? 0 : example.command.back() - '0')
        << example.command << "\n"
        << outcome;
    EXPECT_TRUE(matches(example.output, lines(outcome.out))) << example.command << "\n" << outcome;
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual,
                         ::testing::Values("README.md", "docs/blocks.md", "docs/commands.md",
                                           "docs/goals.md", "docs/input.md", "docs/packs.md",
                                           "docs/patterns.md", "docs/sql.md", "docs/sweep.md",
                                           "docs/puzzle-making.md"));

TEST(Exercises, EachCommandGivesItsAnswer) {
  const Scratch folder;
  must(folder, "cp -r " + shell_quoted(source_path("data")) + " .");
  int exercises = 0;
  for (const std::string& line : lines(read_file(source_path("docs/exercises.md")))) {
    if (!line.ends_with("` |")) continue;
    Words parts = split(line, '`');
    std::erase(parts[1], '\\');  // which keeps a pipe from ending its cell
    EXPECT_EQ(must(folder, parts[1]).first_line(), parts[3]) << line;
    ++exercises;
  }
  EXPECT_GE(exercises, 14);
}

TEST(Help, GroupsOptionsByPuzzleAndLeavesOutThoseWithNoEffect) {
  const Scratch folder;
  EXPECT_THAT(
      must(folder, "stepbase sample --help").out,
      ::testing::ContainsRegex("For boards:.*--set.*For ladders:.*--words.*For multiples:"));
  EXPECT_THAT(must(folder, "stepbase info --help").out,
              ::testing::Not(::testing::HasSubstr("--live")));
}

TEST(Embedding, ShowsThePythonExampleAsItIsTested) {
  EXPECT_THAT(read_file(source_path("docs/embedding.md")),
              ::testing::HasSubstr(read_file(source_path("examples/lookup.py"))));
}

}  // namespace
}  // namespace stepbase::testing
