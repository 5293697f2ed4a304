#include "puzzles/ladders/word_edits.hpp"

#include <array>
#include <functional>
#include <numeric>
#include <set>

#include "base/edit_distance.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {

std::vector<std::string> with_a_letter_removed(std::string_view word) {
  const std::vector<std::string_view> letters = letters_of(word);
  std::vector<std::string> shorter;
  shorter.reserve(letters.size());
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (at > 0 && letters[at] == letters[at - 1]) continue;
    std::string& text = shorter.emplace_back(word.data(), letters[at].data());
    text += word.substr(text.size() + letters[at].size());
    if (letters.size() < word.size() && length_of(text) + 1 != std::ssize(letters)) {
      shorter.pop_back();
    }
  }
  return shorter;
}

int least_steps(std::string_view from, std::string_view to, LadderMoves moves) {
  const std::vector<std::string_view> old = letters_of(from);
  const std::vector<std::string_view> due = letters_of(to);
  if (moves == LadderMoves::edit) return edit_distance(old, due);
  return std::inner_product(old.begin(), old.end(), due.begin(), 0, std::plus(),
                            std::not_equal_to());
}

std::vector<std::string> alphabet_of(const std::vector<std::string>& words) {
  std::array<bool, 128> has_ascii{};
  std::set<std::string, std::less<>> letters;
  for (const std::string& word : words) {
    if (is_ascii(word)) {
      for (const char letter : word) has_ascii[letter] = true;
    } else {
      for (const std::string_view letter : letters_of(word)) letters.emplace(letter);
    }
  }
  for (std::size_t letter = 0; letter < has_ascii.size(); ++letter) {
    if (has_ascii[letter]) letters.emplace(1, letter);
  }
  return {letters.begin(), letters.end()};
}

std::vector<std::string> edits_of(std::string_view word, const std::vector<std::string>& alphabet) {
  std::vector<std::string> edits = with_a_letter_removed(word);
  const std::vector<std::string_view> letters = letters_of(word);
  const auto add = [&](std::size_t offset, std::string_view old, const std::string& letter) {
    std::string text = std::string(word).replace(offset, old.size(), letter);
    if (letter != old && length_of(text) == std::ssize(letters) + (old.empty() ? 1 : 0)) {
      edits.push_back(std::move(text));
    }
  };
  for (const std::string& letter : alphabet) {
    for (const std::string_view old : letters) {
      add(old.data() - word.data(), old, letter);
      add(old.data() - word.data(), "", letter);
    }
    add(word.size(), "", letter);
  }
  return edits;
}

}  // namespace stepbase
