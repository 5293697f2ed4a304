#include "base/activity.hpp"
#include "query/study/table_types.hpp"
#include "schema/tables/multiples/digits_rows.hpp"

namespace stepbase {
namespace {

class DigitsSummary final : public TableSummary {
 public:
  DigitsSummary(Answers& answers, const DigitsEntry& entry) : answers_(answers), entry_(entry) {}

  [[nodiscard]] TableInfo info() const override {
    Json ranges = Json::array();
    for (const Range range : entry_.ns) ranges.push_back({{"n", {range.first, range.last}}});
    return {entry_.method,
            formatted("n {} with the {}", entry_.ns.text(), entry_.set.description()),
            {{"base", entry_.set.base()},
             {"digits", entry_.set.text()},
             {"ranges", ranges},
             {"answers", entry_.ns.count()}}};
  }

  [[nodiscard]] std::string puzzle() const override {
    return formatted("The smallest multiple of n that is written only with the {}.",
                     entry_.set.description());
  }

  TableStats stats() override {
    TableStats stats{
        .description = formatted("{} for {}", counted(entry_.ns.count(), "answer"), info().rules),
        .measure = Measure::answers_by_digits,
        .all_items = static_cast<Count>(entry_.ns.count()),
        .remark = "no n has such a multiple"};
    records_.clear();
    Activity reading("reading " + entry_.name, entry_.ns.count());
    for (const Range range : entry_.ns) {
      for (int n = range.first; n <= range.last; ++n) {
        reading.advance();
        const std::optional<Multiple> multiple =
            read_digit_multiple(answers_.tables.store()->database, entry_, n);
        if (!multiple) continue;
        if (multiple->length() > stats.values.diameter()) records_.emplace_back(n, *multiple);
        stats.values.add(multiple->length(), 1);
      }
    }
    if (records_.empty()) return stats;
    stats.hardest = {std::to_string(records_.back().first)};
    stats.remark = "hardest: n = " + stats.hardest[0];
    return stats;
  }

  std::string html_figures() override {
    constexpr std::size_t most_rows = 10;
    if (records_.empty()) stats();
    TextRows rows{{"n", "digits", "multiple"}};
    for (auto record = records_.rbegin(); record != records_.rend() && rows.size() <= most_rows;
         ++record) {
      const Multiple& multiple = record->second;
      rows.push_back(
          {with_commas(record->first), with_commas(multiple.length()),
           multiple.repeats > 20 ? "only " + multiple.digits + "s" : multiple.spelling()});
    }
    return records_.empty()
               ? ""
               : html_figure("Record lengths, the latest first", html_table(rows), true);
  }

 private:
  Answers& answers_;
  const DigitsEntry& entry_;
  std::vector<std::pair<int, Multiple>> records_;  // each longer than all before it
};

}  // namespace

std::unique_ptr<TableSummary> make_summary(Answers& answers, const DigitsEntry& entry) {
  return std::make_unique<DigitsSummary>(answers, entry);
}

}  // namespace stepbase
