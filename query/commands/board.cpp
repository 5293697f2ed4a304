#include <utility>

#include "cli/terminal.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/tile_order.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/solution_pictures.hpp"

namespace stepbase {
namespace {

// Answers the queries of one command, whose targets may be left out.
class BoardQueries {
 public:
  explicit BoardQueries(const Arguments& arguments)
      : arguments_(arguments), rule_(rule_of(arguments)), answers_(open_answers(arguments)) {}

  [[nodiscard]] const Rule& rule() const { return rule_; }
  [[nodiscard]] Store* store() const { return answers_.tables.store(); }

  PairAnswer answer(std::string_view first, std::string_view second, const Request& request) {
    Board source = read_board(first);
    // A blank operand is a mistake, such as a variable that was not set.
    if (!second.empty() || arguments_.operands.size() == 2) {
      return answers_.boards.answer(std::move(source), {read_board(second), rule_}, request);
    }
    PairAnswer answer = answers_.boards.answer(source, {with_empty_last(source), rule_}, request);
    if (!answer.steps && !has_told_ &&
        answers_.boards.surely_reaches(source, {with_empty_first(source), rule_})) {
      has_told_ = true;
      arguments_.notes()(
          formatted("{} cannot reach {}, but it can reach {}, with the empty cell first; give that "
                    "as the target",
                    answer.source, answer.target, with_empty_first(source).spelling()));
    }
    return answer;
  }

 private:
  const Arguments& arguments_;
  Rule rule_;
  Answers answers_;
  bool has_told_ = false;
};

ExitCode draw_boards(const Arguments& arguments, BoardQueries& queries, Labels labels) {
  const std::vector<std::string>& operands = arguments.operands;
  const PairAnswer answer =
      queries.answer(operands[0], operands.size() > 1 ? operands[1] : "", {.path = true});
  if (!answer.steps) {
    print_message("stepbase: there is no solution to draw");
    return ExitCode::no;
  }
  print(boards_picture(*answer.board_path, queries.rule(), labels).file());
  return ExitCode::done;
}

}  // namespace

ExitCode run_board(const Arguments& arguments) {
  const bool is_picture = wants_picture(arguments);
  const Listing listing = listing_of(arguments, "a board and its target", 1);
  const Labels labels =
      listing == Listing::single ? read_layout(arguments.operands[0]).labels : Labels::symbols;
  BoardQueries queries(arguments);
  if (is_picture) return draw_boards(arguments, queries, labels);

  Request request = request_of(arguments);
  request.slides = request.path && queries.rule() == MoveRule::slide;
  AnswerPrinter printer(format_of(arguments), listing, PuzzleType::board, request);
  printer.use_labels(labels);
  return answer_all(arguments, RowType::boards, queries.store(), printer,
                    [&](std::string_view first, std::string_view second) {
                      const PairAnswer answer = queries.answer(first, second, request);
                      printer.print(answer);
                      return answer.steps.has_value();
                    });
}

}  // namespace stepbase
