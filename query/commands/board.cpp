#include <utility>

#include "cli/terminal.hpp"
#include "puzzles/boards/board_notation.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/solution_pictures.hpp"

namespace stepbase {
namespace {

ExitCode draw_boards(const Arguments& arguments) {
  listing_of(arguments, "two boards");
  const Board source = read_board(arguments.operands[0]);
  const Rule rule = rule_of(arguments);
  const PairAnswer answer = open_answers(arguments).board(source, read_board(arguments.operands[1]),
                                                          rule, {.path = true});
  if (!answer.steps) {
    print_message("stepbase: there is no solution to draw");
    return ExitCode::no;
  }
  print(boards_picture(answer.path, rule, read_layout(arguments.operands[0]).labels).file());
  return ExitCode::done;
}

}  // namespace

ExitCode run_board(const Arguments& arguments) {
  if (wants_picture(arguments)) return draw_boards(arguments);
  Request request = request_of(arguments);
  const Rule rule = rule_of(arguments);
  request.slides = request.path && rule == MoveRule::slide;
  AnswerPrinter printer(format_of(arguments), listing_of(arguments, "two boards"),
                        PuzzleKind::board, request);
  if (!arguments.has("input")) printer.use_labels(read_layout(arguments.operands[0]).labels);
  Request as_moves = request;
  as_moves.moves = std::exchange(as_moves.path, false);
  Answers answers = open_answers(arguments);
  return answer_all(arguments, RowKind::boards, answers.store(), printer,
                    [&](std::string_view first, std::string_view second) {
                      Board source = read_board(first);
                      const PairAnswer answer =
                          answers.board(std::move(source), read_board(second), rule, as_moves);
                      if (request.path && answer.steps) {
                        printer.print(answer, PathView(Board::parse(answer.source), answer.moves));
                      } else {
                        printer.print(answer);
                      }
                      return answer.steps.has_value();
                    });
}

}  // namespace stepbase
