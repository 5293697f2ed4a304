#pragma once

#include <cstdint>
#include <string>

#include "query/answers.hpp"
#include "query/output/row_printer.hpp"

namespace stepbase {

// How answers stand in text.
enum class Listing {
  single,      // the bare answer, and then what is for people
  input_rows,  // one line each: the bare answer
  pairs,       // one line each: source, target and steps
};

// "1035=23*45" or "Impossible"
std::string text_of(const MultipleAnswer& answer);
std::string text_of(std::optional<int> steps);

// Prints one command's answers, all of one kind.
class AnswerPrinter {
 public:
  AnswerPrinter(Format format, Listing listing, PuzzleKind kind, const Request& request);
  AnswerPrinter(Format format, Listing listing);  // for multiples

  void print(const PairAnswer& answer);
  void print(const MultipleAnswer& answer);
  void print_bad_row(std::uint64_t line, const std::string& error);
  void finish() { rows_.finish(); }

 private:
  [[nodiscard]] std::vector<std::string> columns(std::vector<std::string> first) const;
  [[nodiscard]] std::string line_of(const PairAnswer& answer) const;
  [[nodiscard]] std::string page_of(const PairAnswer& answer) const;
  void print_path(const std::vector<State>& path);

  Format format_;
  Listing listing_;
  PuzzleKind kind_ = PuzzleKind::board;
  Request request_;
  std::vector<std::string> columns_;
  RowPrinter rows_;
};

}  // namespace stepbase
