#include "puzzles/ladders/dictionary.hpp"

#include <algorithm>

#include "base/activity.hpp"
#include "base/error.hpp"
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

std::string Dictionary::spell(std::string_view text) const {
  std::string word = normal_word(text, language_);
  if (!language_.empty() || text.find('I') == std::string_view::npos) return word;
  const int length = length_of(word);
  if (!dotless_words_.contains(length)) {
    std::vector<std::string> words = words_(length);
    std::erase_if(words, [](auto& other) { return other.find("ı") == std::string::npos; });
    dotless_words_[length] = std::move(words);
  }
  const std::string turkish = normal_word(text, "tr");
  if (turkish == word || !std::ranges::binary_search(dotless_words_[length], turkish)) return word;
  throw bad_input("word {} could be {} or {}; write it in lower case", excerpt(text),
                  excerpt(turkish), excerpt(word));
}

void Dictionary::exclude(WordList words) {
  excluded_ = std::move(words);
  ladders_.clear();
}

void Dictionary::prefer(WordList familiar) {
  familiar_ = std::move(familiar);
  ladders_.clear();
}

Ladders& Dictionary::ladders(int length) {
  if (moves_ == LadderMoves::edit) length = any_length;
  const auto known = ladders_.find(length);
  if (known != ladders_.end()) return known->second;
  const Activity linking(length == any_length ? "linking the words"
                                              : formatted("linking the {}-letter words", length));
  return ladders_
      .try_emplace(length, without(words_(length), excluded_.words(length)), length,
                   familiar_.words(length))
      .first->second;
}

bool Dictionary::has(const State& word) {
  return ladders(length_of(word)).words().find(word).has_value();
}

bool Dictionary::is_excluded(const State& word) const {
  return std::ranges::binary_search(excluded_.words(length_of(word)), word);
}

std::string Dictionary::why_missing(const State& word) const {
  return formatted("{} {} the list {}", excerpt(word),
                   is_excluded(word) ? "was excluded from" : "is not in", name_);
}

CausedError Dictionary::why_no_ladder(const State& source, const State& target) {
  const int length = length_of(source);
  if (moves_ == LadderMoves::change && length != length_of(target)) {
    return {Cause::lengths_differ,
            bad_input("the words have {} and {} letters; a step keeps the length", length,
                      length_of(target))};
  }
  if (!has(target)) {
    return {Cause::other,
            bad_input("{}; a ladder must end on one of its words", why_missing(target))};
  }
  return {Cause::other, bad_input("no ladder in the list {}{} joins {} and {}", name_,
                                  excluded_.lengths().empty() ? "" : ", less the excluded words,",
                                  excerpt(source), excerpt(target))};
}

}  // namespace stepbase
