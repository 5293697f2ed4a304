// Checks a database from end to end. Whatever is stored is worked out again by means that share no
// code with the search that stored it, and each table is then compared, row by row, with what the
// writer makes of those values.
#pragma once

#include <functional>
#include <string>

#include "base/format.hpp"
#include "puzzles/paths/graph.hpp"
#include "schema/row_sink.hpp"
#include "schema/store.hpp"

namespace stepbase {

// Gives `report` one line for each table, on what was proved and what was sampled. Throws, naming
// every damaged table, unless the file is sound.
void verify(const std::string& path, int threads, const std::function<void(std::string)>& report);

// Above this many visits of links, a search from every state is sampled instead: about a minute.
inline constexpr double most_proof_work = 2e10;

struct Verification {
  Store& store;
  RowSink& rows;  // compares
  int threads;

  // Throws, as damage, unless `holds`.
  void require(bool holds, std::string_view table, std::string_view otherwise) const;
};

// The parts of `verify`. Each returns its line.
std::string verify_set(const Verification& verification, const SetEntry& entry);
std::string verify_multiples(const Verification& verification, const MultiplesEntry& entry);
std::string verify_dictionary(const Verification& verification, const DictionaryEntry& entry);

// The first of the states that are farthest from a source.
StateId first_farthest(const std::vector<int>& steps);

}  // namespace stepbase
