#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "puzzles/paths/graph.hpp"

namespace stepbase {

// The words of one length, with their neighbours found by hashing.
//
// Words that differ only at one position form a family: c?t is {cat, cot, cut}. The graph has the
// words first and then each family of two or more, linked to its members, so one step is two
// links. That keeps it linear in size where a family has thousands, as in Chinese.
//
// With `any_length` it has the words of all lengths, and a step may also add or remove a letter. A
// word and each shorter neighbour are then a family of two, so two words never share more than one.
// Immutable once built; safe to share between threads.
class WordGraph {
 public:
  // After the last state's links, so that a search may read any list in whole chunks.
  static constexpr std::size_t spare_links = 8;

  // The words are in normal spelling, sorted, distinct, and `length` letters long.
  WordGraph(std::vector<std::string> words, int length);

  [[nodiscard]] StateId size() const { return words_.size(); }
  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }
  [[nodiscard]] const Graph& graph() const { return graph_; }

  [[nodiscard]] std::optional<StateId> find(std::string_view word) const;
  // Rising. The word has this length, and need not be in the list.
  [[nodiscard]] std::vector<StateId> neighbours(std::string_view word) const;
  [[nodiscard]] std::uint64_t degree(StateId word) const;
  // The steps to every word. A filter's `familiar` is by word.
  [[nodiscard]] std::vector<int> steps_from(StateId word, PathFilter filter = {}) const;

 private:
  using Letter = std::uint32_t;
  static constexpr StateId no_word = -1;

  [[nodiscard]] const Letter* letters(StateId word) const;
  [[nodiscard]] std::uint64_t hash_of(const Letter* word) const;
  // Where the first word of the word's family at `position` is, or belongs, in `firsts_`.
  [[nodiscard]] std::size_t slot_of(const Letter* word, std::uint64_t hash, int position) const;
  void link_changes();
  void link_edits();
  [[nodiscard]] std::vector<StateId> edit_neighbours(std::string_view word) const;
  void link(const std::vector<std::pair<StateId, StateId>>& memberships, StateId families);

  std::vector<std::string> words_;
  int length_;
  std::unordered_map<std::string, Letter> wide_letters_;  // numbered after the ASCII codes
  std::vector<Letter> letters_;
  int slot_bits_;
  std::vector<StateId> firsts_;        // an open-addressed table for each position
  std::vector<std::string> alphabet_;  // with `any_length`, in place of those four
  Graph graph_;
};

}  // namespace stepbase
