#include "query/study/table_types.hpp"

namespace stepbase {
namespace {

class PatternsSummary final : public TableSummary {
 public:
  explicit PatternsSummary(const PatternsEntry& entry) : entry_(entry), goal_(entry.goal) {
    for (const Distribution& histogram : entry.histograms) entries_.add(histogram);
  }

  [[nodiscard]] TableInfo info() const override {
    return {"fast",
            formatted("patterns {} of the goal {}, {} moves; {} entries",
                      joined(entry_.partition, ", "), goal_.board.spelling(), goal_.rule.name(),
                      with_commas(entries_.total())),
            {{"goal", goal_.board.spelling()},
             {"moves", goal_.rule.name()},
             {"patterns", entry_.partition},
             {"entries", static_cast<std::uint64_t>(entries_.total())}}};
  }

  [[nodiscard]] std::string puzzle() const override {
    return "A guide for searches to one goal. Its pieces are divided into patterns, and each entry "
           "has the fewest "
           "steps of one pattern's own pieces. They add up to a lower bound. " +
           move_sentence(goal_.rule);
  }

  TableStats stats() override {
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < entry_.partition.size(); ++at) {
      const Distribution& own = entry_.histograms[at];
      lines.push_back(formatted("{} (mean {:.2f}, farthest {})", entry_.partition[at], own.mean(),
                                own.diameter()));
    }
    return {.description = formatted(
                "{} moves to the goal {}: {}, whose mean steps add up to {:.2f}", goal_.rule.name(),
                goal_.board.spelling(), counted(lines.size(), "pattern"), entry_.mean_bound()),
            .measure = Measure::entries_by_steps,
            .values = entries_,
            .all_items = entries_.total(),
            .remark = "patterns: " + joined(lines, ", ")};
  }

  std::string html_figures() override {
    TextRows rows{{"pieces", "entries", "mean steps", "farthest"}};
    for (std::size_t at = 0; at < entry_.partition.size(); ++at) {
      const Distribution& own = entry_.histograms[at];
      rows.push_back({entry_.partition[at], with_commas(own.total()),
                      formatted("{:.2f}", own.mean()), with_commas(own.diameter())});
    }
    return html_figure("The goal", html_boards({goal_.board, {}}, goal_)) +
           html_figure("Its patterns", html_table(rows));
  }

 private:
  const PatternsEntry& entry_;
  const Goal& goal_;
  Distribution entries_;  // of all its patterns
};

}  // namespace

std::unique_ptr<TableSummary> make_summary(Answers& /*answers*/, const PatternsEntry& entry) {
  return std::make_unique<PatternsSummary>(entry);
}

}  // namespace stepbase
