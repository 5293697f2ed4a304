#include "input/judge_input.hpp"

#include "base/text.hpp"
#include "input/json_words.hpp"
#include "input/numbers.hpp"
#include "input/word_file.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

// Takes the tokens of ladder cases, which may be spread over lines in any way.
class LadderCaseReader {
 public:
  explicit LadderCaseReader(const std::function<void(const LadderCase&)>& answer)
      : answer_(answer) {}

  [[nodiscard]] bool is_between_cases() const { return expected_ == Part::source; }

  void take_line(std::string_view line) {
    std::string_view rest = line;
    const std::string_view label = take_token(rest, " \t:");
    if (is_between_cases() && is_one_of(label, {"example", "output", "explanation"})) return;
    while (!(line = trimmed(line)).empty()) {
      if (line.front() == '"') {
        take_word(line);
      } else if (line.front() == ',') {
        line.remove_prefix(1);
      } else if (line.front() == '[' && expected_ == Part::list) {
        line.remove_prefix(1);
        expected_ = Part::word;
      } else if (line.front() == ']' && expected_ == Part::word) {
        line.remove_prefix(1);
        answer_(case_);
        case_ = {};
        expected_ = Part::source;
        words_ = 0;
      } else {
        take_label(line);
      }
    }
  }

 private:
  enum class Part { source, target, list, word };

  [[nodiscard]] Error unexpected(std::string_view text) const {
    const char* wanted = expected_ == Part::word ? "a quoted word or ']'" : "a quoted word";
    return bad_input(R"(expected {} at {}; a case is like "hit", "cog", ["hot","dot"])",
                     expected_ == Part::list ? "'['" : wanted, excerpt(text));
  }

  // "Input:" or "beginWord =". Values count by position, so a label in another place is refused.
  void take_label(std::string_view& line) {
    const std::size_t end = line.find_first_of(":=\"");
    const std::string_view label = trimmed(line.substr(0, end));
    const bool fits =
        (expected_ == Part::source && is_one_of(label, {"input", "beginword", "begin"})) ||
        (expected_ == Part::target && is_one_of(label, {"endword", "target", "end"})) ||
        (expected_ == Part::list && is_one_of(label, {"wordlist", "words"}));
    if (!fits || (end != std::string_view::npos && line[end] == '"')) throw unexpected(line);
    line.remove_prefix(end == std::string_view::npos ? line.size() : end + 1);
  }

  void take_word(std::string_view& line) {
    std::size_t end = 1;
    while (end < line.size() && line[end] != '"') end += line[end] == '\\' ? 2 : 1;
    const std::optional<std::string> word =
        end < line.size() ? json_string_value(line.substr(0, end + 1)) : std::nullopt;
    if (!word || expected_ == Part::list) throw unexpected(line);
    line.remove_prefix(end + 1);
    if (expected_ == Part::word) {
      if (++words_ > max_list_entries) {
        throw bad_input("the list is past the limit of {} words", with_commas(max_list_entries));
      }
      case_.words.add_text(*word);
    } else if (expected_ == Part::source) {
      case_.source = normal_word(*word);
      expected_ = Part::target;
    } else {
      case_.target = normal_word(*word);
      expected_ = Part::list;
    }
  }

  const std::function<void(const LadderCase&)>& answer_;
  Part expected_ = Part::source;
  LadderCase case_;
  std::uint64_t words_ = 0;
};

}  // namespace

void read_board_cases(LineReader& lines,
                      const std::function<void(const Board& source, const Board& target)>& answer) {
  constexpr std::size_t row_cells = 4;
  constexpr std::size_t board_cells = row_cells * row_cells;
  std::string cells;
  lines.for_each([&](std::string_view line) {
    line = trimmed(line);
    const auto digits = std::ranges::count_if(line, is_digit);
    if (line.find_first_not_of("01 \t") != std::string_view::npos || digits % row_cells != 0) {
      throw bad_input("{} is not a row of 4 binary digits", excerpt(line));
    }
    for (const char symbol : line) {
      if (is_digit(symbol)) cells += symbol;
      if (cells.size() < 2 * board_cells) continue;
      answer(Board::parse(cells.substr(0, board_cells)), Board::parse(cells.substr(board_cells)));
      cells.clear();
    }
  });
  if (cells.empty()) return;
  throw lines.error(
      formatted("the input ends after {} of a case's 8", counted(cells.size() / row_cells, "row")));
}

void read_multiple_cases(LineReader& lines,
                         const std::function<void(std::int64_t n, std::int64_t m)>& answer) {
  std::int64_t pairs_left = 0;
  std::int64_t n = 0;
  bool has_n = false;
  lines.for_each([&](std::string_view line) {
    line = trimmed(line);
    for (std::string_view token = take_token(line); !token.empty(); token = take_token(line)) {
      if (pairs_left == 0) {
        pairs_left = parse_number(token, "the number of cases", {0, INT32_MAX});
      } else if (!has_n) {
        n = parse_number(token, "n");
        has_n = true;
      } else {
        answer(n, parse_number(token, "m"));
        has_n = false;
        --pairs_left;
      }
    }
  });
  if (pairs_left == 0) return;
  throw lines.error(
      formatted("the input ends with {} still to come; a block is T, then T pairs n m",
                counted(pairs_left, "pair")));
}

void read_ladder_cases(LineReader& lines, const std::function<void(const LadderCase&)>& answer) {
  LadderCaseReader reader(answer);
  lines.for_each([&](std::string_view line) { reader.take_line(trimmed(line)); });
  if (!reader.is_between_cases()) throw lines.error("the input ends in the middle of a case");
}

}  // namespace stepbase
