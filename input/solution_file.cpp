#include "input/solution_file.hpp"

#include <vector>

#include "base/text.hpp"
#include "input/numbers.hpp"
#include "input/record.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

template <typename Parse>
std::optional<SolutionStep> next_step(LineReader& lines, Parse parse) {
  Record record;
  while (const std::optional<std::string_view> whole = lines.next()) {
    const std::string_view line = record.whole(*whole);
    try {
      if (!line.empty()) return parse(without_formula_guard(line));
    } catch (const Error& error) {
      throw lines.error(error.what());
    }
  }
  return std::nullopt;
}

std::optional<Move> move_in(std::string_view line) {
  constexpr std::size_t numbers_in_move = 4;
  const bool is_run_together = line.size() == numbers_in_move && is_digits(line);
  std::vector<int> numbers;
  while (numbers.size() <= numbers_in_move) {
    const std::string_view token =
        is_run_together ? line.substr(numbers.size(), 1) : take_token(line, " \t,;()[]->\"");
    if (token.empty()) break;
    if (!is_digits(token) || token.size() > 4) return std::nullopt;
    numbers.push_back(static_cast<int>(parse_number(token, "a row or column")) - 1);
  }
  if (numbers.size() != numbers_in_move) return std::nullopt;
  return Move{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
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

std::optional<SolutionStep> next_ladder_step(LineReader& lines) {
  return next_step(lines, [](std::string_view line) -> SolutionStep { return normal_word(line); });
}

}  // namespace stepbase
