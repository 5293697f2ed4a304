#include "query/output/verdict_printer.hpp"

#include <algorithm>

#include "cli/terminal.hpp"
#include "query/output/answer_printer.hpp"

namespace stepbase {
namespace {

// The grade, and what led to it.
std::pair<std::string_view, std::string> words_of(const Verdict& verdict) {
  if (verdict.unreadable || (verdict.fault && verdict.fault->line == 0)) {
    return {"invalid", verdict.fault->error};
  }
  if (verdict.says_impossible) return {"optimal", "there is indeed no solution"};
  if (verdict.fault) {
    return {"invalid", formatted("step {} (line {}): {}", verdict.steps + 1, verdict.fault->line,
                                 verdict.fault->error)};
  }
  const std::string steps = counted(verdict.steps, "step");
  if (!verdict.is_best_known) {
    return {"valid", steps + "; the best is not known, as the search reached its limit"};
  }
  return {verdict.is_optimal() ? "optimal" : "valid, not optimal",
          formatted("{}; the best is {}", steps, text_of(verdict.best))};
}

// valid, steps, best and optimal
void print_grades(const Verdict& verdict, RowPrinter& row) {
  row.bare(verdict.fault ? "false" : "true");
  row.number(verdict.fault || verdict.says_impossible ? std::nullopt
                                                      : std::optional(verdict.steps));
  row.number(verdict.best);
  if (verdict.fault || verdict.is_best_known) {
    row.bare(verdict.is_optimal() ? "true" : "false");
  } else {
    row.null();
  }
}

std::vector<std::string> row_columns(bool has_names) {
  std::vector<std::string> columns{"line", "source",  "target", "valid", "steps",
                                   "best", "optimal", "step",   "error", "note"};
  if (has_names) columns.insert(columns.begin() + 1, "name");
  return columns;
}

}  // namespace

void print_verdict(const Verdict& verdict, Format format) {
  if (format == Format::text) {
    const auto [grade, reason] = words_of(verdict);
    print(formatted("{}\n{}\n", grade, reason));
    if (!verdict.note.empty()) print_line(verdict.note);
    return;
  }
  std::vector<std::string> columns{"valid", "steps", "best", "optimal", "step", "line", "error"};
  if (!verdict.note.empty()) columns.emplace_back("note");
  RowPrinter row(format, columns);
  print_grades(verdict, row);
  if (verdict.fault) {
    row.number(verdict.steps + 1);
    row.number(verdict.fault->line);
    row.text(verdict.fault->error);
  }
  if (!verdict.note.empty()) {
    row.skip_to(columns.size() - 1);
    row.text(verdict.note);
  }
  row.end_row();
}

VerdictPrinter::VerdictPrinter(Format format, bool has_names)
    : format_(format), has_names_(has_names), rows_(format, row_columns(has_names)) {}

void VerdictPrinter::print(const QueryRow& row, const Verdict& verdict) {
  if (format_ == Format::text) {
    const auto [grade, reason] = words_of(verdict);
    return stepbase::print(formatted(
        "{}\t{}\t{}{}{}\n", has_names_ ? printable(row.name) : formatted("line {}", row.line),
        grade, printable(reason), verdict.note.empty() ? "" : "; ", verdict.note));
  }
  rows_.number(row.line);
  if (has_names_) rows_.text(row.name);
  rows_.text(row.first);
  rows_.text(row.second);
  print_grades(verdict, rows_);
  if (verdict.fault) {
    rows_.number(verdict.steps + 1);
    rows_.text(verdict.fault->error);
  }
  if (!verdict.note.empty()) {
    rows_.skip_to(row_columns(has_names_).size() - 1);
    rows_.text(verdict.note);
  }
  rows_.end_row();
}

void VerdictPrinter::print_bad_row(const QueryRow& row, const std::string& error) {
  if (format_ == Format::text) {
    return stepbase::print(formatted(
        "{}error: line {}: {}\n", has_names_ ? printable(row.name) + '\t' : "", row.line, error));
  }
  rows_.number(row.line);
  if (has_names_) rows_.text(row.name);
  rows_.skip_to(row_columns(has_names_).size() - 2);
  rows_.text(error);
  rows_.end_row();
}

}  // namespace stepbase
