#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "puzzles/ladders/ladder_puzzle.hpp"
#include "puzzles/ladders/word_list.hpp"
#include "schema/store.hpp"

namespace stepbase {

// The words that ladders may use. A length is read and indexed when it is first asked for.
// For one thread at a time.
class Dictionary {
 public:
  Dictionary(std::string name, WordList words);
  // The store must outlive it.
  Dictionary(Store& store, const DictionaryEntry& entry);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::vector<int>& lengths() const { return lengths_; }

  void exclude(WordList words);
  // Valid until `exclude`, or the dictionary's end.
  LadderPuzzle& puzzle(int length);

 private:
  std::string name_;
  std::vector<int> lengths_;
  std::function<std::vector<std::string>(int length)> words_;
  WordList excluded_;
  std::map<int, LadderPuzzle> puzzles_;
};

}  // namespace stepbase
