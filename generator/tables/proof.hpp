// What the kinds' proofs share.
#pragma once

#include "puzzles/paths/graph.hpp"
#include "schema/row_sink.hpp"
#include "schema/store.hpp"

namespace stepbase {

// Above this many visits of links, a search from every state is sampled instead: about a minute.
inline constexpr double most_proof_work = 2e10;

struct Verification {
  Store& store;
  RowSink& rows;  // compares
  int threads;

  // Throws, as damage, unless `holds`.
  void require(bool holds, std::string_view table, std::string_view otherwise) const;
};

// The first of the states that are farthest from a source.
StateId first_farthest(const std::vector<int>& steps);

}  // namespace stepbase
