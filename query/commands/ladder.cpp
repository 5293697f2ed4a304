#include "cli/advice.hpp"
#include "cli/terminal.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/pictures/solution_pictures.hpp"

namespace stepbase {

ExitCode run_ladder(const Arguments& arguments) {
  const Request request = request_of(arguments);
  const Listing listing = listing_of(arguments, "two words");
  const bool is_picture = wants_picture(arguments);
  AnswerPrinter printer(is_picture ? Format::text : format_of(arguments), listing,
                        PuzzleType::ladder, request);
  const bool is_single = listing == Listing::single;
  ChosenWords words(arguments, is_single ? length_of(normal_word(arguments.operands[0])) : 0);
  Dictionary& dictionary = words.dictionary();
  return answer_all(
      arguments, row_type_of(dictionary), nullptr, printer,
      [&](std::string_view first, std::string_view second) {
        const PairAnswer answer = answer_ladder(dictionary, first, second, request);
        const State& source = answer.source;
        if (!is_picture) printer.print(answer);
        if (is_picture && answer.steps) print(ladder_picture(answer.path).file());
        if (is_single && !dictionary.has(source) && source != answer.target) {
          arguments.notes()(dictionary.why_missing(source) + "; a first word need not be in it");
        }
        if (is_single && !answer.steps) {
          arguments.notes()(with_advice(dictionary.why_no_ladder(source, answer.target)));
        }
        return answer.steps.has_value();
      });
}

}  // namespace stepbase
