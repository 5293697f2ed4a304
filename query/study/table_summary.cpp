#include "query/study/table_summary.hpp"

#include "base/format.hpp"
#include "query/answers/rigid_steps.hpp"

namespace stepbase {

std::string move_sentence(const Rule& rule) {
  if (rule.rigid()) return formatted("In a step, {}.", what_a_step_is(*rule.rigid()));
  std::string way = formatted("as a chess {} does", rule.name());
  if (rule == MoveRule::slide) way = "up, down, left or right";
  if (rule.graph() != nullptr) way = "along a link of the graph";
  return formatted("In a step, one piece moves {}, to an empty cell.", way);
}

TableStats stats_of_pairs(std::string description, const PairSummary& pairs, Count all_pairs) {
  return {.description = std::move(description),
          .values = pairs.steps,
          .all_items = all_pairs,
          .hardest = {pairs.hardest_source, pairs.hardest_target},
          .remark = formatted("hardest: {} to {}", pairs.hardest_source, pairs.hardest_target)};
}

}  // namespace stepbase
