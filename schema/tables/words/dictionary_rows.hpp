// The stored dictionaries. Lookups read one list for each length; the other rows serve the views.
#pragma once

#include <string>
#include <vector>

#include "puzzles/ladders/word_graph.hpp"
#include "schema/row_sink.hpp"
#include "schema/tables/words/dictionary_entry.hpp"

namespace stepbase {

// Each word once, sorted; empty if the dictionary has none of that length, which may be
// `any_length`. One that was stored under another version of Unicode may have them among other
// lengths, so all its lists are read.
std::vector<std::string> read_words(Database& database, const DictionaryEntry& entry, int length);

// Whether this version of Unicode gives each word the length under which it is stored.
bool is_counted_as_stored(Database& database, const DictionaryEntry& entry);
Checksum list_checksum(const std::vector<std::string>& words, int length);

// The words of one graph, and what a search from each found, if there was one.
struct SolvedLength {
  const WordGraph* words;
  PairSummary pairs{};
  std::vector<int> eccentricities{};
};

// Puts all of a dictionary's rows, and returns its entry with the lengths filled in.
DictionaryEntry put_dictionary(RowSink& sink, DictionaryEntry entry,
                               const std::vector<SolvedLength>& lengths);

// Counts those rows without comparing them.
void pass_over_dictionary(RowSink& sink, const DictionaryEntry& entry);

// They have no checksum, so only `verify` checks them. Empty without a histogram.
std::vector<int> read_eccentricities(Database& database, const DictionaryEntry& entry,
                                     const WordGraph& words);

}  // namespace stepbase
