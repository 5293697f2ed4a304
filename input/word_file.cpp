#include "input/word_file.hpp"

#include <array>
#include <filesystem>
#include <fstream>

#include "base/text.hpp"
#include "input/json_words.hpp"
#include "input/record.hpp"
#include "input/word_layout.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

using Form = WordLayout::Form;

constexpr std::size_t head_lines = 400;
constexpr std::size_t head_bytes = 1 << 20;

// The encoding that the .aff file beside a Hunspell dictionary names, or "".
std::string hunspell_encoding(const std::filesystem::path& dictionary) {
  if (!is_one_of(dictionary.extension().string(), {".dic"})) return "";
  std::ifstream affixes(std::filesystem::path(dictionary).replace_extension(".aff"));
  std::string start(head_bytes, '\0');
  start.resize(affixes.read(start.data(), head_bytes).gcount());
  for (std::string_view rest = start; !rest.empty();) {
    std::string_view line = trimmed(take_token(rest, "\r\n"));
    if (take_token(line) != "SET") continue;
    const std::string_view name = take_token(line);
    if (is_one_of(name, {"microsoft-cp1251"})) return "CP1251";
    return is_one_of(name, {"tis620-2533"}) ? "TIS-620" : std::string(name);
  }
  return "";
}

// The stem of "km\/h/SM po:noun" is "km/h".
std::string hunspell_stem(std::string_view line) {
  std::string stem;
  for (std::size_t at = 0; at < line.size() && line[at] != '/' && line[at] != '\t'; ++at) {
    if (line[at] == ' ' && at + 3 < line.size() && line[at + 3] == ':') break;
    if (line.substr(at).starts_with("\\/")) ++at;
    stem += line[at];
  }
  return stem;
}

// The entry of "1. ba la 912 0.3%" is "ba la".
std::string_view between_figures(std::string_view line) {
  std::string_view token = take_token(line);
  if (is_figure(token) && !trimmed(line).empty()) {
    std::string_view rest = line;
    if (const std::string_view next = take_token(rest); !is_figure(next)) token = take_token(line);
  }
  const char* const start = token.data();
  const char* end = start + token.size();
  while (!(token = take_token(line)).empty() && !is_figure(token)) {
    end = token.data() + token.size();
  }
  return {start, end};
}

bool looks_like_json(const std::vector<std::string>& head) {
  std::string start;
  for (const std::string& line : head) {
    if (is_comment(trimmed(line))) continue;
    for (const char symbol : trimmed(line).substr(0, 100)) {
      if (!is_blank(symbol)) start += symbol;
    }
    if (start.size() < 2) continue;
    return (start[0] == '[' || start[0] == '{') &&
           std::string_view("\"[]{}").find(start[1]) != std::string_view::npos;
  }
  return false;
}

class WordFileReader {
 public:
  WordFileReader(const std::string& path, const WordFileOptions& options)
      : options_(options), lines_(path, options.text) {}

  WordList read(const std::string& extension) {
    std::vector<std::string> head;
    for (std::size_t bytes = 0; head.size() < head_lines && bytes < head_bytes;) {
      const std::optional<std::string_view> line = lines_.peek(head.size());
      if (!line) break;
      bytes += head.emplace_back(*line).size();
    }
    const bool is_json =
        looks_like_json(head) || (is_one_of(extension, {".json"}) && !head.empty() &&
                                  trimmed(head[0]).find_first_of("[{") == 0);
    report(is_json ? read_json() : read_lines(head, extension));
    return std::move(list_);
  }

 private:
  std::string read_json() {
    std::string text;
    const auto append = [&](std::string_view line) {  // a comment keeps its place, as a blank line
      return text.append(is_comment(trimmed(line)) ? "" : line).append("\n").size();
    };

    while (const std::optional<std::string_view> line = lines_.next()) {
      held_bytes_ = 2 * (text.size() + line->size());  // a string grows by doubling
      require_memory();
      if (append(*line) <= max_json_bytes) continue;
      throw lines_.error(formatted("the JSON is past the limit of {} MB; write one word to a line",
                                   max_json_bytes >> 20));
    }
    try {
      return read_json_words(text, [&](std::string_view word) { add(trimmed(word)); });
    } catch (const Error& error) {
      if (cause_of(error) == Cause::past_memory) throw;
      throw bad_input("{} {}", lines_.name(), error.what());
    }
  }

  std::string read_lines(const std::vector<std::string>& head, const std::string& extension) {
    layout_ = layout_of(head, extension);
    for (std::size_t at = 0; at < layout_.heading_lines; ++at) {
      remarks_ += trimmed(*lines_.next()).empty() ? 0 : 1;
    }
    lines_.for_each([&](std::string_view line) {
      take_line(line);
      if (layout_.form != Form::lines || options_.only_length == 0) return;
      entries_ += lines_.drop_while([&](std::string_view next) { return has_other_length(next); });
    });
    return layout_.description();
  }

  // Told from two bytes of an ASCII line: whatever is cut from its end, it is a word of another
  // length.
  [[nodiscard]] bool has_other_length(std::string_view line) const {
    const std::size_t length = options_.only_length;
    if (line.empty() || line.size() == length || line.size() > max_word_letters) return false;
    return is_ascii(line) && is_ascii_letter(line[0]) &&
           is_ascii_letter(line[std::min(length, line.size() - 1)]);
  }

  void take_line(std::string_view whole) {
    if (layout_.form == Form::lines && add_if_simple(whole)) return;
    std::string_view line = trimmed(whole);
    if (line.empty()) return;
    if (is_comment(line) || (layout_.form == Form::hunspell && is_blank(whole.front()))) {
      ++remarks_;
      return;
    }
    switch (layout_.form) {
      case Form::lines:
        return add(entry_of_line(line));
      case Form::column:
        return add(column_of(whole));
      case Form::before_numbers:
        return add(between_figures(line));
      case Form::first_token:
        line = between_figures(line);
        line = take_token(line);
        return add(line.substr(0, line.find_last_not_of(":,;") + 1));
      case Form::hunspell:
        return add(trimmed(hunspell_stem(line)));
      case Form::every_field:
        while (!line.empty()) add(unquoted(trimmed(take_token(line, {&layout_.separator, 1}))));
    }
  }

  static std::string_view unquoted(std::string_view text) {
    const bool is_quoted = text.size() > 2 && text.front() == '"' && text.back() == '"';
    return is_quoted ? text.substr(1, text.size() - 2) : text;
  }

  // Even in a plain list, some lines have a note after a tab or a '#', or end in a comma.
  static std::string_view entry_of_line(std::string_view line) {
    line = trimmed(line.substr(0, std::min(line.find('\t'), line.find(" #"))));
    return unquoted(line.substr(0, line.find_last_not_of(",;") + 1));
  }

  std::string_view column_of(std::string_view line) {
    fields_.read(line, layout_.separator, lines_);
    if (fields_.misquoted() <= layout_.column && layout_.separator != '\t') {
      throw bad_input("a quote is not closed at the end of its cell");
    }
    return without_formula_guard(fields_[layout_.column]);
  }

  // Most entries of most lists are ASCII letters, which need none of the work of `add`.
  bool add_if_simple(std::string_view entry) {
    enum Kind : std::uint8_t { lower = 0, not_lower = 1, other = 2 };
    static constexpr auto kinds = [] {
      std::array<std::uint8_t, 256> table{};
      table.fill(other);
      for (int letter = 0; letter < 26; ++letter) {
        table['a' + letter] = lower;
        table['A' + letter] = not_lower;
      }
      table['\''] = not_lower;
      return table;
    }();
    unsigned kind = lower;
    for (const unsigned char byte : entry) kind |= kinds[byte];
    if (kind >= other || entry.empty() || entry.size() > max_word_letters) return false;
    if (kind == not_lower && options_.lowercase_only) {
      ++not_lowercase_;
    } else if (count(entry); wants(entry.size())) {
      lowered_ = entry;
      for (char& letter : lowered_) letter = ascii_lower(letter);
      list_.add(lowered_, static_cast<int>(entry.size()));
    }
    return true;
  }

  void add(std::string_view entry) {
    if (entry.empty() || add_if_simple(entry)) return;
    if (options_.lowercase_only && !is_lowercase_word(entry)) {
      ++not_lowercase_;
      return;
    }
    const std::string word = normal_word(entry);
    count(word);
    with_spaces_ += word.find(' ') == std::string::npos ? 0 : 1;
    if (const int length = length_of(word); wants(length)) list_.add(word, length);
  }

  [[nodiscard]] bool wants(std::int64_t length) const {
    return options_.only_length == 0 || length == options_.only_length;
  }

  void require_memory() const {
    if (held_bytes_ + list_.peak_bytes() <= options_.most_bytes) return;
    throw CausedError(Cause::past_memory,
                      bad_input("{} needs more memory than is available", lines_.name()));
  }

  void count(std::string_view word) {
    require_memory();
    bytes_ += word.size();
    if (++entries_ <= max_list_entries && bytes_ <= max_list_bytes) return;
    throw bad_input("the list is past the limit of {} entries or {} MB",
                    with_commas(max_list_entries), max_list_bytes >> 20);
  }

  void report(const std::string& form) const {
    std::string note =
        formatted("{}: {}, read as {}", lines_.name(), counted(entries_, "word"), form);
    if (with_spaces_ > 0) {
      note += formatted("; {} with spaces kept whole", with_commas(with_spaces_));
    }
    if (remarks_ > 0) {
      note += formatted("; skipped {}", counted(remarks_, "title, header or comment line"));
    }
    if (not_lowercase_ > 0) {
      note += formatted("; skipped {} with capitals or non-letters", with_commas(not_lowercase_));
    }
    if (entries_ == 0 && !options_.may_be_empty) throw bad_input("{}", note);
    options_.text.note(note);
  }

  const WordFileOptions& options_;
  LineReader lines_;
  WordLayout layout_;
  Record fields_;
  WordList list_;
  std::string lowered_;

  std::uint64_t entries_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint64_t held_bytes_ = 0;  // beside the list
  std::uint64_t remarks_ = 0;
  std::uint64_t not_lowercase_ = 0;
  std::uint64_t with_spaces_ = 0;
};

}  // namespace

WordList read_word_file(const std::string& path, const WordFileOptions& options) {
  WordFileOptions chosen = options;
  if (chosen.text.encoding.empty()) chosen.text.encoding = hunspell_encoding(path);
  return WordFileReader(path, chosen).read(std::filesystem::path(path).extension());
}

WordList read_side_list(const std::string& path, const TextOptions& options,
                        std::uint64_t most_bytes) {
  const TextOptions text{.note = options.note, .fallback_encoding = options.encoding};
  return read_word_file(path, {.text = text, .may_be_empty = true, .most_bytes = most_bytes});
}

std::optional<std::string> system_word_file() {
  for (const char* path : {"/usr/share/dict/american-english", "/usr/share/dict/words"}) {
    std::error_code unreadable;
    if (std::filesystem::is_regular_file(path, unreadable)) return path;
  }
  return std::nullopt;
}

}  // namespace stepbase
