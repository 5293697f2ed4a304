#include "query/making/contest/judge.hpp"

#include "cli/terminal.hpp"
#include "input/queries/judge_input.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/answer_printer.hpp"

namespace stepbase {

ExitCode run_judge(const Arguments& arguments) {
  const Judge judge = judge_names.parse(arguments.operands[0]);
  format_of(arguments);  // a judge has its own, but a misspelt one is still an error
  Answers answers = open_answers(arguments);
  LineReader lines(arguments.operands.size() > 1 ? arguments.operands[1] : "-",
                   input_options(arguments));
  if (judge == Judge::chesscbg) {
    read_board_cases(lines, [&](const Board& source, const Board& target) {
      print(
          judge_output(judge, answers.boards.answer(source, {target, MoveRule::slide}, {}).steps));
    });
  } else if (judge == Judge::zoj3596) {
    read_multiple_cases(lines, [&](std::int64_t n, std::int64_t m) {
      require_multiple_query(n, 1);
      print(text_of(m >= 1 && m <= max_m ? answers.multiples.answer(n, m) : MultipleAnswer{}) +
            '\n');
    });
  } else {
    read_ladder_cases(lines, [&](const LadderCase& ladder) {
      Dictionary dictionary("of the case", ladder.words);
      print(judge_output(judge, answer_ladder(dictionary, ladder.source, ladder.target, {}).steps));
    });
  }
  return ExitCode::done;
}

}  // namespace stepbase
