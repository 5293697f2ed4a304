#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "puzzles/ladders/ladder_moves.hpp"
#include "puzzles/ladders/ladder_puzzle.hpp"
#include "puzzles/ladders/word_list.hpp"

namespace stepbase {

// The words that ladders may use. A length is read and indexed when it is first asked for.
// For one thread at a time.
class Dictionary {
 public:
  // Gives the words of one length, or of `any_length`, sorted.
  using Reader = std::function<std::vector<std::string>(int length)>;

  Dictionary(std::string name, WordList words);
  Dictionary(std::string name, std::string language, LadderMoves moves, std::vector<int> lengths,
             Reader read);

  // With none excluded or familiar.
  [[nodiscard]] Dictionary with_same_words() const {
    return {name_, language_, own_moves_, lengths_, words_};
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& language() const { return language_; }
  [[nodiscard]] const std::vector<int>& lengths() const { return lengths_; }
  // A user's word in this dictionary's normal spelling, with its apostrophe. Throws if its I could
  // be a Turkish ı.
  [[nodiscard]] std::string spell(std::string_view text) const;

  [[nodiscard]] LadderMoves own_moves() const { return own_moves_; }  // as it was stored
  [[nodiscard]] LadderMoves moves() const { return moves_; }
  void use(LadderMoves moves) { moves_ = moves; }

  void exclude(WordList words);
  // Paths and hints then keep to these words where they can.
  void prefer(WordList familiar);
  [[nodiscard]] const WordList& familiar() const { return familiar_; }

  // Those among the words of that length, or under `edit` of all. Valid until `exclude` or `prefer`
  // is called.
  Ladders& ladders(int length);
  [[nodiscard]] bool has(const State& word);

  [[nodiscard]] bool is_excluded(const State& word) const;  // sorts the excluded words
  // For messages: that a word is not in the list, or that it was excluded from it.
  [[nodiscard]] std::string why_missing(const State& word) const;
  // For two words that have none.
  CausedError why_no_ladder(const State& source, const State& target);

 private:
  [[nodiscard]] std::string with_listed_apostrophe(std::string word) const;
  [[nodiscard]] const std::vector<std::string>& words_with(const std::string& sign,
                                                           int length) const;  // sorted

  std::string name_;
  std::string language_;
  LadderMoves own_moves_ = LadderMoves::change;
  LadderMoves moves_ = own_moves_;
  std::vector<int> lengths_;
  Reader words_;
  WordList excluded_;
  WordList familiar_;
  std::map<int, Ladders> ladders_;
  mutable std::map<std::pair<std::string, int>, std::vector<std::string>> words_with_;
};

}  // namespace stepbase
