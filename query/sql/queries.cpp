#include "query/sql/queries.hpp"

#include "puzzles/boards/model/board_notation.hpp"

namespace stepbase {

Rule rule_in(Answers& answers, const std::optional<std::string>& moves) {
  return moves ? answers.boards.rule_called(*moves) : MoveRule::slide;
}

Dictionary& dictionary_in(Answers& answers, SqlArguments choices) {
  Dictionary& dictionary = answers.dictionaries.called(choices[0].value_or(""));
  dictionary.use(choices[1] ? ladder_moves_names.parse(*choices[1]) : dictionary.own_moves());
  return dictionary;
}

PairAnswer ask_of_boards(Answers& answers, SqlArguments arguments, const Request& request) {
  const Rule rule = rule_in(answers, arguments[2]);
  const Board source = read_board(*arguments[0], rule);
  const std::string_view target = *arguments[1];
  return answers.boards.answer(
      source, read_goal(rule.rigid() ? target_in(target) : target, source, rule), request);
}

PairAnswer ask_of_words(Answers& answers, SqlArguments arguments, const Request& request) {
  return answer_ladder(dictionary_in(answers, arguments.subspan(2)), *arguments[0], *arguments[1],
                       request);
}

}  // namespace stepbase
