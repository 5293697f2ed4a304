#include "puzzles/boards/model/board_notation.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "puzzles/boards/model/target.hpp"

namespace stepbase {
namespace {

using Tokens = std::vector<std::string_view>;

constexpr int last_kind = Board::symbols.size() - 1;
constexpr std::string_view between_cells = " \t\r\n,\"'";
constexpr std::string_view opening_brackets = "[({";
constexpr std::string_view closing_brackets = "])}";

bool is_among(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string_view::npos;
}

// 0 if the count is no square.
std::size_t side_of(std::size_t cells) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cells)));
  return side * side == cells ? side : 0;
}

std::optional<int> kind_numbered(std::string_view token) {
  int number = last_kind + 1;
  if (is_digits(token)) std::from_chars(token.data(), token.data() + token.size(), number);
  return number <= last_kind ? std::optional(number) : std::nullopt;
}

// Whether they are the numbers from 0 up, each once, as a tile puzzle's are.
bool are_tiles(const Tokens& tokens) {
  std::set<int> numbers;
  for (const std::string_view token : tokens) numbers.insert(kind_numbered(token).value_or(-1));
  return tokens.size() > 3 && numbers.size() == tokens.size() && *numbers.begin() == 0 &&
         *numbers.rbegin() == std::ssize(tokens) - 1;
}

class BoardReader {
 public:
  // `also` are the other symbols that the board may have.
  explicit BoardReader(std::string_view text, std::string_view also = "")
      : text_(trimmed(text)), also_(also), is_rigid_(also.starts_with(Board::more_letters)) {}

  TypedBoard read() {
    const bool has_row_breaks = cut_rows();
    if (rows_.size() > 1 || has_row_breaks) {
      add_rows(has_row_breaks);
    } else if (rows_.empty() || rows_[0].empty()) {
      throw bad_input("a board is blank; write it like 1100/0011");
    } else {
      add_list(rows_[0]);
    }
    return {Board::parse(spelling_, text_, also_), labels_};
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    throw bad_input("board {} {}", excerpt(text_), cause);
  }

  // True if '/' or inner brackets end the rows, and not only line breaks.
  bool cut_rows() {
    if (text_.size() > 16 * max_board_cells) refuse("is past the limit of 4096 cells (64x64)");
    std::string_view rest = text_;
    if (rest.size() > 1 && is_among(rest.front(), opening_brackets) &&
        is_among(rest.back(), closing_brackets)) {
      const std::string_view inside = rest.substr(1, rest.size() - 2);
      if (inside.find_first_of(opening_brackets) <= inside.find_first_of(closing_brackets)) {
        rest = inside;
      }
    }
    if (rest.find_first_of(opening_brackets) != std::string_view::npos) {
      cut_bracketed_rows(rest);
      return true;
    }
    const bool has_slash = is_among('/', rest);
    while (!rest.empty()) {
      const std::size_t end = std::min(rest.find('/'), rest.size());
      const std::size_t before = rows_.size();
      for (std::string_view lines = rest.substr(0, end); !lines.empty();) {
        Tokens row = tokens_of(take_token(lines, "\r\n"));
        if (!row.empty()) rows_.push_back(std::move(row));
      }
      if (rows_.size() == before) rows_.emplace_back();  // for the error that names it
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return has_slash;
  }

  void cut_bracketed_rows(std::string_view rest) {
    for (std::size_t start = 0;
         (start = rest.find_first_not_of(between_cells)) != std::string_view::npos;) {
      const std::size_t end = rest.find_first_of(closing_brackets, start);
      if (!is_among(rest[start], opening_brackets) || end == std::string_view::npos) {
        refuse("has brackets that are not its rows; write it like [[1,2],[3,0]]");
      }
      rows_.push_back(tokens_of(rest.substr(start + 1, end - start - 1)));
      rest.remove_prefix(end + 1);
    }
  }

  [[nodiscard]] Tokens tokens_of(std::string_view row) const {
    Tokens tokens;
    for (bool is_last = false; !is_last;) {
      const std::size_t comma = row.find(',');
      std::string_view field = row.substr(0, comma);
      const std::size_t before = tokens.size();
      for (std::string_view token; !(token = take_token(field, between_cells)).empty();) {
        tokens.push_back(token);
      }
      is_last = comma == std::string_view::npos;
      if (!is_last && tokens.size() == before) {
        refuse("lacks a cell before a comma; write 0 for an empty one");
      }
      row.remove_prefix(is_last ? 0 : comma + 1);
    }
    return tokens;
  }

  void add_rows(bool has_row_breaks) {
    const bool has_separate_cells =
        std::ranges::any_of(rows_, [](auto& row) { return row.size() > 1; });
    if (!has_separate_cells && !has_row_breaks) {
      Tokens lines;
      for (const Tokens& row : rows_) lines.push_back(row[0]);
      if (are_tiles(lines)) {
        refuse("has a tile on each line; give each row a line, or end it with /");
      }
    }
    for (const Tokens& row : rows_) {
      for (const std::string_view token : row) {
        if (has_separate_cells) {
          add_cell(token);
        } else {
          add_symbols(token);
        }
      }
      spelling_ += '/';
    }
  }

  // With no ends of rows, the tokens are the cells of a square, or else whole rows.
  void add_list(const Tokens& tokens) {
    if (tokens.size() > 1 && are_rows(tokens)) {
      for (const std::string_view row : tokens) {
        add_symbols(row);
        spelling_ += '/';
      }
      return;
    }
    if (tokens.size() == 1) {
      add_symbols(tokens[0]);
    } else {
      for (const std::string_view token : tokens) add_cell(token);
    }
    const std::size_t side = side_of(spelling_.size());
    if (side == 0) {
      Board::parse(spelling_ + '/', text_, also_);  // a wrong symbol is the likelier cause
      refuse(formatted("has {}, which make no square{}; end each row with /",
                       counted(spelling_.size(), "cell"),
                       tokens.size() == 1 ? " (a spreadsheet may drop leading zeros)" : ""));
    }
    for (std::size_t row = side; row > 0; --row) spelling_.insert(row * side, 1, '/');
  }

  // Tokens of two digits are the hard case: 10 00 01 00 has rows, and 01 02 03 00 has tiles.
  [[nodiscard]] bool are_rows(const Tokens& tokens) const {
    const auto all = [&](auto test) { return std::ranges::all_of(tokens, test); };
    if (!all([](std::string_view token) { return token.size() == 2; })) {
      return all([](std::string_view token) { return token.size() > 1; });
    }
    if (are_tiles(tokens)) return false;
    const bool is_binary =
        all([](auto token) { return token.find_first_not_of("01") == std::string::npos; });
    const bool may_be_tiles = side_of(tokens.size()) > 0 &&
                              all([](auto token) { return kind_numbered(token).has_value(); });
    if (is_binary || !may_be_tiles) return true;
    refuse("could be rows of two cells, or the numbers of tiles; end each row with /");
  }

  // One cell that stands apart: a number, or a symbol that may be doubled to line up with numbers.
  void add_cell(std::string_view token) {
    if (const std::optional<int> kind = kind_numbered(token)) {
      if (token.size() > 1) labels_ = Labels::decimal;
      return add_symbols(Board::symbols.substr(*kind, 1));
    }
    if (token.size() == 1 || token == ".." || token == "__" || token == "##") {
      return add_symbols(token.substr(0, 1));
    }
    refuse(formatted(
        "has the cell {}; cells that stand apart are numbers from 0 (empty) to {}, or # (a wall), "
        "and / ends a row",
        excerpt(token), last_kind));
  }

  // What is no symbol is left for Board::parse, which names its place.
  void add_symbols(std::string_view symbols) {
    for (char symbol : symbols) {
      if (is_among(symbol, is_rigid_ ? "0._o" : "0._")) {
        if (empty_.value_or(symbol) != symbol) {
          refuse(
              formatted("has both {} and {}, and each is an empty cell; write pieces as 1 to 9 and "
                        "A to W, and empty cells as 0",
                        *empty_, symbol));
        }
        empty_ = std::exchange(symbol, Board::empty);
      }
      if (symbol == 'x' || (symbol == 'X' && !is_rigid_)) symbol = Board::wall;
      if (symbol >= 'a' && symbol <= 'z') symbol += 'A' - 'a';
      spelling_ += symbol;
    }
  }

  std::string_view text_;
  std::string_view also_;
  bool is_rigid_;
  std::vector<Tokens> rows_;
  std::string spelling_;
  std::optional<char> empty_;  // as it was typed
  Labels labels_ = Labels::symbols;
};

// The board with what was probably meant as its empty cell made one: a lone wall, or else the
// highest tile.
std::string with_likely_hole(const Board& board) {
  std::string spelling = board.spelling();
  const auto hole = board.walls() == 1 ? std::ranges::find(spelling, Board::wall)
                                       : std::ranges::max_element(spelling);
  *hole = Board::empty;
  return spelling;
}

}  // namespace

TypedBoard read_layout(std::string_view text) {
  // Files hold millions of boards in our own spelling, which needs no tokens.
  if (is_among('/', text) && Board::has_only_symbols(text)) return {Board::parse(text)};
  return BoardReader(text).read();
}

Board read_board(std::string_view text) {
  Board board = read_layout(text).board;
  if (board.pieces() > 0 && board.pieces() == board.free_cells()) {
    throw bad_input("board {} has no empty cell (x and # are walls); write it as 0, as in {}",
                    excerpt(text), excerpt(with_likely_hole(board)));
  }
  return board;
}

std::optional<Board> board_in(std::string_view text) try {
  return read_board(text);
} catch (const Error&) {
  return std::nullopt;
}

Board read_board(std::string_view text, const Rule& rule) {
  if (!rule.rigid()) return read_board(text);
  if (trimmed(text).size() == 4 && !is_among('/', text)) {
    throw bad_input(
        "board {} could be one row of a grid; write a board on one line, with / after each row",
        excerpt(text));
  }
  return BoardReader(text, Board::more_letters).read().board;
}

std::optional<Board> board_in(std::string_view text, const Rule& rule) try {
  return read_board(text, rule);
} catch (const Error&) {
  return std::nullopt;
}

Goal read_goal(std::optional<std::string_view> text, const Board& source, const Rule& rule) {
  if (!text) return {usual_target(source, rule), rule};
  if (rule.rigid()) return {BoardReader(*text, "XYZ?").read().board, rule};
  return {is_among(Board::any, *text) ? BoardReader(*text, "?").read().board : read_board(*text),
          rule};
}

Labels labels_in(std::string_view text, const Rule& rule) {
  return rule.rigid() ? Labels::symbols : BoardReader(text, "?").read().labels;
}

std::string label_of(char kind, Labels labels) {
  return labels == Labels::decimal ? std::to_string(Board::value_of(kind)) : std::string(1, kind);
}

}  // namespace stepbase
