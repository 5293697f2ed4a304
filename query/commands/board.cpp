#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"

namespace stepbase {

ExitCode run_board(const Arguments& arguments) {
  const Request request = request_of(arguments);
  const MoveRule rule = rule_of(arguments);
  AnswerPrinter printer(format_of(arguments), listing_of(arguments, "two boards"),
                        PuzzleKind::board, request);
  Answers answers = open_answers(arguments);
  return answer_all(arguments, RowKind::boards, answers.store(), printer,
                    [&](std::string_view first, std::string_view second) {
                      const Board source = Board::parse(first);
                      const PairAnswer answer =
                          answers.board(source, Board::parse(second), rule, request);
                      printer.print(answer);
                      return answer.steps.has_value();
                    });
}

}  // namespace stepbase
