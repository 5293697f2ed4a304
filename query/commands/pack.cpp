#include "query/making/pack/pack.hpp"

#include <filesystem>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cli/advice.hpp"
#include "query/commands/chosen_output.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"

namespace stepbase {
namespace {

PackFor reader_of(const std::string& output) {
  const std::string extension = std::filesystem::path(output).extension();
  if (is_one_of(extension, {".html", ".htm"})) return PackFor::page;
  if (is_one_of(extension, {".json"}) || output == "-") return PackFor::program;
  throw bad_input("--output {} must end in .html or .json", excerpt(output));
}

// A bad row stops it, since a game with a level missing is of no use.
Json document_of(const Arguments& arguments, Pack& pack, RowType type, std::string_view title) {
  QueryRows rows(arguments.text("input"), type, input_options(arguments));
  while (const std::optional<QueryRow> row = rows.next()) {
    try {
      if (!row->error.empty()) {
        throw bad_input("{}; `sample --format csv` writes such rows", row->error);
      }
      const int steps = pack.add(row->first, row->second);
      if (row->steps.empty() || parse_number(row->steps, "its steps") == steps) continue;
      throw bad_input(
          "its steps are {}, but the puzzle takes {}; give the --moves, --graph, --words and "
          "--exclude that the rows were made with, or take out the column `steps`",
          row->steps, steps);
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::bad_input) throw;
      throw rows.file().error_at(row->line, with_advice(error));
    }
  }
  if (pack.size() == 0) throw bad_input("{} has no puzzle", rows.file().name());
  if (arguments.has("ramp")) pack.deal_into_ramps();
  return pack.document(arguments.text("title", title));
}

Json document_of(const Arguments& arguments, PuzzleType type, PackFor reader) {
  if (type == PuzzleType::ladder) {
    ChosenWords words(arguments, 0);
    return document_of(arguments, *ladder_pack(words.dictionary(), reader),
                       row_type_of(words.dictionary()), "Word ladders");
  }
  const Rule rule = rule_of(arguments);
  Answers answers = open_answers(arguments);
  return document_of(arguments, *board_pack(answers, rule, reader), RowType::boards,
                     "Board puzzles");
}

}  // namespace

ExitCode run_pack(const Arguments& arguments) {
  const PuzzleType type = puzzle_type(arguments);
  if (!arguments.has("input") || !arguments.has("output")) {
    throw bad_input("`pack` needs --input FILE, and --output FILE.html or FILE.json");
  }
  const PackFor reader = reader_of(arguments.text("output"));
  ChosenOutput output(arguments);
  const Json document = document_of(arguments, type, reader);
  output.write(reader == PackFor::page ? game_page(document) : json_text(document) + '\n');
  return ExitCode::done;
}

}  // namespace stepbase
