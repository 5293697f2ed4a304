#include "base/activity.hpp"
#include "puzzles/boards/model/target.hpp"
#include "puzzles/sampling/car_inventor.hpp"
#include "query/making/sampling/sample.hpp"
#include "system/machine.hpp"

namespace stepbase {
namespace {

Drawn give_boards(const SampledBoards& sampled,
                  const std::function<PairAnswer(const Board&)>& answer_to,
                  const TakeAnswer& take) {
  Activity solving("solving the boards", sampled.boards.size());
  for (const auto& entry : sampled.boards) {
    take(answer_to(entry.second));
    solving.advance();
  }
  return {sampled.boards.size(), sampled.scarce, sampled.given_up};
}

}  // namespace

Drawn sample_like(Answers& answers, const Board& like, const Goal& goal, const Sampling& sampling,
                  const TakeAnswer& take) {
  const std::unique_ptr<TableLayoutPuzzle> puzzle =
      answers.tables.reading([&] { return answers.boards.whole_layout(like, goal); });
  const auto answer_to = [&](const Board& board) {
    PairAnswer answer = answer_by(*puzzle, board, sampling.extras);
    answer.source = board.spelling();
    answer.target = goal.board.spelling();
    return answer;
  };
  return give_boards(sample_layout(*puzzle, sampling.pairs, sampling.wanted), answer_to, take);
}

Drawn sample_new_cars(Answers& answers, const CarYard& yard, const Sampling& sampling,
                      const TakeAnswer& take) {
  if (sampling.pairs.only_farthest) {
    throw bad_input("new layouts have no known greatest steps; give a number or a range");
  }
  answers.boards.allow_live({Board(yard.height, yard.width), yard.rule});
  const int threads = answers.boards.limits.threads;
  const auto answer_to = [&](const Board& board) {
    return answers.boards.answer(board, {usual_target(board, yard.rule), yard.rule},
                                 sampling.extras);
  };
  return give_boards(invent_cars(yard, sampling.pairs, sampling.wanted,
                                 threads == all_cores ? usable_cores() : threads),
                     answer_to, take);
}

}  // namespace stepbase
