// A board's steps in a solution file.

#include <algorithm>
#include <array>
#include <cctype>
#include <nlohmann/json.hpp>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/queries/solution_file.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/slides.hpp"

namespace stepbase {
namespace {

using Steps = SolutionSteps;

// Moves such as "1213" or "a1 b1" are no boards, since they have no empty cell.
bool is_like(const std::optional<Board>& board, const Board& source) {
  return board && board->height() == source.height() && board->width() == source.width();
}

// A board with a line for each row.
Steps grid_from(const std::string& line, LinesLeft& left, const Board& source, const Rule& rule) {
  const std::size_t more = source.height() - 1;
  if (left.size() < more) return {};
  for (const char* between : {"/", "\n"}) {  // the second, for rows in brackets
    std::string rows = line + between;
    for (const SolutionLine& row : left.first(more)) rows += row.text + between;
    if (const std::optional<Board> board = board_in(rows, rule); is_like(board, source)) {
      left = left.subspan(more);
      return {*board};
    }
  }
  return {};
}

// Boards side by side under their captions, as `board --path` draws them.
Steps drawn_boards(std::string_view captions, LinesLeft& left, const Board& source) {
  static const Regex caption(R"((?:start|\d+)(?: +\d+)*)");
  static const Regex trace(R"([<>^v*])");
  const std::size_t height = source.height();
  if (!caption.matches(captions) || left.size() < height) return {};
  const auto shows_a_move = [](const SolutionLine& row) { return trace.is_in(row.text); };
  if (!captions.starts_with("start") && std::ranges::none_of(left.first(height), shows_a_move)) {
    return {};
  }
  std::vector<std::string> boards;
  while (!take_token(captions).empty()) boards.emplace_back();
  for (const SolutionLine& row : left.first(height)) {
    const std::string cells = trace.replaced_in(row.text, ".");
    std::string_view rest = cells;
    for (std::string& board : boards) {
      for (int column = 0; column < source.width(); ++column) {
        const std::string_view cell = take_token(rest, " '");
        board.append(source.is_plain() && (cell == "O" || cell == "@") ? "1" : cell) += ' ';
      }
      board += '/';
    }
  }
  Steps steps;
  for (const std::string& text : boards) {
    const std::optional<Board> board = board_in(text);
    if (!is_like(board, source)) return {};
    steps.emplace_back(*board);
  }
  left = left.subspan(height);
  return steps;
}

// A JSON list of boards, each a list of cells or of rows.
Steps json_boards(const std::string& line, const Board& source) {
  if (!line.starts_with("[[")) return {};
  const auto is_shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth <= 3; };
  const nlohmann::json list = nlohmann::json::parse(line, is_shallow, /*allow_exceptions=*/false);
  Steps steps;
  for (const nlohmann::json& cells : list) {
    const std::optional<Board> board = board_in(cells.dump());
    if (!is_like(board, source)) return {};
    steps.emplace_back(*board);
  }
  return steps;
}

// Boards of any size, between arrows, in a list, or between spaces.
Steps listed_boards(const std::string& line, const Rule& rule) {
  static const std::array<Regex, 3> separators{Regex("->|→"), Regex(R"(->|→|[][,"'])"),
                                               Regex(R"(->|→|\s)")};
  for (const Regex& between : separators) {
    const std::string texts = between.replaced_in(line, "\n");
    Steps steps;
    bool are_boards = true;
    for (std::string_view rest = texts; are_boards && !rest.empty();) {
      const std::string_view text = trimmed(take_token(rest, "\n"));
      const std::optional<Board> board = board_in(text, rule);
      are_boards = board || text.empty();
      if (board) steps.emplace_back(*board);
    }
    if (are_boards) return steps;
  }
  return {};
}

// Row, column, row and column from 1, in any punctuation; or for one move, four digits run
// together.
Steps numbered_moves_in(std::string_view line) {
  static const Regex together(R"((\d)(\d)(\d)(\d))");
  static const Regex apart(
      formatted(R"({0}*{1}{0}+{1}{0}+{1}{0}+{1}(?:{0}+|$))", R"([][ \t,;()>→"-])", R"((\d{1,4}))"));
  Steps moves;
  std::array<int, 4> at{};
  std::string_view rest = line;
  while ((line.size() == 4 ? together : apart).take_from(rest, at.data(), &at[1], &at[2], &at[3])) {
    moves.emplace_back(Move{{at[0] - 1, at[1] - 1}, {at[2] - 1, at[3] - 1}});
  }
  return rest.empty() ? moves : Steps();
}

// By column and row, as on the printed worksheet: "a1-b1 b1-b2", "a1-b1-b2" or "a1 b1". A graph has
// no rows.
Steps lettered_moves_in(std::string_view line, const Board& source) {
  constexpr const char* column_part = R"((?i)[\s,;]*([-–>→]*)\s*([a-z]{1,3}))";
  static const Regex with_row(formatted("{}{}", column_part, R"((\d{1,4}))"));
  static const Regex with_any_row(formatted("{}{}", column_part, R"((\d{0,4}))"));
  const Regex& cell = source.height() == 1 ? with_any_row : with_row;
  Steps moves;
  std::optional<Place> last;
  bool is_last_left = false;  // no move has ended on it
  std::string dash;
  std::string letters;
  std::string row;
  std::string_view rest = line;
  while (cell.take_from(rest, &dash, &letters, &row)) {
    int column = 0;
    for (const char letter : letters) column = 26 * column + ascii_lower(letter) - 'a' + 1;
    const Place place{row.empty() ? 0 : std::stoi(row) - 1, column - 1};
    if (row.empty() && column > source.width()) return {};  // a word
    is_last_left = !last || (dash.empty() && !is_last_left);
    if (!is_last_left) moves.emplace_back(Move{*last, place});
    last = place;
  }
  return rest.empty() && !is_last_left ? moves : Steps();
}

constexpr std::string_view between_moves = " \t,;.[]()\"'->";

// DRD, or down, right, down.
Steps slides_in(std::string_view line, bool are_of_tiles) {
  Steps slides;
  for (std::string_view word; !(word = take_token(line, between_moves)).empty();) {
    if (is_one_of(word, {"up", "down", "left", "right"})) word = word.substr(0, 1);
    for (const char letter : word) {
      const std::size_t at = std::string_view("udlr").find(ascii_lower(letter));
      if (at == std::string_view::npos) return {};
      const char direction = "UDLR"[at];
      slides.emplace_back(Slide{are_of_tiles ? opposite_of(direction) : direction, direction});
    }
  }
  return slides;
}

// 5 8 6, or their letters. Where no tile is past 9, 586 will do.
Steps tiles_in(std::string_view line, const Board& source) {
  const bool are_digits = std::ranges::max(source.spelling()) <= '9';
  Steps tiles;
  for (std::string_view word; !(word = take_token(line, between_moves)).empty();) {
    if (word.size() == 2 && word[0] == '0') word.remove_prefix(1);
    if (are_digits && is_digits(word)) {
      for (const char kind : word) tiles.emplace_back(Tile{kind});
      continue;
    }
    const auto kind = std::ranges::find_if(Board::symbols, [&](char symbol) {
      return is_one_of(word,
                       {label_of(symbol, Labels::decimal), label_of(symbol, Labels::symbols)});
    });
    if (kind == Board::symbols.end()) return {};
    tiles.emplace_back(Tile{*kind});
  }
  return tiles;
}

// A+2 B-1. Where a step is one cell, A+2 is two of them.
Steps car_shifts_in(std::string_view line, Metric metric) {
  static const Regex shift(R"([\s,;]*([A-Za-z1-9]) ?([-+]\d{1,2})[\s,;.]*)");
  Steps shifts;
  std::string car;
  for (int cells = 0; shift.take_from(line, &car, &cells);) {
    const int count = metric == Metric::cell ? std::max(1, std::abs(cells)) : 1;
    shifts.insert(shifts.end(), count,
                  CarShift{static_cast<char>(std::toupper(car[0])), cells / count});
  }
  return line.empty() ? shifts : Steps();
}

// A (1,2) -> (1,4), or [1,2,1,4,"A"].
Steps named_moves_in(std::string_view line) {
  constexpr const char* cells =
      R"([[( ,]*(\d{1,4})[ ,]+(\d{1,4})[-)>→( ,]+(\d{1,4})[ ,]+(\d{1,4}))";
  static const Regex name_first(formatted(R"(\s*([A-Z1-9]) +\({}\)[\s,;]*)", cells));
  static const Regex name_last(formatted(R"re({}, ?"([A-Z1-9])"[], ]*)re", cells));
  Steps moves;
  std::array<int, 4> at{};
  std::string piece;
  while (name_first.take_from(line, &piece, at.data(), &at[1], &at[2], &at[3]) ||
         name_last.take_from(line, at.data(), &at[1], &at[2], &at[3], &piece)) {
    moves.emplace_back(Move{{at[0] - 1, at[1] - 1}, {at[2] - 1, at[3] - 1}, piece[0]});
  }
  return line.empty() ? moves : Steps();
}

// Gives a line's moves, or none.
using ReadMoves = std::function<Steps(std::string_view line)>;

Steps board_steps_in(const std::string& line, LinesLeft& left, const Board& source,
                     const Rule& rule, const ReadMoves& moves_in) {
  // "1111 0000 1110 0010" reads as four numbers too, so a board of the right size comes first.
  if (const std::optional<Board> board = board_in(line, rule); is_like(board, source)) {
    return {*board};
  }
  Steps steps = drawn_boards(line, left, source);
  if (steps.empty()) steps = grid_from(line, left, source, rule);
  if (steps.empty() && is_digits(line) && !left.empty() &&
      std::min(source.height(), source.width()) > 1) {  // a grid's size, or its number
    LinesLeft below = left.subspan(1);
    steps = grid_from(left.front().text, below, source, rule);
    if (!steps.empty()) left = below;
  }
  if (steps.empty()) steps = json_boards(line, source);
  if (steps.empty()) steps = moves_in(line);
  if (steps.empty()) steps = listed_boards(line, rule);
  return steps;
}

StepSyntax syntax_with(const Board& source, const Rule& rule, const ReadMoves& moves_in,
                       const std::string& examples, std::string note) {
  const auto steps = [=](const std::string& line, LinesLeft& left) {
    static const Regex number(R"(^\d+\s+)");  // of the step, or of a puzzle in an answer key
    for (const std::string& text : {line, number.replaced_in(line, "")}) {
      if (Steps found = board_steps_in(text, left, source, rule, moves_in); !found.empty()) {
        return found;
      }
    }
    if (line.find_first_not_of("[],") == std::string::npos) return Steps();
    throw bad_input("{} is not a move such as {}, nor a board such as 10/00", excerpt(line),
                    examples);
  };
  return {steps, [](const std::string& text) { return is_digits(text) && text.size() >= 4; },
          std::move(note)};
}

}  // namespace

std::vector<StepSyntax> board_syntaxes(const Board& source, const Rule& rule) {
  if (const std::optional<RigidRule> rigid = rule.rigid()) {
    const auto moves_in = [=](std::string_view line) {
      Steps moves = rigid->has_cars ? car_shifts_in(line, rigid->metric) : Steps();
      if (moves.empty()) moves = named_moves_in(line);
      if (moves.empty()) moves = numbered_moves_in(line);
      return moves.empty() ? lettered_moves_in(line, source) : moves;
    };
    return {syntax_with(source, rule, moves_in,
                        rigid->has_cars ? "A+2 or A (3,1) -> (3,3)" : "A (1,2) -> (2,2) or b1-b2",
                        "")};
  }
  const bool can_slide = has_slides(source, rule);
  const std::string examples = can_slide ? "DRD, 1 1 1 2 or a1-b1" : "1 1 1 2 or a1-b1";
  const auto usual_moves = [=](bool are_of_tiles) {
    return [=](std::string_view line) {
      Steps moves = numbered_moves_in(line);
      if (moves.empty()) moves = lettered_moves_in(line, source);
      return moves.empty() && can_slide ? slides_in(line, are_of_tiles) : moves;
    };
  };
  std::vector<StepSyntax> syntaxes{syntax_with(source, rule, usual_moves(false), examples, "")};
  if (can_slide) {
    syntaxes.push_back(
        syntax_with(source, rule, usual_moves(true), examples,
                    "the directions were read as those of the tiles, not of the empty cell"));
  }
  if (source.has_kinds()) {
    syntaxes.push_back(syntax_with(
        source, rule, [=](std::string_view line) { return tiles_in(line, source); }, examples,
        "the steps were read as the tiles that move"));
  }
  return syntaxes;
}

}  // namespace stepbase
