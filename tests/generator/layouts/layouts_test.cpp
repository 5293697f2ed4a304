#include <gmock/gmock.h>

#include "generator/generate.hpp"
#include "generator/layouts/layout_job.hpp"
#include "generator/verify.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "query/answers/answers.hpp"
#include "tests/plain/plain_blocks.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

struct AnyLayout {
  std::string source;
  std::string target;
  std::string rule;
};

// Pieces that grow at random from one cell, or for cars in a line.
std::string any_blocks(bool has_cars) {
  const int height = any_number(2, has_cars ? 5 : 3);
  const int width = any_number(2, has_cars ? 5 : 4);
  std::string board = Board(height, width).spelling();
  const int size = static_cast<int>(board.size());
  const auto is_free = [&](int at) { return at >= 0 && at < size && board[at] == '0'; };
  if (const int at = any_number(0, 2 * size); is_free(at)) board[at] = '#';
  for (const char piece : std::string_view(has_cars ? "AXZ1CDEFG" : "AXZ1")) {
    int at = any_number(0, size - 1);
    int stride = any_of<int>({1, width + 1});
    if (!is_free(at) || (has_cars && !is_free(at + stride))) continue;
    board[at] = piece;
    for (int more = any_number(has_cars ? 1 : 0, 2); more > 0 && is_free(at + stride); --more) {
      board[at += stride] = piece;
      if (!has_cars) stride = any_of<int>({1, -1, width + 1, -width - 1});
    }
  }
  return board;
}

// The target is part of a board that moves reach, or with cars and tiles sometimes of one that they
// may not.
AnyLayout any_layout() {
  AnyLayout layout;
  const int type = any_number(0, 2);
  layout.rule = type == 0 ? any_rule()
                          : (type == 1 ? "cars:" : "blocks:") +
                                any_of<std::string>({"cell", "line", "piece"});
  layout.source = type == 0 ? any_board_with_kinds() : any_blocks(type == 1);
  std::string end =
      type == 0 ? any_order_of(Board::parse(layout.source)).spelling() : layout.source;
  std::string named = "#/";
  for (const char symbol : end) named += any_number(0, 3) == 0 ? symbol : '/';
  if (type > 0 && any_number(0, 2) == 0) {  // with the others off the board, it may pass them
    named.erase(std::remove(named.begin(), named.end(), '0'), named.end());
    std::ranges::replace_if(
        end, [&](char cell) { return named.find(cell) == std::string::npos; }, '0');
  }
  for (int moves = any_number(0, 40); moves > 0; --moves) {
    if (const Words next = plain::next_layouts(end, layout.rule); !next.empty()) end = any_of(next);
  }
  for (char& cell : end) {
    const bool may_be_partly_shown = type == 0 || cell == '0' || cell == '#';
    if (cell != '/' &&
        (named.find(cell) == std::string::npos || (may_be_partly_shown && any_number(0, 2) == 0))) {
      cell = '?';
    }
  }
  layout.target = end;
  return layout;
}

std::uint64_t plain_count(const std::string& board, const AnyLayout& layout, int steps,
                          std::map<std::string, std::uint64_t>& known) {
  if (steps == 0) return 1;
  if (known.contains(board)) return known[board];
  std::uint64_t count = 0;
  for (const std::string& next : plain::next_layouts(board, layout.rule)) {
    if (plain::layout_steps(next, layout.target, layout.rule) == steps - 1) {
      count += plain_count(next, layout, steps - 1, known);
    }
  }
  return known[board] = count;
}

void expect_plain_answer(const PairAnswer& answer, const AnyLayout& layout) {
  RC_ASSERT(answer.steps == plain::layout_steps(layout.source, layout.target, layout.rule));
  RC_ASSERT(answer.hints.size() == plain::next_layouts(layout.source, layout.rule).size());
  for (const Hint& hint : answer.hints) {
    RC_ASSERT(hint.steps == plain::layout_steps(hint.state, layout.target, layout.rule));
  }
  if (!answer.steps) return;
  for (const Words& path : {answer.board_path->spellings(), answer.paths.back()}) {
    RC_ASSERT(std::ssize(path) == *answer.steps + 1 && plain::matches(path.back(), layout.target));
    for (std::size_t at = 1; at < path.size(); ++at) {
      RC_ASSERT(std::ranges::count(plain::next_layouts(path[at - 1], layout.rule), path[at]) == 1);
    }
  }
  std::map<std::string, std::uint64_t> known;
  if (*answer.steps <= 5) {
    RC_ASSERT(answer.count ==
              std::to_string(plain_count(layout.source, layout, *answer.steps, known)));
  }
}

TEST(Layouts, TableAndLiveSearchEqualPlainBfs) {
  expect_property(is_sanitized ? 40 : 300, [] {
    const AnyLayout layout = any_layout();
    RC_LOG() << layout.source << ' ' << layout.target << ' ' << layout.rule;
    const Board source = Board::parse_any(layout.source);
    const Goal goal{Board::parse_any(layout.target), *Rule::named(layout.rule)};
    RC_PRE(!goal.is_simple());
    const Request everything{.path = true, .count = true, .hints = true, .paths = 3};
    const PairAnswer live = Answers(nullptr, Lookup::live_only, {.seconds = 600})
                                .boards.answer(source, goal, everything);
    expect_plain_answer(live, layout);
    if (!live.steps) return;

    const Scratch folder;
    Jobs jobs;
    jobs.push_back(
        std::make_unique<LayoutJob>(live.board_path->end(), goal, std::nullopt, 1 << 30));
    generate(jobs, {.database = folder.path("any.db"), .quiet = true});
    verify(folder.path("any.db"), {.threads = 2}, ignore_note);
    const PairAnswer stored =
        Answers(std::make_unique<Store>(folder.path("any.db")), Lookup::table_only)
            .boards.answer(source, goal, everything);
    expect_plain_answer(stored, layout);
    RC_ASSERT(stored.count == live.count);
  });
}

TEST(Layouts, GiveThePublishedStepsInEveryMetricAndThePublishedBoards) {
  SKIP_WITHOUT(case_path("blocks.csv"));
  Answers answers(nullptr, Lookup::live_only, {.seconds = 600});
  for (const Words& row : case_rows("blocks.csv")) {
    if (is_sanitized && std::stoi(row[6]) > 10'000) continue;
    const Board source = Board::parse_any(row[1]);
    int column = 3;
    for (const char* metric : {":cell", ":line", ":piece"}) {
      const std::optional<int> steps =
          answers.boards
              .answer(source, {Board::parse_any(row[2]), *Rule::named(row[0] + metric)}, {})
              .steps;
      EXPECT_EQ(steps ? std::to_string(*steps) : "", row[column++]) << row[1] << metric;
    }
    const LayoutSpace space(
        source, Goal{Board::parse_any(row[2]), *Rule::named(row[0])}.with_walls_of(source));
    LayoutLevels levels(space, *space.key_of(source));
    levels.search({}, [](std::uint64_t /*bytes*/) {});
    EXPECT_EQ(std::to_string(levels.size()), row[6]) << row[1];
  }
}

TEST(Layouts, GiveTheStepsAndBoardsOfTheRushHourDatabase) {
  SKIP_WITHOUT(case_path("rush_hour.csv"));
  const Rule cars = RigidRule{.has_cars = true};
  Words steps;
  for (const Words& row : case_rows("rush_hour.csv")) {
    steps.push_back(row[1]);
    if (is_sanitized && steps.size() % 20 != 0) continue;
    const Board source = read_board(row[0], cars);
    const LayoutSpace space(source, read_goal(std::nullopt, source, cars).with_walls_of(source));
    LayoutLevels levels(space, *space.key_of(source));
    levels.search({}, [](std::uint64_t /*bytes*/) {});
    EXPECT_EQ(std::to_string(levels.size()), row[2]) << row[0];
  }
  EXPECT_EQ(lines(must(Scratch(), "stepbase board --moves cars --input " +
                                      shell_quoted(case_path("rush_hour.csv")))
                      .out),
            steps);
}

TEST(Layouts, WithKeysOfSeveralWordsEqualPlainBfs) {
  const std::string source = "A0BBCCD0/EFF0GGD0/EHHHIIIJ/KKLLMMNJ/KKLLMMNO/PPPPQQQQ";
  const std::string target = R"(???A????/????????/????????/????????/????????/????????)";
  const Board board = Board::parse_any(source);
  const Goal goal{Board::parse_any(target), *Rule::named("blocks")};
  ASSERT_GT(LayoutSpace(board, goal).words(), 2);
  EXPECT_EQ(Answers(nullptr).boards.answer(board, goal, {}).steps,
            plain::layout_steps(source, target, "blocks:piece"));
}

}  // namespace
}  // namespace stepbase::testing
