#include "input/queries/judge_input.hpp"

#include <array>
#include <utility>

#include "base/numbers.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/words/word_forms.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {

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
      answer(read_layout(cells.substr(0, board_cells)).board,
             read_layout(cells.substr(board_cells)).board);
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
  std::optional<std::int64_t> n;
  lines.for_each([&](std::string_view line) {
    line = trimmed(line);
    for (std::string_view token = take_token(line); !token.empty(); token = take_token(line)) {
      if (pairs_left == 0) {
        pairs_left = parse_number(token, "the number of cases", {0, INT32_MAX});
      } else if (!n) {
        n = parse_number(token, "n");
      } else {
        answer(*std::exchange(n, std::nullopt), parse_number(token, "m"));
        --pairs_left;
      }
    }
  });
  if (pairs_left == 0) return;
  throw lines.error(
      formatted("the input ends with {} still to come; a block is T, then T pairs n m",
                counted(pairs_left, "pair")));
}

// A case may be spread over lines in any way. Values count by place, so each label has its own.
void read_ladder_cases(LineReader& lines, const std::function<void(const LadderCase&)>& answer) {
  enum Part { source, target, list, word };
  const std::array<Regex, 4> skipped{Regex(R"((?i)[\s,]+|(input|begin|beginword)\s*([:=]|$))"),
                                     Regex(R"((?i)[\s,]+|(target|end|endword)\s*([:=]|$))"),
                                     Regex(R"((?i)[\s,]+|(words|wordlist)\s*([:=]|$))"),
                                     Regex(R"([\s,]+)")};
  const Regex remark(R"((?i)^(example|output|explanation)\b)");
  const Regex token(R"(("(?:[^"\\]|\\.)*"|[][]))");
  Part part = source;
  LadderCase ladder;
  std::uint64_t words = 0;
  lines.for_each([&](std::string_view line) {
    if (part == source && remark.is_in(trimmed(line))) return;
    for (std::string_view rest = line; !(rest = line = trimmed(rest)).empty();) {
      if (skipped[part].take_from(rest)) continue;
      std::string text;
      token.take_from(rest, &text);
      const auto value = text.size() > 1 ? json_string_value(text) : std::nullopt;
      if (part == list && text == "[") {
        part = word;
      } else if (part == word && text == "]") {
        answer(std::exchange(ladder, {}));
        part = source;
        words = 0;
      } else if (part == list || !value) {
        throw bad_input(R"(expected {} at {}; a case is like "hit", "cog", ["hot","dot"])",
                        part == list ? "'['" : "a quoted word", excerpt(line));
      } else if (part == word) {
        require_list_entries(++words);
        ladder.words.add_text(*value);
      } else {
        (part == source ? ladder.source : ladder.target) = normal_word(*value);
        part = part == source ? target : list;
      }
    }
  });
  if (part != source) throw lines.error("the input ends in the middle of a case");
}

}  // namespace stepbase
