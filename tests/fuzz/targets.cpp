#include "tests/fuzz/targets.hpp"

#include <cstdlib>

#include "base/numbers.hpp"
#include "generator/publish/record.hpp"
#include "input/graphs/graph_file.hpp"
#include "input/queries/judge_input.hpp"
#include "input/queries/query_rows.hpp"
#include "input/queries/solution_file.hpp"
#include "input/words/word_file.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/ladders/word.hpp"
#include "schema/layout.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"
#include "schema/tables/sets/set_reader.hpp"
#include "schema/tables/words/dictionary_rows.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace stepbase::testing {
namespace {

void insist(bool holds) {
  if (!holds) std::abort();
}

std::string as_file(std::string_view bytes, const char* name = "input.txt") {
  static const Scratch folder;
  return folder.write(name, bytes);
}

void fuzz_values(std::string_view bytes) {
  error_of([&] { parse_range(bytes, "n", {0, INT64_MAX}); });
  error_of([&] { parse_bytes(bytes, "size"); });
  error_of([&] { BoardSet::named(bytes); });
  error_of([&] { insist(is_utf8(normal_word(bytes))); });
  insist(is_utf8(excerpt(bytes)));
  error_of([&] { Board::parse(bytes); });
  const Board board = read_board(bytes);
  insist(Board::parse(board.spelling()) == board);
}

void fuzz_words(std::string_view bytes) {
  for (const char* name : {"input.js", "input.dic", "input.jsonl"}) {
    error_of([&] { read_word_file(as_file(bytes, name), {}); });
  }
  error_of(
      [&] { read_word_file(as_file(bytes), {.column = "2", .language = "tr", .only_length = 3}); });
  const WordList list = read_word_file(as_file(bytes), {});
  for (const int length : list.lengths()) {
    for (const std::string& word : list.words(length)) insist(length_of(word) == length);
    const WordGraph graph(list.words(length), length);
    insist(graph.neighbours(graph.words()[0]).size() == graph.degree(0));
  }
}

void fuzz_rows(std::string_view bytes) {
  error_of([&] {
    const Rule rule = graph_rule(as_file(bytes), {});
    insist(Rule::from_key(rule.key()) == rule);
  });
  for (const RowType type : {RowType::boards, RowType::words, RowType::numbers}) {
    QueryRows rows(as_file(bytes), type, {});
    std::uint64_t last_line = 0;
    while (const std::optional<QueryRow> row = rows.next()) {
      insist(row->line > std::exchange(last_line, row->line));
      insist(!row->error.empty() || (is_utf8(row->first) && is_utf8(row->second)));
    }
  }
}

void fuzz_judges(std::string_view bytes) {
  const std::string path = as_file(bytes);
  const auto read = [&](const auto& reader) {
    LineReader lines(path, {});
    error_of([&] { reader(lines); });
  };
  read([](LineReader& lines) {
    read_board_cases(lines, [](auto& a, auto& b) { insist(a.width() == 4 && b.height() == 4); });
  });
  read([](LineReader& lines) { read_multiple_cases(lines, [](auto /*n*/, auto /*m*/) {}); });
  read([](LineReader& lines) {
    read_ladder_cases(lines, [](auto& one) { insist(!one.target.empty()); });
  });
  const auto is_word = [](const std::string& word) { return word.size() == 3; };
  std::vector<StepSyntax> syntaxes = board_syntaxes(Board::parse("12/A0"), MoveRule::slide);
  syntaxes.push_back(board_syntaxes(Board(1, 3), MoveRule::slide)[0]);
  syntaxes.push_back(ladder_syntax("hit", "tr", is_word));
  for (const StepSyntax& syntax : syntaxes) {
    read([&](LineReader& lines) {
      const SolutionText text(lines);
      for (SolutionFile solution(text, syntax, /*may_claim=*/true); solution.next();) {
      }
    });
  }
}

// The bytes stand in each stored place with a valid checksum, as in a stranger's file.
void fuzz_stored(std::string_view bytes) {
  error_of([&] { RecordReader(bytes).pairs(); });
  static const std::string fixture = read_file(source_path("tests/schema/format-1.db"));
  Database database(as_file(fixture), Database::Access::write, "forged");
  database.execute("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF");
  error_of([&] { std::ignore = MultiplesRow{37, {std::string(bytes)}}.answer(1, database); });

  Store store(database.handle());
  const SetEntry& set = *store.manifest.find<SetEntry>("3x3-4");
  const SetLayout layout(set);
  database
      .query("UPDATE internal_distances SET data = ?, checksum = ?",
             {Blob{bytes}, layout.chunks.checksum(0, bytes)})
      .step();
  database
      .query("UPDATE internal_classes SET profile = ?, checksum = ? WHERE key = ?",
             {bytes, layout.class_checksum(0, 0, bytes), key_of(set.id, 0)})
      .step();
  SetReader reader(store, set);
  error_of([&] { insist(reader.steps_from(0xF).size() == 126); });
  error_of([&] { reader.steps(0x1E0, 0x55); });
  error_of([&] { reader.profile(0); });

  DictionaryEntry dictionary = *store.manifest.find<DictionaryEntry>("accents");
  dictionary.lengths[0].list_checksum = checksum_of(bytes, 3);
  database.query("UPDATE internal_word_lists SET words = ?", {bytes}).step();
  error_of(
      [&] { std::ignore = WordGraph(read_words(database, dictionary, 3), 3).neighbours("bar"); });

  database.query("UPDATE internal_manifest SET json = ?, checksum = ?", {bytes, checksum_of(bytes)})
      .step();
  insist(read_manifest(database).digest().size() == 16);
}

}  // namespace

const std::map<std::string, void (*)(std::string_view)>& fuzz_targets() {
  static const std::map<std::string, void (*)(std::string_view)> targets{{"values", fuzz_values},
                                                                         {"words", fuzz_words},
                                                                         {"rows", fuzz_rows},
                                                                         {"judges", fuzz_judges},
                                                                         {"stored", fuzz_stored}};
  return targets;
}

}  // namespace stepbase::testing
