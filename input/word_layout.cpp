#include "input/word_layout.hpp"

#include <optional>
#include <set>
#include <span>

#include "base/format.hpp"
#include "base/text.hpp"
#include "input/record.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

using Form = WordLayout::Form;
using Row = std::vector<std::string>;

constexpr std::size_t max_heading_lines = 20;
constexpr std::string_view column_separators = "\t;,|";

struct Line {
  std::size_t index;  // in the head
  std::string_view text;
  bool ends_paragraph = false;
};
using Lines = std::span<const Line>;

bool has(std::string_view text, std::string_view symbols) {
  return text.find_first_of(symbols) != std::string_view::npos;
}

template <typename Range, typename Test>
double share_of(const Range& range, Test test) {
  const auto count = std::ranges::count_if(range, test);
  return range.empty() ? 0 : static_cast<double>(count) / static_cast<double>(range.size());
}

Row row_of(std::string_view text, char separator) {
  Record fields;
  fields.split(text.substr(0, max_word_bytes), separator);
  return {fields.cells().begin(), fields.cells().end()};
}

std::vector<Row> rows_of(Lines lines, char separator) {
  std::vector<Row> rows;
  for (const Line& line : lines) {
    if (Row row = row_of(line.text, separator); !row.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<Line> content_of(const std::vector<std::string>& head) {
  std::vector<Line> lines;
  for (std::size_t index = 0; index < head.size(); ++index) {
    const std::string_view text = trimmed(head[index]);
    if (text.empty() && !lines.empty()) lines.back().ends_paragraph = true;
    if (!text.empty() && !is_comment(text)) lines.push_back({index, head[index]});
  }
  return lines;
}

// The separator that most lines hold, if any. Commas also stand inside definitions, so a separator
// must come before the third space of its line.
char column_separator(Lines lines) {
  for (const char separator : column_separators) {
    const auto holds_it = [&](const Line& line) {
      const std::size_t at = line.text.find(separator);
      const std::string_view before = trimmed(line.text.substr(0, at));
      const bool in_number = separator == ',' && has(before, " ") && is_digit(before.back());
      return at != std::string_view::npos && !in_number &&
             (separator == '\t' ? !trimmed(line.text.substr(at)).empty()
                                : std::ranges::count(before, ' ') < 3);
    };
    if (share_of(lines, holds_it) >= 0.5) return separator;
  }
  return by_spaces;
}

// Several words to a line, and not a word with its notes: the lines are long or ragged, or all
// their words have one length.
bool is_grid(const std::vector<Row>& rows, char separator) {
  std::set<int> lengths;
  std::set<std::size_t> widths;
  std::set<std::string> distinct;
  std::size_t fields = 0;
  for (const Row& row : rows) {
    widths.insert(row.size());
    for (const std::string& field : row) {
      if (has(field, " 0123456789()[]")) return false;
      lengths.insert(length_of(field));
      distinct.insert(field);
      ++fields;
    }
  }
  if (rows.empty() || distinct.size() < fields * 9 / 10) return false;
  const std::size_t widest = *widths.rbegin();
  if (separator == by_spaces) return lengths.size() == 1 && rows.front().size() >= 3;
  return widest > 1 && (lengths.size() == 1 || widest >= 4 || widths.size() > 1);
}

std::optional<WordLayout> under_header(Lines lines, std::string_view extension) {
  const auto is_word_name = [](std::string_view name) {
    return is_one_of(name, {"word", "words", "lemma", "headword"});
  };
  for (std::size_t at = 0; at < std::min(lines.size(), max_heading_lines); ++at) {
    const Lines body = lines.subspan(at + 1);
    const char separator = separator_of(lines[at].text);

    const Row names = row_of(lines[at].text, separator);
    auto name = std::ranges::find_if(names, [](auto& text) { return is_one_of(text, {"word"}); });
    if (name == names.end()) name = std::ranges::find_if(names, is_word_name);
    const std::vector<Row> rows = rows_of(body, separator);
    const auto is_as_wide = [&](const Row& row) {
      return separator == by_spaces ? row.size() == names.size() : row.size() > 1;
    };
    // In a plain list "word" is a word; only a spreadsheet's one column has it as a header.
    const bool fits = names.size() == 1 ? at == 0 && is_one_of(extension, {".csv", ".tsv"})
                                        : share_of(rows, is_as_wide) >= 0.5;
    const bool has_figure = std::ranges::any_of(names, is_figure);
    if (name != names.end() && fits && !has_figure &&
        (names.size() == 1 || !is_grid(rows_of(lines.subspan(at), separator), separator) ||
         (names.size() == 2 && at == 0))) {
      return WordLayout{Form::column, names.size() == 1 ? ',' : separator,
                        static_cast<std::size_t>(name - names.begin()), lines[at].index + 1};
    }
    if (has_figure && is_as_wide(names) && fits) break;  // the entries have begun
  }
  return std::nullopt;
}

// "Club Word List (2024)", "Five letters:" or "=====", but not "ba la" or "cat 912".
bool looks_like_title(std::string_view line) {
  line = trimmed(line);
  if (line.find_first_not_of("=-_*~") == std::string_view::npos || line.ends_with(':')) return true;
  return has(line, " ") && !has(line, "\t") && !is_lowercase_word(line.substr(0, line.find(' ')));
}

// How many lines come before the entries: titles that end a paragraph of their own or that differ
// in kind from the rest, or a count of the words.
std::size_t title_lines(Lines lines) {
  const auto has_space = [](const Line& line) { return has(trimmed(line.text), " "); };
  if (lines[0].ends_paragraph && has_space(lines[0]) && lines.size() > 1 &&
      share_of(lines.subspan(1), has_space) < 0.1) {
    return 1;
  }
  std::size_t titles = 0;
  while (titles + 1 < lines.size() && titles < max_heading_lines &&
         looks_like_title(lines[titles].text)) {
    if (!lines[titles++].ends_paragraph) continue;
    const auto ends_paragraph = [](const Line& line) { return line.ends_paragraph; };
    const Lines body = lines.subspan(titles, lines.size() - titles - 1);
    if (share_of(body, ends_paragraph) < 0.5) return titles;
  }
  const auto like_title = [](const Line& line) { return looks_like_title(line.text); };
  if (titles > 0 && share_of(lines.subspan(titles), like_title) < 0.1) return titles;
  const auto is_count = [](const Line& line) { return is_digits(trimmed(line.text)); };
  return lines.size() > 1 && is_count(lines[0]) && share_of(lines.subspan(1), is_count) < 0.5 ? 1
                                                                                              : 0;
}

// Lines with spaces and no other separator: frequencies, definitions, or entries that hold spaces.
Form spaced_form(Lines lines) {
  const std::vector<Row> rows = rows_of(lines, by_spaces);
  if (share_of(rows, [](const Row& row) { return row.size() > 1; }) < 0.6) return Form::lines;
  if (is_grid(rows, by_spaces)) return Form::every_field;
  const auto is_defined = [](const Row& row) {
    const std::size_t word = row.size() > 1 && is_figure(row[0]) ? 1 : 0;
    if (row.size() < word + 2 || is_figure(row[word + 1])) return false;
    const auto is_marked = [](const std::string& token) { return has(token, "()[]{}<>=.,;"); };
    const bool stands_out = !has(row[word], "abcdefghijklmnopqrstuvwxyz") && is_ascii(row[word]) &&
                            is_lowercase_word(row[word + 1]);
    return row.size() >= word + 4 || stands_out || row[word].ends_with(':') ||
           is_one_of(row[word + 1], {"-", "--", "\u2013", "\u2014", ":"}) ||
           std::any_of(row.begin() + word + 1, row.end(), is_marked);
  };
  if (share_of(rows, is_defined) >= 0.5) return Form::first_token;
  const auto has_figure = [](const Row& row) { return std::ranges::any_of(row, is_figure); };
  if (share_of(rows, has_figure) > 0.6) return Form::before_numbers;
  // A list of phrases has short entries too, and its first words come again.
  std::set<std::string> firsts;
  for (const Row& row : rows) firsts.insert(row[0]);
  const bool all_long = std::ranges::all_of(rows, [](const Row& row) { return row.size() >= 3; });
  return all_long && firsts.size() == rows.size() ? Form::first_token : Form::lines;
}

WordLayout entries_layout(Lines lines) {
  const char separator = column_separator(lines);
  const std::vector<Row> rows = rows_of(lines, separator);
  if (lines.size() == 1 && !rows.empty() && rows[0].size() > 1 && !is_figure(rows[0][1])) {
    return {Form::every_field, separator};
  }
  if (separator == by_spaces) return {spaced_form(lines)};
  if (is_grid(rows, separator)) return {Form::every_field, separator};
  const auto is_ranked = [](const Row& row) {
    return row.size() > 1 && (row[0].empty() || is_figure(row[0])) && !is_figure(row[1]);
  };
  return {Form::column, separator, share_of(rows, is_ranked) > 0.6 ? 1U : 0U};
}

}  // namespace

std::string WordLayout::description() const {
  switch (form) {
    case Form::lines:
      return "one entry to a line";
    case Form::column:
      return formatted("column {} of a table", column + 1);
    case Form::before_numbers:
      return "entries with numbers beside them";
    case Form::first_token:
      return "the first word of each line";
    case Form::every_field:
      return "several words to a line";
    case Form::hunspell:
      break;
  }
  return "a Hunspell dictionary (stems only; `unmunch` adds the inflected forms)";
}

bool is_comment(std::string_view line) {
  return line.starts_with('#') || line.starts_with("//") || line.starts_with(';') ||
         line.starts_with("% ") || line.starts_with("* ") || line.starts_with("-- ") ||
         line.starts_with("```");
}

bool is_figure(std::string_view token) {
  if (token.starts_with('-') || token.starts_with('(')) token.remove_prefix(1);
  return !token.empty() && is_digit(token.front()) &&
         token.find_first_not_of("0123456789.,eE+-%):") == std::string_view::npos;
}

WordLayout layout_of(const std::vector<std::string>& head, std::string_view extension) {
  const std::vector<Line> lines = content_of(head);
  if (lines.empty()) return {};
  std::string_view first = lines[0].text;
  const auto has_flags = [](const Line& line) { return has(line.text, "/"); };
  const bool is_dic = is_one_of(extension, {".dic"});
  if (is_digits(take_token(first)) &&
      (is_dic || (first.empty() && share_of(lines, has_flags) > 0.2))) {
    return {.form = Form::hunspell, .heading_lines = lines[0].index + 1};
  }
  if (const auto layout = under_header(lines, extension)) return *layout;
  const std::size_t titles = title_lines(lines);
  WordLayout layout = entries_layout(Lines(lines).subspan(titles));
  layout.heading_lines = titles == 0 ? 0 : lines[titles - 1].index + 1;
  return layout;
}

}  // namespace stepbase
