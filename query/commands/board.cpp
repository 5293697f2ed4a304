#include <utility>

#include "cli/terminal.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/tile_order.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/pictures/solution_pictures.hpp"

namespace stepbase {
namespace {

struct BoardQuery {
  Board source;
  Goal goal;
  bool has_usual_target;  // the tiles in order, as none was given
};

// Answers the queries of one command, whose targets may be left out.
class BoardQueries {
 public:
  explicit BoardQueries(const Arguments& arguments)
      : arguments_(arguments), rule_(rule_of(arguments)), answers_(open_answers(arguments)) {}

  [[nodiscard]] const Rule& rule() const { return rule_; }
  Answers& answers() { return answers_; }

  [[nodiscard]] BoardQuery read(std::string_view first, std::string_view second) const {
    Board source = read_board(first, rule_);
    // A blank operand is a mistake, such as a variable that was not set.
    const bool is_usual = second.empty() && arguments_.operands.size() < 2;
    Goal goal = read_goal(is_usual ? std::nullopt : std::optional(second), source, rule_);
    return {std::move(source), std::move(goal), is_usual && !rule_.rigid()};
  }

  PairAnswer answer(BoardQuery query, const Request& request) {
    PairAnswer answer =
        answers_.boards.answer(std::move(query.source), std::move(query.goal), request);
    if (query.has_usual_target) suggest_other_target(answer);
    return answer;
  }

  void suggest_other_target(const PairAnswer& answer) {
    if (answer.steps || has_told_) return;
    const Board source = Board::parse(answer.source);
    has_told_ = answers_.boards.surely_reaches(source, {with_empty_first(source), rule_});
    if (!has_told_) return;
    arguments_.notes()(
        formatted("{} cannot reach {}, but it can reach {}, with the empty cell first; give that "
                  "as the target",
                  answer.source, answer.target, with_empty_first(source).spelling()));
  }

 private:
  const Arguments& arguments_;
  Rule rule_;
  Answers answers_;
  bool has_told_ = false;
};

ExitCode draw_boards(const Arguments& arguments, BoardQueries& queries, Labels labels) {
  const std::vector<std::string>& operands = arguments.operands;
  const PairAnswer answer = queries.answer(
      queries.read(operands[0], operands.size() > 1 ? operands[1] : ""), {.path = true});
  if (!answer.steps) {
    print_message("stepbase: there is no solution to draw");
    return ExitCode::no;
  }
  print(
      boards_picture(*answer.board_path, {Board::parse_any(answer.target), queries.rule()}, labels)
          .file());
  return ExitCode::done;
}

}  // namespace

ExitCode run_board(const Arguments& arguments) {
  const bool is_picture = wants_picture(arguments);
  const Listing listing = listing_of(arguments, "a board and its target", 1);
  BoardQueries queries(arguments);
  const Labels labels = listing == Listing::single
                            ? labels_in(arguments.operands[0], queries.rule())
                            : Labels::symbols;
  if (is_picture) return draw_boards(arguments, queries, labels);

  Request request = request_of(arguments);
  request.slides = request.path && queries.rule() == MoveRule::slide;
  AnswerPrinter printer(format_of(arguments), listing, PuzzleType::board, request);
  printer.use_labels(labels);
  printer.use_rule(queries.rule());
  RowQueue queue(arguments, queries.answers());
  const auto answer_or_queue = [&](std::string_view first, std::string_view second) {
    BoardQuery query = queries.read(first, second);
    if (listing == Listing::single ||
        (queue.is_empty() && !queries.answers().boards.needs_search(query.source, query.goal))) {
      const PairAnswer answer = queries.answer(std::move(query), request);
      printer.print(answer);
      if (listing == Listing::single && !answer.steps) {
        if (const std::string hint = hint_of_blocks(arguments, ""); !hint.empty()) {
          arguments.notes()("each cell was a piece of its own" + hint);
        }
      }
      return answer.steps.has_value();
    }
    queue.add([&, row = std::move(query)](Answers& own) -> RowQueue::Reply {
      return [&, answer = own.boards.answer(row.source, row.goal, request)] {
        if (row.has_usual_target) queries.suggest_other_target(answer);
        printer.print(answer);
      };
    });
    return true;
  };
  return answer_all(arguments, RowType::boards, queries.answers().tables.store(), printer,
                    answer_or_queue, &queue);
}

}  // namespace stepbase
