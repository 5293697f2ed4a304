// Tells from a list's first lines where its words stand. docs/input.md has the rules.
#include <set>

#include "base/numbers.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/text/record.hpp"
#include "input/words/word_forms.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

using Lines = std::span<const HeadLine>;
using Rows = std::vector<std::vector<std::string>>;

constexpr std::size_t max_heading_lines = 20;
constexpr const char* figure = R"([-(]?\d[-+.,%):eE\d]*)";  // 912, 1,024, 3e-7, 12% or "1."

bool is_figure(std::string_view cell) {
  static const Regex regex(figure);
  return regex.matches(cell);
}

double share_of(const auto& range, const auto& test) {
  return std::ranges::count_if(range, test) / std::max<double>(range.size(), 1);
}

double share_like(Lines lines, std::string_view pattern) {
  const Regex regex(pattern);
  return share_of(lines, [&](auto& line) { return regex.is_in(trimmed(line.text)); });
}

Rows rows_of(Lines lines, char separator) {
  Rows rows;
  Record record;
  for (const HeadLine& line : lines) {
    record.split(std::string_view(line.text).substr(0, max_word_bytes), separator);
    if (record.size() > 0) rows.emplace_back(record.cells().begin(), record.cells().end());
  }
  return rows;
}

// Commas also stand in definitions and in figures, so only the start of a line counts.
char column_separator(Lines lines) {
  const Regex start(R"((?:.*\t|".|.*[,;|]").*| *[^ ]*(?: [^ \d]*){0,2})");
  std::vector<std::string_view> starts;
  for (const HeadLine& line : lines) {
    std::string_view rest = line.text;
    start.take_from(rest);
    starts.emplace_back(line.text.data(), line.text.size() - rest.size());
  }
  return separator_of(starts);
}

// Whether rows hold several words each, and not a word with its notes.
enum class Grid { no, unlikely, likely, sure };

Grid grid_in(const Rows& rows) {
  std::set<std::size_t> lengths;
  std::set<std::size_t> widths;
  std::set<std::string> distinct;
  std::size_t cells = 0;
  for (const auto& row : rows) {
    widths.insert(row.size());
    cells += row.size();
    for (const std::string& cell : row) {
      if (cell.find_first_of(" 0123456789()[]:") != std::string::npos) return Grid::no;
      lengths.insert(length_of(*distinct.insert(cell).first));
    }
  }
  if (cells == rows.size()) return Grid::no;
  const bool repeats = distinct.size() < cells * 9 / 10;  // as tags do
  if (lengths.size() == 1) return repeats ? Grid::likely : Grid::sure;
  if (repeats) return Grid::no;
  if (*widths.rbegin() >= 4 || widths.size() > 1) return Grid::likely;
  return distinct.size() == cells ? Grid::unlikely : Grid::no;
}

// Whether a line that has a cell such as "word" is a header, and no entry.
bool is_header(const Head& head, std::size_t at, char separator) {
  const Lines lines = Lines(head.lines).subspan(at);
  const Rows rows = rows_of(lines, separator);
  const std::size_t width = rows.empty() ? 0 : rows[0].size();
  if (width <= 1) return at == 0 && is_one_of(head.extension, {".csv", ".tsv"});
  const auto is_in_table = [&](const HeadLine& line) {  // though its last cells be empty
    if (separator != by_spaces) return line.text.find(separator) != std::string::npos;
    const Rows row = rows_of({&line, 1}, separator);
    return !line.text.starts_with('"') && !row.empty() && row[0].size() == width;
  };
  return std::ranges::none_of(rows[0], is_figure) &&
         share_of(lines.subspan(1), is_in_table) >= 0.5 &&
         (grid_in(rows) < (separator == by_spaces ? Grid::sure : Grid::likely) ||
          (width == 2 && at == 0));
}

// "Club Word List (2024)", "Five letters:" or "=====", but not "ba la".
bool may_be_title(const HeadLine& line) {
  static const Regex ruled_or_spaced(R"(^[-=_*~]+$|:$|^[^\t]* [^\t]*$)");
  const std::string_view text = trimmed(line.text);
  return ruled_or_spaced.is_in(text) &&
         (text.ends_with(':') || !is_lowercase_word(text.substr(0, text.find(' '))));
}

// Nor "COT;50;A bed".
bool is_title(const HeadLine& line) {
  return may_be_title(line) && !Regex(R"(^[^\s;,|]*[;,|]\S.*[^:]$)").is_in(line.text);
}

// "Word List" or "Spelling words", which would else pass for a header.
bool names_the_list(const HeadLine& line) {
  return is_title(line) && Regex(R"((?i)word list| words\b)").is_in(line.text);
}

// How many lines come before the entries: titles that end a paragraph of their own or that differ
// in kind from the rest, or a count of the words.
std::size_t title_lines(Lines lines) {
  if (lines.size() < 2) return 0;
  const auto stands_out = [&](std::string_view pattern, double among) {
    return share_like(lines.first(1), pattern) > 0 && share_like(lines.subspan(1), pattern) < among;
  };
  if (lines[0].ends_paragraph && stands_out(" ", 0.1)) return 1;
  std::size_t titles = 0;
  while (titles + 1 < lines.size() && titles < max_heading_lines && is_title(lines[titles])) {
    const bool is_apart = lines[titles++].ends_paragraph;
    const Lines body = lines.subspan(titles, lines.size() - titles - 1);
    if (is_apart && share_of(body, &HeadLine::ends_paragraph) < 0.5) return titles;
  }
  const auto is_alike = share_like(lines.first(1), "[;,|]") > 0 ? may_be_title : is_title;
  if (titles > 0 && share_of(lines.subspan(titles), is_alike) < 0.1) return titles;
  if (titles > 0 && stands_out(R"(:$|(?i:word list)| Words\b)", 0.1)) return 1;
  return stands_out(R"(^[1-9]\d*$)", 0.5) ? 1 : 0;
}

// Whether a line that was taken for a title could not be an entry instead.
bool is_surely_title(const HeadLine& line) {
  Record record;
  const std::string_view start =
      record.whole(std::string_view(line.text).substr(0, line.text.find_first_of(";,|")));
  return line.ends_paragraph || names_the_list(line) || start.starts_with('-') ||
         !punctuation_in(start).empty();
}

// The last of these lines passes for a header. That is in doubt if entries stand above it.
void require_only_titles_above(WordReading& file, Lines lines, char separator, const Record& header,
                               std::size_t column) {
  for (const HeadLine& line : lines.first(lines.size() - 1)) {
    const Rows row = rows_of({&line, 1}, separator);
    if (row.empty() || row[0].size() == 1 || line.ends_paragraph) continue;
    if (separator == by_spaces
            ? row[0].size() != header.size() || (is_title(line) && is_surely_title(line))
            : is_title(line)) {
      continue;
    }
    file.refuse(lines.back().number,
                formatted("{} could be a header, or an entry like {}", excerpt(lines.back().text),
                          excerpt(line.text)),
                {{"column", std::string(header[column]), "takes the words under it"},
                 {"column", std::to_string(column + 1), "takes every row"}});
  }
}

// How many different words a column has, leaving out figures and phrases.
std::size_t variety_of(const Rows& rows, std::size_t column) {
  std::set<std::string> words;
  for (const auto& row : rows) {
    if (column < row.size() && row[column].find(' ') == std::string::npos &&
        !is_figure(row[column])) {
      words.insert(row[column]);
    }
  }
  return words.size();
}

// In noun,cat the first column only sorts the words of the second.
void require_no_tags_first(WordReading& file, const Rows& rows, std::size_t column,
                           std::uint64_t line) {
  std::set<std::string> own;
  for (const auto& row : rows) own.insert(column < row.size() ? row[column] : "");
  for (std::size_t later = column + 1; later < rows[0].size(); ++later) {
    if (variety_of(rows, later) <= own.size()) continue;
    file.refuse(line, formatted("the words could be in column {} or {}", column + 1, later + 1),
                {{"column", std::to_string(column + 1), "takes " + excerpt(rows[0][column])},
                 {"column", std::to_string(later + 1), "takes " + excerpt(rows[0][later])}});
  }
}

// Ranks, counts and dice rolls may come before the words. `line` is that of the first row.
std::size_t column_of_words(WordReading& file, const Rows& rows, std::uint64_t line) {
  const auto widest = std::ranges::max_element(rows, {}, [](auto& row) { return row.size(); });
  const std::string first_row = excerpt(joined(rows[0], " "));
  for (std::size_t column = 0; column < widest->size(); ++column) {
    const auto is_word = [&](auto& row) {
      return column < row.size() && !row[column].empty() && !is_figure(row[column]);
    };
    if (share_of(rows, is_word) < 0.4) continue;
    const auto is_label = [](const std::string& cell) { return is_ascii_capital(cell[0]); };
    if (rows.size() > 1 && rows[0].size() > std::max<std::size_t>(column, 1) &&
        std::ranges::none_of(rows[0], is_figure) &&
        (std::ranges::any_of(rows[1], is_figure) ||
         (std::ranges::all_of(rows[0], is_label) && std::ranges::none_of(rows[1], is_label)))) {
      file.refuse(line, first_row + " could be a header or an entry",
                  {{"column", rows[0][column], "takes the words under it"},
                   {"column", std::to_string(column + 1), "takes every row"}});
    }
    return column;
  }
  file.refuse(
      line, formatted("rows such as {} hold only numbers", first_row),
      {{"column", "1", "takes the first of each"}, {"pattern", R"(\d+)", "takes them all"}});
}

// "1. ba la 912 0.3%" has the entry "ba la", and "COT a small bed" the entry "COT".
WordForm read_spaced(WordReading& file, std::size_t ranks, bool is_defined) {
  const Regex entry(formatted(
      R"((?:{0}\s+){{0,{1}}}{2})", figure, ranks,
      is_defined ? R"((\S+?)[:,;]*(?:\s|$))" : formatted(R"((.+?)(?:\s+{}(?:\s|$)|$))", figure)));
  file.for_each_line(ranks == 0, [&](std::string_view line) {
    std::string_view rest = trimmed(line);
    if (std::string word; entry.take_from(rest, &word)) file.add(word);
  });
  return {is_defined ? "the first word of each line" : "entries with numbers beside them",
          Remedy{"column", std::to_string(ranks + 1)}};
}

// Where a dash begins each definition, "ice cream - cold food" may define ice or ice cream.
void require_no_defined_phrase(WordReading& file, Lines lines) {
  const std::string dash = R"((?:\s+(?:--?|[–—:])|:)\s)";
  if (share_like(lines, dash) < 0.9) return;
  const std::string before_dash = "^(.+?)" + dash;
  const Regex entry(before_dash);
  const Regex phrase(R"(\pL.* )");
  for (const HeadLine& line : lines) {
    std::string_view rest = trimmed(line.text);
    if (std::string words; entry.take_from(rest, &words) && phrase.is_in(words)) {
      file.refuse(line.number,
                  formatted("{} could be one entry, or a word with its tags", excerpt(words)),
                  {{"pattern", R"(^\S+)", "takes the first word"},
                   {"pattern", before_dash, "takes it whole"}});
    }
  }
}

void skip_heading(WordReading& file, Lines heading) {
  for (std::size_t at = 0; at < heading.size(); ++at) file.skip("title or header line");
  if (!heading.empty()) file.lines.drop(heading.back().index + 1);
}

WordForm read_by_guess(WordReading& file, Lines lines, char separator) {
  const Rows rows = rows_of(lines, separator);
  const bool is_spaced = separator == by_spaces;
  if (rows.empty() || (is_spaced && share_like(lines, R"(\s)") < 0.6)) return read_plain(file);
  const Grid grid = grid_in(rows);
  // Two short cells to a row are as often a word and its tag as two words.
  const bool is_wide = std::ranges::any_of(rows, [](auto& row) { return row.size() > 2; });
  if (lines.size() == 1 ? rows[0].size() > 1 && !is_figure(rows[0][1])
                        : grid == Grid::sure && is_wide) {
    return read_grid(file, separator);
  }
  const auto refuse = [&] {
    std::vector<Remedy> remedies{{"column", "1", "takes the first of each"},
                                 {"pattern", cells_pattern(separator), "takes them all"}};
    if (is_spaced) remedies.push_back({"pattern", file.whole_lines(), "takes each line whole"});
    file.refuse(lines[0].number,
                formatted("rows such as {} could be several words, or a word with its tags",
                          excerpt(lines[0].text)),
                remedies);
  };
  if (grid != Grid::no) refuse();
  if (!is_spaced) {
    const std::size_t column = column_of_words(file, rows, lines[0].number);
    require_no_tags_first(file, rows, column, lines[0].number);
    return read_column(file, separator, column);
  }
  // After any rank, a word and then: three more, small letters after capitals, a dash, or
  // punctuation.
  const std::string defined =
      formatted(R"(^({}\s+)?([A-Z]+\s+[a-z]|[^\s\d]\S*(:\s+\D|\s+({}))))", figure,
                R"([^\s\d]\S*(\s+\S+){2}|(--?|[–—:])\s|([^\s\d].*)?[][(){}<>=.,;])");
  const bool is_defined = share_like(lines, defined) >= 0.5;
  if (is_defined) require_no_defined_phrase(file, lines);
  if (is_defined ||
      share_of(rows, [](auto& row) { return std::ranges::any_of(row, is_figure); }) > 0.6) {
    return read_spaced(file, column_of_words(file, rows, lines[0].number), is_defined);
  }
  // Phrases begin alike and end in many ways; words with tags do the opposite.
  Rows phrases = rows;
  std::erase_if(phrases, [](const auto& row) { return row.size() < 2; });
  if (variety_of(phrases, 1) <= variety_of(phrases, 0)) refuse();
  return read_plain(file);
}

}  // namespace

WordForm read_laid_out(WordReading& file, const Head& head) {
  const Lines lines = head.lines;
  const std::string& name = file.options.column;
  const bool is_named = !name.empty() && !is_digits(name);
  const std::size_t place = is_digits(name) ? parse_number(name, "a column", {1, 20'000}) : 0;
  const auto declared_or = [&](char found) {
    if (!name.empty() && is_one_of(head.extension, {".tsv"})) found = '\t';
    const bool may_be_prose = found == by_spaces || share_like(lines, R"(^[^;]*,\S[^;]*; )") > 0.5;
    if (!name.empty() && is_one_of(head.extension, {".csv"}) && may_be_prose) found = ',';
    return head.separator.value_or(found);
  };
  Record record;
  for (std::size_t at = 0; at < std::min(lines.size(), max_heading_lines); ++at) {
    const char separator = declared_or(separator_of(lines[at].text));
    record.split(lines[at].text, separator);
    const std::size_t column =
        is_named ? record.find({name}) : record.find({"word", "words", "lemma", "headword"});
    if (place > 0 && column == Record::none && record.size() >= std::max<std::size_t>(place, 2)) {
      break;
    }
    if (name.empty() && separator == by_spaces && names_the_list(lines[at])) continue;
    if (column == Record::none || !(is_named || is_header(head, at, separator))) continue;
    if (name.empty()) {
      require_only_titles_above(file, lines.first(at + 1), separator, record, column);
    }
    skip_heading(file, lines.first(at + 1));
    return read_column(file, record.size() == 1 && separator == by_spaces ? ',' : separator,
                       place > 0 ? place - 1 : column);
  }
  if (is_named && !lines.empty()) {
    throw bad_input("{} has no column {}; its first row is {}", file.lines.name(), excerpt(name),
                    excerpt(lines[0].text));
  }
  if (place > 0) return read_column(file, declared_or(column_separator(lines)), place - 1);

  const Lines titles = lines.first(title_lines(lines));
  skip_heading(file, titles);
  const Lines body = lines.subspan(titles.size());
  WordForm form = read_by_guess(file, body, head.separator.value_or(column_separator(body)));
  if (titles.empty() || titles.back().ends_paragraph) return form;
  for (const HeadLine& title : titles) {
    if (is_surely_title(title) || trimmed(title.text) == std::to_string(file.entries())) continue;
    file.refuse(title.number,
                formatted("{} could be a title or an entry; if it is a title, put # before it",
                          excerpt(title.text)),
                {{form.as_written->setting, form.as_written->value, "takes it as an entry"}});
  }
  return form;
}

}  // namespace stepbase
