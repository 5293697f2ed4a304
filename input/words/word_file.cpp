#include "input/words/word_file.hpp"

#include <filesystem>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/text/record.hpp"
#include "input/words/word_forms.hpp"

namespace stepbase {
namespace {

Head head_of(WordReading& file) {
  LineReader& lines = file.lines;
  Head head{std::filesystem::path(lines.name()).extension(), take_declared_separator(lines)};
  for (std::size_t at = 0, bytes = 0; at < 400 && bytes < 1 << 20 && lines.peek(at); ++at) {
    const std::string_view line = *lines.peek(at);
    bytes += line.size();
    if (trimmed(line).empty() && !head.lines.empty()) head.lines.back().ends_paragraph = true;
    const bool may_be_header = line.starts_with("#,") || line.starts_with("#;");
    if (!trimmed(line).empty() && (may_be_header || !is_comment(line))) {
      head.lines.push_back({at, lines.line() + at + 1, std::string(line)});
    } else if (is_comment(line)) {
      file.notice_comment(line);
    }
  }
  return head;
}

// Debian's Irish list has entries such as achomharcainn/E, with no count above them.
bool has_ispell_flags(const Head& head) {
  const auto has_slash = [](const HeadLine& line) {
    return line.text.find('/') != std::string::npos;
  };
  if (200 * std::ranges::count_if(head.lines, has_slash) <= std::ssize(head.lines)) return false;
  const Regex flagged(R"([^\s/]*\p{Ll}/[A-Z]+|[^\s/,;]+)");
  return std::ranges::all_of(
      head.lines, [&](const HeadLine& line) { return flagged.matches(trimmed(line.text)); });
}

// What the user says comes first, then what the file declares, and only then a guess.
WordForm read_entries(WordReading& file, const Affixes& affixes) {
  if (!file.options.pattern.empty()) return read_matches(file, file.options.pattern);
  const Head head = head_of(file);
  std::string start;
  for (const HeadLine& line : head.lines) start.append(trimmed(line.text).substr(0, 200)) += '\n';
  if (start.starts_with("%PDF-") || start.starts_with("{\\rtf")) {
    throw file.lines.error_at(1, "a PDF or rich text; save it as plain text");
  }
  const auto is_named = [&](const char* extensions) {
    return Regex(formatted(R"((?i)\.({}))", extensions)).matches(head.extension);
  };
  if (is_named("[cm]?js|[jt]sx|ts|py|c|h|cc|[ch]pp|cs|java|kt|go|rs|rb|php|swift|dart|lua") &&
      start.find_first_of("\"'`") != std::string::npos) {
    return read_source(file);
  }
  const bool is_lines = is_named("jsonl|ndjson") && !start.starts_with('[');
  const char* json = is_named("json") ? R"(^[[{])" : R"(^([[{]\s*["[\]{}]|\[\s*\d+\s*,))";
  if (is_lines || Regex(json).is_in(start)) return read_json(file, head, is_lines);
  const bool has_flags = 5 * std::ranges::count(start, '/') > std::ssize(head.lines);
  const bool is_hunspell = is_named("dic") ? Regex(R"(^\d+\s)").is_in(start)
                                           : has_flags && Regex(R"(^\d+\n)").is_in(start);
  if (!(is_hunspell || has_ispell_flags(head)) || !file.options.column.empty()) {
    return read_laid_out(file, head);
  }
  if (is_hunspell) file.lines.drop(head.lines[0].index + 1);  // its count
  return read_hunspell(file, affixes);
}

}  // namespace

WordList read_word_file(const std::string& path, WordFileOptions options) {
  const Affixes affixes = affixes_beside(path, options.text.encoding);
  options.text.encoding = affixes.encoding;
  if (options.language.empty()) options.language = affixes.language;
  WordReading file(path, std::move(options));
  return file.finish(read_entries(file, affixes));
}

std::optional<std::string> system_word_file() {
  for (const char* path : {"/usr/share/dict/american-english", "/usr/share/dict/words"}) {
    std::error_code unreadable;
    if (std::filesystem::is_regular_file(path, unreadable)) return path;
  }
  return std::nullopt;
}

}  // namespace stepbase
