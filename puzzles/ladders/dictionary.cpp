#include "puzzles/ladders/dictionary.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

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
  std::string word = with_listed_apostrophe(normal_word(text, language_));
  if (!language_.empty() || text.find('I') == std::string_view::npos) return word;
  const std::string turkish = normal_word(text, "tr");
  if (turkish == word || !std::ranges::binary_search(words_with("ı", length_of(word)), turkish)) {
    return word;
  }
  throw bad_input("word {} could be {} or {}; write it in lower case", excerpt(text),
                  excerpt(turkish), excerpt(word));
}

// A phone types the curly one, and lists have either.
std::string Dictionary::with_listed_apostrophe(std::string word) const {
  const bool is_curly = word.find("’") != std::string::npos;
  if (!is_curly && word.find('\'') == std::string::npos) return word;
  const char* const own = is_curly ? "’" : "'";
  const char* const other = is_curly ? "'" : "’";
  const int length = moves_ == LadderMoves::edit ? any_length : length_of(word);
  const std::vector<std::string>& alike = words_with(own, length);
  if (std::ranges::binary_search(alike, word)) return word;
  const std::vector<std::string>& unlike = words_with(other, length);
  std::string changed = boost::replace_all_copy(word, own, other);
  return (alike.empty() && !unlike.empty()) || std::ranges::binary_search(unlike, changed) ? changed
                                                                                           : word;
}

const std::vector<std::string>& Dictionary::words_with(const std::string& sign, int length) const {
  const std::pair key(sign, length);
  if (const auto known = words_with_.find(key); known != words_with_.end()) return known->second;
  std::vector<std::string> words = words_(length);
  std::erase_if(words,
                [&](const std::string& word) { return word.find(sign) == std::string::npos; });
  return words_with_[key] = std::move(words);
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
