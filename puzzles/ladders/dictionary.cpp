#include "puzzles/ladders/dictionary.hpp"

#include "base/activity.hpp"
#include "base/format.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {

Dictionary::Dictionary(std::string name, WordList words)
    : name_(std::move(name)),
      language_(words.language()),
      lengths_(words.lengths()),
      words_([list = std::move(words)](int length) { return list.words(length); }) {}

Dictionary::Dictionary(std::string name, std::string language, LadderMoves moves,
                       std::vector<int> lengths, Reader read)
    : name_(std::move(name)),
      language_(std::move(language)),
      own_moves_(moves),
      lengths_(std::move(lengths)),
      words_(std::move(read)) {}

std::string Dictionary::spell(std::string_view text) const { return normal_word(text, language_); }

void Dictionary::exclude(WordList words) {
  excluded_ = std::move(words);
  puzzles_.clear();
}

LadderPuzzle& Dictionary::puzzle(int length) {
  if (moves_ == LadderMoves::edit) length = any_length;
  const auto known = puzzles_.find(length);
  if (known != puzzles_.end()) return known->second;
  const Activity linking(length == any_length ? "linking the words"
                                              : formatted("linking the {}-letter words", length));
  return puzzles_.try_emplace(length, without(words_(length), excluded_.words(length)), length)
      .first->second;
}

}  // namespace stepbase
