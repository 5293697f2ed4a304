#pragma once

#include "input/queries/query_rows.hpp"
#include "query/answers/check.hpp"
#include "query/output/row_printer.hpp"

namespace stepbase {

void print_verdict(const Verdict& verdict, Format format);

// Prints a line for each row of a file: the verdict, or the error of a bad row.
class VerdictPrinter {
 public:
  VerdictPrinter(Format format, bool has_names);

  void print(const QueryRow& row, const Verdict& verdict);
  void print_bad_row(const QueryRow& row, const std::string& error);
  void finish() { rows_.finish(); }

 private:
  Format format_;
  bool has_names_;
  RowPrinter rows_;
};

}  // namespace stepbase
