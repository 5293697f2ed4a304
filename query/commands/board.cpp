#include <utility>

#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"

namespace stepbase {

ExitCode run_board(const Arguments& arguments) {
  const Request request = request_of(arguments);
  const Rule rule = rule_of(arguments);
  AnswerPrinter printer(format_of(arguments), listing_of(arguments, "two boards"),
                        PuzzleKind::board, request);
  Request as_moves = request;
  as_moves.moves = std::exchange(as_moves.path, false);
  Answers answers = open_answers(arguments);
  return answer_all(arguments, RowKind::boards, answers.store(), printer,
                    [&](std::string_view first, std::string_view second) {
                      Board source = Board::parse(first);
                      const PairAnswer answer =
                          answers.board(std::move(source), Board::parse(second), rule, as_moves);
                      if (request.path && answer.steps) {
                        printer.print(answer, PathView(Board::parse(answer.source), answer.moves));
                      } else {
                        printer.print(answer);
                      }
                      return answer.steps.has_value();
                    });
}

}  // namespace stepbase
