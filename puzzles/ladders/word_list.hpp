#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace stepbase {

// A set of words, kept apart by length because most ladders never leave theirs. Adding is only an
// append; the words of a length are sorted when they are asked for.
class WordList {
 public:
  WordList() = default;
  explicit WordList(std::string language) : language_(std::move(language)) {}

  // The word must be in its normal spelling, and have `length` letters. Repeats are harmless.
  void add(std::string_view word, int length);
  void add_text(std::string_view text);  // any spelling

  void add_all(const WordList& other);

  [[nodiscard]] const std::string& language() const { return language_; }  // as for `normal_word`
  [[nodiscard]] std::uint64_t size() const;        // of different words; O(size)
  [[nodiscard]] std::vector<int> lengths() const;  // rising
  // Each word once, in byte order. With `any_length`, all of them.
  [[nodiscard]] std::vector<std::string> words(int length) const;
  // No less than the memory of the list, of a copy of its words, and of sorting any one length.
  [[nodiscard]] std::uint64_t peak_bytes() const;

 private:
  std::string language_;
  std::vector<std::string> lines_;         // by length: each word followed by '\n'
  std::vector<std::uint64_t> sort_bytes_;  // by length
  std::uint64_t most_sort_bytes_ = 0;
  std::uint64_t text_bytes_ = 0;
};

// The pieces of a text in which each is followed by '\n'.
std::vector<std::string_view> lines_of(std::string_view text);
std::string text_of_lines(const std::vector<std::string>& lines);

// The words of `words` that are not in `unwanted`; both are sorted.
std::vector<std::string> without(std::vector<std::string> words,
                                 const std::vector<std::string>& unwanted);

}  // namespace stepbase
