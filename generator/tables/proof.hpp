// What the types' proofs share.
#pragma once

#include "schema/row_sink.hpp"
#include "schema/store.hpp"

namespace stepbase {

struct Verification {
  Store& store;
  RowSink& rows;  // compares
  int threads;
  double
      most_work;  // above this many visits of links, a search from every state is sampled instead

  // Throws, as damage, unless `holds`.
  void require(bool holds, std::string_view table, std::string_view otherwise) const;
};

}  // namespace stepbase
