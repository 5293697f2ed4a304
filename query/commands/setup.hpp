// From the options that several commands share to the things that they stand for.
#pragma once

#include <memory>
#include <string>

#include "cli/command.hpp"
#include "cli/rule_options.hpp"
#include "input/queries/query_rows.hpp"
#include "query/answers/answers.hpp"
#include "query/commands/row_queue.hpp"
#include "query/output/answer_printer.hpp"

namespace stepbase {

// Throws if an option is only for other puzzles than "board", "ladder" or "multiple".
void require_options_for(const Arguments& arguments, std::string_view puzzle);
// From the first operand, which the options must suit.
PuzzleType puzzle_type(const Arguments& arguments);

Format format_of(const Arguments& arguments, Format usual = Format::text);
// True for --format svg, which shows one answer and nothing beside it.
bool wants_picture(const Arguments& arguments);
Lookup lookup_of(const Arguments& arguments);
SearchLimits limits_of(const Arguments& arguments);
Request request_of(const Arguments& arguments);
// For a file of queries or steps.
TextOptions input_options(const Arguments& arguments);

// `operands` says what the two operands are, as in "two words". `least` may let the second go.
Listing listing_of(const Arguments& arguments, std::string_view operands, std::size_t least = 2);

// The rows of a file that got an error in place of an answer.
class BadRows {
 public:
  void add(std::uint64_t line, const std::string& error);
  // Throws the first one's error, with a count of the others.
  void require_none(const LineReader& file) const;

 private:
  std::uint64_t count_ = 0;
  std::uint64_t first_line_ = 0;
  std::string first_error_;
};

// Prints the answer to one query, and says whether it has a solution. `second` may be empty.
using AnswerOne = std::function<bool(std::string_view first, std::string_view second)>;
// Answers the two operands, or each row of --input. `store` is that of `open_answers`, or null.
// `answer` may leave a row in the queue, if there is one, and then all the rows after it.
ExitCode answer_all(const Arguments& arguments, RowType type, Store* store, AnswerPrinter& printer,
                    const AnswerOne& answer, RowQueue* queue = nullptr);

// Those that the operands name, else all.
std::vector<std::string> table_names(const Arguments& arguments, const Manifest& manifest);

RowType row_type_of(const Dictionary& dictionary);

// Whether a database is there, or must be: one that was named, or that --no-live asks for.
bool expects_database(const Arguments& arguments);
std::unique_ptr<Store> open_store(const Arguments& arguments,
                                  Store::Lock lock = Store::Lock::for_each_read);
// Under --live it opens no database, unless ladders may need a dictionary from it.
Answers open_answers(const Arguments& arguments, PuzzleType type = PuzzleType::board);

// The words that the options choose.
class ChosenWords {
 public:
  // If `only_length` is not 0, no source of another length will be asked for.
  ChosenWords(const Arguments& arguments, int only_length);

  Dictionary& dictionary() { return *dictionary_; }

 private:
  Answers answers_;
  std::optional<Dictionary> from_file_;
  Dictionary* dictionary_;
};

}  // namespace stepbase
