#pragma once

#include "generator/tables/job.hpp"
#include "puzzles/ladders/word_list.hpp"

namespace stepbase {

// Stores a dictionary. With a histogram, a block searches from up to 512 words of one graph; its
// one record holds their pairs and eccentricities. Words with no neighbour need no search.
class WordsJob final : public Job {
 public:
  // `entry` has the name and the options. With no histogram nothing is searched, by either method.
  WordsJob(DictionaryEntry entry, const WordList& words, const WordList& excluded,
           Method method = Method::fast);

  // For a list that the user did not name. It is then skipped, even under `force`, if another table
  // has its name.
  void make_optional() { is_optional_ = true; }

  [[nodiscard]] std::string name() const override { return entry_.name; }
  [[nodiscard]] std::string key() const override;
  [[nodiscard]] Cost cost() const override;
  [[nodiscard]] Cost examined_cost() const override;

  [[nodiscard]] Remainder remaining_work(const Manifest& held, bool force) const override;
  [[nodiscard]] std::unique_ptr<Work> cut() const override;

 private:
  void add_histogram();

  DictionaryEntry entry_;
  Method method_;
  bool is_optional_ = false;
  std::shared_ptr<const std::vector<std::string>> lists_;  // as its graphs: a word to a line
};

}  // namespace stepbase
