#pragma once

#include <cstdint>
#include <string>

#include "puzzles/boards/model/board_notation.hpp"
#include "query/answers/answers.hpp"
#include "query/output/path_view.hpp"
#include "query/output/row_printer.hpp"

namespace stepbase {

// How answers stand in text.
enum class Listing {
  single,      // the bare answer, and then what is for people
  input_rows,  // one line each: the bare answer
  pairs,       // one line each: source, target and steps, or n, m and the multiple
};

// "1035=23*45" or "Impossible"; in another base than 10, the bare multiple
std::string text_of(const MultipleAnswer& answer);
std::string text_of(std::optional<int> steps);

// Prints one command's answers, all of one type.
class AnswerPrinter {
 public:
  AnswerPrinter(Format format, Listing listing, PuzzleType type, const Request& request);
  AnswerPrinter(Format format, Listing listing);  // for multiples

  // For the drawings of boards.
  void use_labels(Labels labels) { labels_ = labels; }
  void use_rule(Rule rule) { rule_ = std::move(rule); }

  void print(const PairAnswer& answer);
  void print(const MultipleAnswer& answer);
  void print_bad_row(std::uint64_t line, const std::string& error);
  void finish() { rows_.finish(); }

 private:
  [[nodiscard]] std::vector<std::string> columns(std::vector<std::string> first) const;
  void print_as_line(const PairAnswer& answer) const;
  void print_as_page(const PairAnswer& answer) const;
  // None unless they were asked for, and the board has one empty cell.
  [[nodiscard]] std::optional<std::string> slides_in(const PairAnswer& answer) const;
  [[nodiscard]] Move move_to(const Hint& hint, const PairAnswer& answer) const;
  [[nodiscard]] std::string hints_json(const PairAnswer& answer) const;
  void draw(const PairAnswer& answer) const;
  void print_path(const PairAnswer& answer);
  void print_paths(const std::vector<std::vector<State>>& paths);

  Format format_;
  Listing listing_;
  PuzzleType type_ = PuzzleType::board;
  Request request_;
  Labels labels_ = Labels::symbols;
  Rule rule_ = MoveRule::slide;
  std::vector<std::string> columns_;
  RowPrinter rows_;
};

}  // namespace stepbase
