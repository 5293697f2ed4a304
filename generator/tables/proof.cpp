#include "generator/tables/proof.hpp"

#include <algorithm>

namespace stepbase {

void Verification::require(bool holds, std::string_view table, std::string_view otherwise) const {
  if (!holds) throw store.database.damaged(formatted("in {}, {}", table, otherwise));
}

StateId first_farthest(const std::vector<int>& steps) {
  return std::ranges::max_element(steps) - steps.begin();
}

}  // namespace stepbase
