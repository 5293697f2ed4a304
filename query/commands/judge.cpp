#include "query/commands/judge.hpp"

#include <algorithm>

#include "cli/terminal.hpp"
#include "input/judge_input.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/answer_printer.hpp"
#include "query/output/json.hpp"

namespace stepbase {

std::string judge_output(Judge judge, std::optional<int> steps) {
  const int words_beside_steps = judge == Judge::leetcode ? 1 : 0;
  return formatted("{}\n", steps ? *steps + words_beside_steps : 0);
}

std::string board_judge_input(const Solution& solution) {
  std::string input = formatted("{}\n{}\n", solution.source, solution.target);
  std::ranges::replace(input, '/', '\n');
  return input;
}

std::string ladder_judge_input(const Solution& solution, const std::vector<std::string>& words) {
  return formatted("{}\n{}\n{}\n", json_text(solution.source), json_text(solution.target),
                   json_text(words));
}

ExitCode run_judge(const Arguments& arguments) {
  const Judge judge = judge_names.parse(arguments.operands[0]);
  format_of(arguments);  // a judge has its own, but a misspelt one is still an error
  Answers answers = open_answers(arguments);
  LineReader lines(arguments.operands.size() > 1 ? arguments.operands[1] : "-",
                   input_options(arguments));
  if (judge == Judge::chesscbg) {
    read_board_cases(lines, [&](const Board& source, const Board& target) {
      print(judge_output(judge, answers.board(source, target, MoveRule::slide, {}).steps));
    });
  } else if (judge == Judge::zoj3596) {
    read_multiple_cases(lines, [&](std::int64_t n, std::int64_t m) {
      require_multiple_query(n, 1);
      print(text_of(m >= 1 && m <= max_m ? answers.multiple(n, m) : MultipleAnswer{}) + '\n');
    });
  } else {
    read_ladder_cases(lines, [&](const LadderCase& ladder) {
      Dictionary dictionary("of the case", ladder.words);
      print(
          judge_output(judge, Answers::ladder(dictionary, ladder.source, ladder.target, {}).steps));
    });
  }
  return ExitCode::done;
}

}  // namespace stepbase
