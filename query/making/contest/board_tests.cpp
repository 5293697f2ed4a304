#include <algorithm>

#include "query/making/contest/judge.hpp"

namespace stepbase {

JudgeTest board_test(const PairAnswer& answer) {
  constexpr int pieces = 8;
  JudgeTest test{formatted("{}\n{}\n", answer.source, answer.target),
                 judge_output(Judge::chesscbg, answer.steps)};
  std::ranges::replace(test.input, '/', '\n');
  if (std::ranges::count(answer.source, Board::piece) != pieces) {
    test.breach = formatted("boards of {} pieces", pieces);
  }
  return test;
}

std::vector<JudgeTest> board_edge_cases(Answers& answers, std::uint64_t seed) {
  std::vector<JudgeTest> tests;
  const auto add = [&](const PairAnswer& answer, const char* edge) {
    tests.emplace_back(board_test(answer)).edge = edge;
  };
  // Two pairs that are spread over all distances have the least and the greatest. Their seed is
  // another, or they might be two of the drawn tests.
  sample_boards(answers, set_called(answers, "4x4-8"), {{any_steps, 2, ~seed}},
                [&](const PairAnswer& answer) {
                  add(answer, answer.steps == 0 ? "equal boards" : "a farthest pair");
                });
  const Board row_end = Board::parse("0001/0000/1110/1111");
  const Board next_row = Board::parse("0000/1000/1110/1111");
  add(answers.boards.answer(row_end, {next_row, MoveRule::slide}, {}), "no wrap to the right");
  add(answers.boards.answer(next_row, {row_end, MoveRule::slide}, {}), "no wrap to the left");
  return tests;
}

}  // namespace stepbase
