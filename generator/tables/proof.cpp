#include "generator/tables/proof.hpp"

namespace stepbase {

void Verification::require(bool holds, std::string_view table, std::string_view otherwise) const {
  if (!holds) throw store.database.damaged(formatted("in {}, {}", table, otherwise));
}

}  // namespace stepbase
