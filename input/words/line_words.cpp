#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/text/record.hpp"
#include "input/words/word_forms.hpp"

namespace stepbase {

// Even in a plain list, some lines are quoted, end in a comma, or have a note after a tab or a '#'.
WordForm read_plain(WordReading& file) {
  Record record;
  bool are_whole = true;
  file.for_each_line(true, [&](std::string_view line) {
    line = trimmed(line);
    const std::size_t size = line.size();
    line = trimmed(line.substr(0, std::min(line.find('\t'), line.find(" #"))));
    line = line.substr(0, line.find_last_not_of(",;") + 1);
    if (line.starts_with('"')) line = record.whole(line);
    are_whole &= line.size() == size;
    file.add(line);
  });
  return {"one entry to a line",
          are_whole ? Remedy{"pattern", file.whole_lines()} : Remedy{"column", "1"}};
}

WordForm read_column(WordReading& file, char separator, std::size_t column) {
  Record record;
  const auto read_row = [&](std::string_view line) {
    record.read(line, separator, file.lines);
    if (record.misquoted() <= column && !is_blank(separator)) {  // TSV has bare quotes
      throw file.lines.error("a quote is not closed at the end of its cell");
    }
    if (record.size() > 0 && record[column].empty()) file.skip("empty cell");
    file.add(without_formula_guard(record[column]));
  };
  file.for_each_line(false, read_row, separator == ';' && column > 0);
  return {formatted("column {} of a table", column + 1),
          Remedy{"column", std::to_string(column + 1)}};
}

std::string cells_pattern(char separator) {
  return separator == by_spaces ? R"(\S+)"
                                : formatted("[^\"{}]+", class_of({std::string(1, separator)}));
}

WordForm read_grid(WordReading& file, char separator) {
  Record record;
  file.for_each_line(false, [&](std::string_view line) {
    while (!line.empty()) {
      line = record.split(line, separator);
      for (const std::string_view cell : record.cells()) file.add(cell);
    }
  });
  return {.name = "several words to a line",
          .as_written = Remedy{"pattern", cells_pattern(separator)},
          .has_several_to_a_line = true};
}

WordForm read_matches(WordReading& file, const std::string& pattern) {
  const Regex regex(pattern);
  const std::function<void(std::string_view)> add = [&](auto entry) { file.add(entry); };
  while (const std::optional<std::string_view> line = file.lines.next()) {
    if (!regex.for_each_match(*line, add) && !trimmed(*line).empty()) file.skip("unmatched line");
  }
  return {.name = "the matches of a pattern", .is_exact = true};
}

}  // namespace stepbase
