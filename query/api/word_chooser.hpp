#pragma once

#include <optional>

#include "query/answers/ladder_answers.hpp"

namespace stepbase {

WordList word_list_of(const std::vector<std::string>& words, const std::string& language);

// Finds the words that a call's rules ask for. The dictionaries must outlive it.
class WordChooser {
 public:
  explicit WordChooser(Dictionaries& dictionaries) : dictionaries_(dictionaries) {}

  // Valid until the next call.
  Dictionary& choose(const LadderRules& rules);

  // For the calls whose rules leave these open.
  void use_stored(const std::string& name);
  void use_words(const std::vector<std::string>& words);
  void use_moves(LadderMoves moves) { moves_ = moves; }

 private:
  // Linking words takes far longer than comparing them, so the last list of a call's own is kept.
  struct Made {
    const Dictionary* from;
    LadderRules rules;
    Dictionary dictionary;
  };

  Dictionary& made_for(const LadderRules& rules, const Dictionary* from);

  Dictionaries& dictionaries_;
  std::optional<Dictionary> own_words_;
  Dictionary* chosen_ = nullptr;
  std::optional<LadderMoves> moves_;
  std::optional<Made> made_;
};

}  // namespace stepbase
