#include "input/solution_file.hpp"

#include <array>
#include <iterator>
#include <utility>
#include <vector>

#include <re2/re2.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "input/record.hpp"

namespace stepbase {
namespace {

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

// As the printed worksheet has them: "a1-b1 b1-b2", by column and row, or on a graph "a-b".
std::vector<Move> lettered_moves_in(std::string_view line) {
  static const RE2 move(R"((?i)([a-z]{1,3})(\d{0,4}) ?[-–] ?([a-z]{1,3})(\d{0,4})(?:[\s,;]+|$))");
  const auto place = [](const std::string& letters, const std::string& row) {
    int column = 0;
    for (const char letter : letters) column = 26 * column + ascii_lower(letter) - 'a' + 1;
    return Place{row.empty() ? 0 : std::stoi(row) - 1, column - 1};
  };
  std::vector<Move> moves;
  std::array<std::string, 4> parts;
  re2::StringPiece rest = line;
  while (RE2::Consume(&rest, move, parts.data(), &parts[1], &parts[2], &parts[3])) {
    moves.push_back({place(parts[0], parts[1]), place(parts[2], parts[3])});
  }
  return rest.empty() ? moves : std::vector<Move>();
}

}  // namespace

SolutionStep board_step(std::string_view text, const Board& source) {
  const std::optional<Move> move = move_in(text);
  try {
    // "1111 0000 1110 0010" reads as four numbers too, so a board of the right size comes first.
    const Board board = Board::parse(text);
    if (!move || (board.height() == source.height() && board.width() == source.width())) {
      return board.spelling();
    }
  } catch (const Error& error) {
    if (!move) throw bad_input("this is not a move (four numbers), and {}", error.what());
  }
  return *move;
}

void SolutionFile::take(std::string_view line) {
  Record record;
  const std::string text(without_formula_guard(record.whole(line)));
  if (text.empty()) return;
  if (std::exchange(is_at_top_, false) && is_digits(text) && !syntax_.is_step(text)) {
    count_ = parse_number(text, "the count of steps");
    return;
  }
  if (syntax_.has_moves && move_in(text)) return waiting_.push_back(syntax_.step(text));
  if (syntax_.has_moves) std::ranges::copy(lettered_moves_in(text), std::back_inserter(waiting_));
  if (!waiting_.empty()) return;
  static const RE2 before_arrow("(.*?)(?:->|→|$)");
  re2::StringPiece part;
  for (re2::StringPiece rest = text; !rest.empty() && RE2::Consume(&rest, before_arrow, &part);) {
    if (!record.whole(part).empty()) waiting_.push_back(syntax_.step(record[0]));
  }
}

std::optional<SolutionStep> SolutionFile::next() {
  while (waiting_.empty()) {
    const std::optional<std::string_view> line = lines_.next();
    if (!line) return std::nullopt;
    lines_.at_line([&] { take(*line); });
  }
  SolutionStep step = std::move(waiting_.front());
  waiting_.pop_front();
  return step;
}

}  // namespace stepbase
