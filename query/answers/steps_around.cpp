#include "query/answers/steps_around.hpp"

#include "puzzles/boards/model/board_notation.hpp"

namespace stepbase {

TableEntry entry_around(BoardAnswers& answers, const Board& board,
                        std::optional<std::string_view> target, const Rule& rule) {
  const bool has_cars = rule.rigid() && rule.rigid()->has_cars;
  const Goal goal = target || has_cars ? read_goal(target, board, rule) : Goal{board, rule};
  if (rule.rigid() && !has_cars && !target) {
    LayoutEntry entry{.board = board,
                      .goal = goal,
                      .name = board.spelling(),
                      .pairs = {.hardest_target = board.spelling()}};
    answers.for_each_from(
        board, rule, any_steps, [](Via /*via*/) {},
        [&](const State& other, int steps) {
          if (steps > entry.pairs.steps.diameter()) entry.pairs.hardest_source = other;
          entry.pairs.steps.add(steps, 1);
        });
    return entry;
  }
  if (!goal.is_simple()) {
    return LayoutEntry{.board = board,
                       .goal = goal,
                       .name = board.spelling(),
                       .pairs = answers.whole_layout(board, goal)->table().summary()};
  }
  if (target && !answers.answer(board, goal, {}).steps) {
    throw bad_input("no {} moves lead from {} to {}", goal.rule.name(), excerpt(board.spelling()),
                    excerpt(goal.board.spelling()));
  }
  return GoalEntry{.goal = goal, .name = board.spelling(), .pairs = answers.summary_around(goal)};
}

}  // namespace stepbase
