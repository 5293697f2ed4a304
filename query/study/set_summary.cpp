#include "query/study/table_types.hpp"

namespace stepbase {
namespace {

class SetSummary final : public TableSummary {
 public:
  SetSummary(Answers& answers, const SetEntry& entry) : answers_(answers), entry_(entry) {}

  [[nodiscard]] TableInfo info() const override {
    const BoardSet& set = entry_.set;
    return {entry_.method,
            formatted("{} on {}, {} moves; {}{}", counted(set.pieces(), "piece"),
                      set.shape().spelling(), set.rule().name(), counted(set.boards(), "board"),
                      entry_.has_distances ? "" : "; histogram only"),
            {{"height", set.shape().height()},
             {"width", set.shape().width()},
             {"walls", set.shape().walls()},
             {"shape", set.shape().spelling()},
             {"pieces", set.pieces()},
             {"moves", set.rule().name()},
             {"boards", set.boards()},
             {"has_distances", entry_.has_distances}}};
  }

  [[nodiscard]] std::string puzzle() const override {
    return formatted("The fewest steps that take {} from one arrangement to another. {}",
                     counted(entry_.set.pieces(), "identical piece"),
                     move_sentence(entry_.set.rule()));
  }

  TableStats stats() override {
    const BoardSet& set = entry_.set;
    const Board& shape = set.shape();
    const Graph* graph = set.rule().graph();
    const std::string cells = graph == nullptr
                                  ? formatted("{}x{}", shape.height(), shape.width())
                                  : formatted("a graph ({} vertices, {})", graph->size(),
                                              counted(graph->links.size() / 2, "link"));
    return stats_of_pairs(
        formatted("{}{} with {}, {} moves: {}, {}, {}", cells,
                  shape.walls() == 0 ? "" : " less " + counted(shape.walls(), "wall"),
                  counted(set.pieces(), "piece"), set.rule().name(), counted(set.boards(), "board"),
                  counted(set.edges(), "edge"), counted(set.components(), "component")),
        entry_.pairs, set.pairs());
  }

  std::string html_figures() override {
    std::string figures;
    if (entry_.has_distances) {
      Histogram chart(eccentricities(), "steps to the farthest board", "boards");
      chart.bars.erase(chart.bars.begin(), std::ranges::find_if(chart.bars, &ChartBar::count));
      figures = html_figure("How many boards have each eccentricity",
                            html_histogram(chart, formatted("log-set-{}", entry_.id)));
    }
    const PairAnswer hardest = answers_.boards.answer(
        Board::parse(entry_.pairs.hardest_source),
        {Board::parse(entry_.pairs.hardest_target), entry_.set.rule()}, {.path = true});
    if (!hardest.board_path) return figures;
    return figures + html_figure("A hardest pair, move by move",
                                 html_boards(*hardest.board_path,
                                             {hardest.board_path->end(), entry_.set.rule()}),
                                 true);
  }

 private:
  // How many boards have each.
  [[nodiscard]] Distribution eccentricities() const {
    SetReader table(*answers_.tables.store(), entry_);
    Distribution boards;
    for (const StateId least : BoardClasses(table.index(), table.symmetries()).least) {
      boards.add(table.profile(least).diameter(),
                 table.symmetries().class_size(table.index().board_at(least)));
    }
    return boards;
  }

  Answers& answers_;
  const SetEntry& entry_;
};

}  // namespace

std::unique_ptr<TableSummary> make_summary(Answers& answers, const SetEntry& entry) {
  return std::make_unique<SetSummary>(answers, entry);
}

}  // namespace stepbase
