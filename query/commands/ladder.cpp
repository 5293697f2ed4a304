#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"

namespace stepbase {
namespace {

std::string why_no_ladder(Dictionary& dictionary, const PairAnswer& answer) {
  const int length = length_of(answer.source);
  if (dictionary.moves() == LadderMoves::change && length != length_of(answer.target)) {
    return formatted(
        "the words have {} and {} letters; a step keeps the length, unless --moves edit is given",
        length, length_of(answer.target));
  }
  const WordGraph& words = dictionary.puzzle(length).words();
  if (!words.find(answer.target)) {
    return formatted("{} is not in the list {}; a ladder must end on one of its words",
                     excerpt(answer.target), dictionary.name());
  }
  return formatted("no ladder in the list {} joins {} and {}", dictionary.name(),
                   excerpt(answer.source), excerpt(answer.target));
}

}  // namespace

ExitCode run_ladder(const Arguments& arguments) {
  const Request request = request_of(arguments);
  const Listing listing = listing_of(arguments, "two words");
  AnswerPrinter printer(format_of(arguments), listing, PuzzleKind::ladder, request);
  const bool is_single = listing == Listing::single;
  ChosenWords words(arguments, is_single ? length_of(normal_word(arguments.operands[0])) : 0);
  Dictionary& dictionary = words.dictionary();
  return answer_all(
      arguments,
      dictionary.moves() == LadderMoves::edit ? RowKind::words_of_any_lengths : RowKind::words,
      nullptr, printer, [&](std::string_view first, std::string_view second) {
        const PairAnswer answer = Answers::ladder(dictionary, first, second, request);
        const State& source = answer.source;
        printer.print(answer);
        if (is_single && !dictionary.puzzle(length_of(source)).words().find(source) &&
            source != answer.target) {
          arguments.notes()(formatted("{} is not in the list {}, which a first word need not be",
                                      excerpt(source), dictionary.name()));
        }
        if (is_single && !answer.steps) arguments.notes()(why_no_ladder(dictionary, answer));
        return answer.steps.has_value();
      });
}

}  // namespace stepbase
