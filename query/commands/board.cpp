#include "puzzles/paths/solutions.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"

namespace stepbase {
namespace {

// Prints the answer with a path that is made from its moves, and so never held.
void print_with_path(AnswerPrinter& printer, Answers& answers, const PairAnswer& answer,
                     MoveRule rule) {
  require_room(*answer.steps + 1, answer.source, "this path");
  const Board source = Board::parse(answer.source);
  const std::vector<Move> moves =
      answers.distances_for(source, rule).solution(source, Board::parse(answer.target));
  printer.print(answer, PathView(source, moves));
}

}  // namespace

ExitCode run_board(const Arguments& arguments) {
  const Request request = request_of(arguments);
  const MoveRule rule = rule_of(arguments);
  AnswerPrinter printer(format_of(arguments), listing_of(arguments, "two boards"),
                        PuzzleKind::board, request);
  Request but_path = request;
  but_path.path = false;
  Answers answers = open_answers(arguments);
  return answer_all(arguments, RowKind::boards, answers.store(), printer,
                    [&](std::string_view first, std::string_view second) {
                      Board source = Board::parse(first);
                      const PairAnswer answer =
                          answers.board(std::move(source), Board::parse(second), rule, but_path);
                      if (request.path && answer.steps) {
                        print_with_path(printer, answers, answer, rule);
                      } else {
                        printer.print(answer);
                      }
                      return answer.steps.has_value();
                    });
}

}  // namespace stepbase
