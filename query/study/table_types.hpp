// The types of table, as `info`, `stats` and `report` show them.
#pragma once

#include <memory>

#include "query/answers/answers.hpp"
#include "query/study/table_summary.hpp"

namespace stepbase {

// The answers and the entry must outlive the summary.
std::unique_ptr<TableSummary> make_summary(Answers& answers, const SetEntry& entry);
std::unique_ptr<TableSummary> make_summary(Answers& answers, const GoalEntry& entry);
std::unique_ptr<TableSummary> make_summary(Answers& answers, const MultiplesEntry& entry);
std::unique_ptr<TableSummary> make_summary(Answers& answers, const DigitsEntry& entry);
std::unique_ptr<TableSummary> make_summary(Answers& answers, const DictionaryEntry& entry);
std::unique_ptr<TableSummary> make_summary(Answers& answers, const PatternsEntry& entry);
std::unique_ptr<TableSummary> make_summary(Answers& answers, const LayoutEntry& entry);

inline std::unique_ptr<TableSummary> summary_of(Answers& answers, const TableEntry& table) {
  return std::visit([&](const auto& entry) { return make_summary(answers, entry); }, table);
}

}  // namespace stepbase
