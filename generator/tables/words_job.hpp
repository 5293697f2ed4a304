#pragma once

#include <deque>

#include "generator/tables/job.hpp"
#include "puzzles/ladders/word_graph.hpp"
#include "puzzles/ladders/word_list.hpp"

namespace stepbase {

// Stores a dictionary. With a histogram, a block searches from up to 512 words of one length; its
// one record holds their pairs and eccentricities. Words with no neighbour need no search.
class WordsJob final : public Job {
 public:
  // `entry` has the name and the options.
  WordsJob(DictionaryEntry entry, const WordList& words, const WordList& excluded);

  [[nodiscard]] std::string name() const override { return entry_.name; }
  [[nodiscard]] std::string key() const override;
  [[nodiscard]] Cost cost() const override;
  bool plan(const Manifest& held, bool force) override;
  std::vector<std::int64_t> blocks() override;
  [[nodiscard]] Block compute(std::int64_t block, BlockSearch& search) const override;
  std::string store(const ReadBlock& read, Edition& edition) override;

 private:
  struct Sources {
    std::size_t graph;
    std::vector<StateId> words;
  };

  void build_graphs();

  DictionaryEntry entry_;
  std::vector<std::vector<std::string>> lists_;  // as entry_.lengths, until the graphs take them
  std::deque<WordGraph> graphs_;
  std::vector<Sources> sources_;  // by block
};

}  // namespace stepbase
