#include "puzzles/ladders/word_list.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "base/format.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

// The first eight bytes as a number that sorts as they do.
std::uint64_t prefix_of(std::string_view word) {
  std::uint64_t prefix = 0;
  for (std::size_t at = 0; at < sizeof prefix; ++at) {
    prefix = prefix << 8 | (at < word.size() ? static_cast<unsigned char>(word[at]) : 0);
  }
  return prefix;
}

}  // namespace

void WordList::add(std::string_view word, int length) {
  // A view, a place in the order and in the sort's buffer, and a string with its allocation.
  constexpr std::size_t sorted_word_bytes = 16 + 16 + 8 + 32 + 16;
  if (length >= std::ssize(lines_)) {
    lines_.resize(length + 1);
    sort_bytes_.resize(length + 1);
  }
  lines_[length].append(word).push_back('\n');
  text_bytes_ += word.size() + 1;
  sort_bytes_[length] += sorted_word_bytes + word.size();
  most_sort_bytes_ = std::max(most_sort_bytes_, sort_bytes_[length]);
}

std::uint64_t WordList::peak_bytes() const {
  constexpr int text_copies = 4;  // the list and the copy, each in a string that grows by doubling
  return text_copies * text_bytes_ + most_sort_bytes_;
}

void WordList::add_text(std::string_view text) {
  const std::string word = normal_word(text, language_);
  add(word, length_of(word));
}

void WordList::add_all(const WordList& other) {
  for (const int length : other.lengths()) {
    for (const std::string_view word : lines_of(other.lines_[length])) add(word, length);
  }
}

std::uint64_t WordList::size() const {
  std::uint64_t count = 0;
  for (const std::string& text : lines_) {
    const std::vector<std::string_view> words = lines_of(text);
    std::vector<const std::string_view*> seen(std::bit_ceil(2 * words.size()));  // a hash table
    for (const std::string_view& word : words) {
      std::size_t slot = std::hash<std::string_view>()(word);
      while (seen[slot &= seen.size() - 1] != nullptr && *seen[slot] != word) ++slot;
      count += std::exchange(seen[slot], &word) == nullptr ? 1 : 0;
    }
  }
  return count;
}

std::vector<int> WordList::lengths() const {
  std::vector<int> present;
  for (int length = 0; length < std::ssize(lines_); ++length) {
    if (!lines_[length].empty()) present.push_back(length);
  }
  return present;
}

std::vector<std::string> WordList::words(int length) const {
  if (length >= std::ssize(lines_)) return {};
  const std::string all = length == any_length ? joined(lines_, "") : "";
  const std::vector<std::string_view> lines = lines_of(length == any_length ? all : lines_[length]);
  std::vector<std::pair<std::uint64_t, std::uint32_t>> order;
  order.reserve(lines.size());
  for (const std::string_view line : lines) order.emplace_back(prefix_of(line), order.size());
  // A merge sort, since most lists arrive as a few sorted runs.
  std::stable_sort(order.begin(), order.end(), [&](const auto& a, const auto& b) {
    return a.first != b.first ? a.first < b.first : lines[a.second] < lines[b.second];
  });
  std::vector<std::string> sorted;
  sorted.reserve(order.size());
  for (const auto& entry : order) {
    const std::string_view word = lines[entry.second];
    if (sorted.empty() || sorted.back() != word) sorted.emplace_back(word);
  }
  return sorted;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  lines.reserve(std::count(text.begin(), text.end(), '\n'));
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  return lines;
}

std::string text_of_lines(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line).push_back('\n');
  return text;
}

std::vector<std::string> without(std::vector<std::string> words,
                                 const std::vector<std::string>& unwanted) {
  std::erase_if(words, [&](const std::string& word) {
    return std::binary_search(unwanted.begin(), unwanted.end(), word);
  });
  return words;
}

}  // namespace stepbase
