#include "input/solution_file.hpp"

#include <re2/re2.h>

#include <array>

#include "input/record.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

std::optional<SolutionStep> next_step(LineReader& lines, const auto& parse) {
  Record record;
  while (const std::optional<std::string_view> whole = lines.next()) {
    const std::string_view line = record.whole(*whole);
    if (!line.empty()) return lines.at_line([&] { return parse(without_formula_guard(line)); });
  }
  return std::nullopt;
}

std::optional<Move> move_in(std::string_view line) {
  static const RE2 together(R"((\d)(\d)(\d)(\d))");
  static const RE2 apart(
      formatted(R"({0}*{1}{0}+{1}{0}+{1}{0}+{1}{0}*)", R"([][ \t,;()>"-])", R"((\d{1,4}))"));
  std::array<int, 4> at{};
  if (!RE2::FullMatch(line, line.size() == 4 ? together : apart, at.data(), &at[1], &at[2],
                      &at[3])) {
    return std::nullopt;
  }
  return Move{{at[0] - 1, at[1] - 1}, {at[2] - 1, at[3] - 1}};
}

}  // namespace

std::optional<SolutionStep> next_board_step(LineReader& lines, const Board& source) {
  return next_step(lines, [&](std::string_view line) -> SolutionStep {
    const std::optional<Move> move = move_in(line);
    try {
      // "1111 0000 1110 0010" reads as four numbers too, so a board of the right size comes first.
      const Board board = Board::parse(line);
      if (!move || (board.height() == source.height() && board.width() == source.width())) {
        return board.spelling();
      }
    } catch (const Error& error) {
      if (!move) throw bad_input("this is not a move (four numbers), and {}", error.what());
    }
    return *move;
  });
}

std::optional<SolutionStep> next_ladder_step(LineReader& lines, const std::string& language) {
  return next_step(
      lines, [&](std::string_view line) -> SolutionStep { return normal_word(line, language); });
}

}  // namespace stepbase
