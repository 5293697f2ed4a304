#include "puzzles/ladders/word_graph.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "puzzles/ladders/word.hpp"
#include "puzzles/ladders/word_edits.hpp"

namespace stepbase {
namespace {

constexpr std::uint32_t first_wide_letter = 128;

// A word's hash is the sum of these, so leaving out a letter is one subtraction.
std::uint64_t letter_hash(std::uint32_t letter, int position) {
  const std::uint64_t spread = (std::uint64_t{letter} << 8 | position) * 0x9E3779B97F4A7C15;
  return (spread ^ spread >> 32) * 0xD6E8FEB86659FD93;
}

bool differ_only_at(const std::uint32_t* a, const std::uint32_t* b, int length, int position) {
  for (int at = 0; at < length; ++at) {
    if (a[at] != b[at] && at != position) return false;
  }
  return true;
}

}  // namespace

WordGraph::WordGraph(std::vector<std::string> words, int length)
    : words_(std::move(words)),
      length_(length),
      slot_bits_(static_cast<int>(std::bit_width(words_.size() * 2 + 1))),
      firsts_(static_cast<std::size_t>(length) << slot_bits_, no_word) {
  if (length == any_length) {
    link_edits();
  } else {
    link_changes();
  }
}

void WordGraph::link_changes() {
  letters_.reserve(words_.size() * length_);
  std::vector<std::uint64_t> hashes(size());
  for (StateId word = 0; word < size(); ++word) {
    if (is_ascii(words_[word])) {
      letters_.insert(letters_.end(), words_[word].begin(), words_[word].end());
    } else {
      for (const std::string_view letter : letters_of(words_[word])) {
        const Letter fresh = first_wide_letter + wide_letters_.size();
        letters_.push_back(
            letter.size() == 1
                ? letter.front()
                : wide_letters_.try_emplace(std::string(letter), fresh).first->second);
      }
    }
    hashes[word] = hash_of(letters(word));
  }

  std::vector<std::pair<StateId, StateId>> memberships;
  std::vector<StateId> family_of_first(size());
  StateId next_family = size();
  for (int position = 0; position < length_; ++position) {
    const StateId first_family = next_family;
    for (StateId word = 0; word < size(); ++word) {
      StateId& first = firsts_[slot_of(letters(word), hashes[word], position)];
      if (first == no_word) {
        first = word;
        continue;
      }
      if (family_of_first[first] < first_family) {
        family_of_first[first] = next_family++;
        memberships.emplace_back(first, family_of_first[first]);
      }
      memberships.emplace_back(word, family_of_first[first]);
    }
  }
  link(memberships, next_family - size());
}

void WordGraph::link_edits() {
  alphabet_ = alphabet_of(words_);
  std::map<int, std::vector<StateId>> by_length;
  for (StateId word = 0; word < size(); ++word) by_length[length_of(words_[word])].push_back(word);

  std::vector<std::pair<StateId, StateId>> memberships;
  StateId family = size();
  std::unordered_map<std::string_view, StateId> shorter;  // the words of the length before
  for (const auto& [length, ids] : by_length) {
    std::vector<std::string> words;
    words.reserve(ids.size());
    for (const StateId id : ids) {
      for (const std::string& text : with_a_letter_removed(words.emplace_back(words_[id]))) {
        const auto found = shorter.find(text);
        if (found == shorter.end()) continue;
        memberships.insert(memberships.end(), {{found->second, family}, {id, family}});
        ++family;
      }
    }
    const Graph changes = WordGraph(std::move(words), length).graph_;
    for (StateId own = ids.size(); own < changes.size(); ++own, ++family) {
      for (const StateId member : changes.neighbours(own)) {
        memberships.emplace_back(ids[member], family);
      }
    }
    shorter.clear();
    for (const StateId id : ids) shorter.emplace(words_[id], id);
  }
  link(memberships, family - size());
}

void WordGraph::link(const std::vector<std::pair<StateId, StateId>>& memberships,
                     StateId families) {
  // Each start is first the end of its state's links, and moves down as they are filled in.
  graph_.starts.assign(size() + families + 1, 0);
  for (const auto& [word, family] : memberships) {
    ++graph_.starts[word];
    ++graph_.starts[family];
  }
  std::partial_sum(graph_.starts.begin(), graph_.starts.end(), graph_.starts.begin());
  graph_.links.resize(2 * memberships.size() + spare_links);
  for (std::size_t left = memberships.size(); left > 0; --left) {
    const auto [word, family] = memberships[left - 1];
    graph_.links[--graph_.starts[word]] = family;
    graph_.links[--graph_.starts[family]] = word;
  }
}

const WordGraph::Letter* WordGraph::letters(StateId word) const {
  return letters_.data() + static_cast<std::size_t>(word) * length_;
}

std::uint64_t WordGraph::hash_of(const Letter* word) const {
  std::uint64_t hash = 0;
  for (int position = 0; position < length_; ++position) {
    hash += letter_hash(word[position], position);
  }
  return hash;
}

std::size_t WordGraph::slot_of(const Letter* word, std::uint64_t hash, int position) const {
  const std::size_t table = static_cast<std::size_t>(position) << slot_bits_;
  std::size_t slot = (hash - letter_hash(word[position], position)) >> (64 - slot_bits_);
  while (firsts_[table + slot] != no_word &&
         !differ_only_at(letters(firsts_[table + slot]), word, length_, position)) {
    slot = (slot + 1) & ((std::size_t{1} << slot_bits_) - 1);
  }
  return table + slot;
}

std::optional<StateId> WordGraph::find(std::string_view word) const {
  const auto at = std::lower_bound(words_.begin(), words_.end(), word);
  if (at == words_.end() || *at != word) return std::nullopt;
  return at - words_.begin();
}

std::vector<StateId> WordGraph::edit_neighbours(std::string_view word) const {
  std::vector<StateId> found;
  if (const std::optional<StateId> id = find(word)) {
    for (const StateId family : graph_.neighbours(*id)) {
      std::ranges::remove_copy(graph_.neighbours(family), std::back_inserter(found), *id);
    }
  } else {
    for (const std::string& text : edits_of(word, alphabet_)) {
      if (const std::optional<StateId> other = find(text)) found.push_back(*other);
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

std::vector<StateId> WordGraph::neighbours(std::string_view word) const {
  if (length_ == any_length) return edit_neighbours(word);
  std::vector<Letter> own;
  for (const std::string_view letter : letters_of(word)) {
    const auto wide = wide_letters_.find(std::string(letter));
    const Letter other = letter.size() == 1 ? letter.front() : 0;  // 0 is in no word
    own.push_back(wide == wide_letters_.end() ? other : wide->second);
  }
  const std::uint64_t hash = hash_of(own.data());
  std::vector<StateId> found;
  for (int position = 0; position < length_; ++position) {
    const StateId first = firsts_[slot_of(own.data(), hash, position)];
    if (first == no_word) continue;
    found.push_back(first);
    for (const StateId family : graph_.neighbours(first)) {
      const auto members = graph_.neighbours(family);
      if (letters(members[0])[position] == letters(members[1])[position]) continue;
      found.insert(found.end(), members.begin() + 1, members.end());
    }
  }
  std::erase_if(found, [&](StateId other) { return words_[other] == word; });
  std::sort(found.begin(), found.end());
  return found;
}

std::uint64_t WordGraph::degree(StateId word) const {
  std::uint64_t degree = 0;
  for (const StateId family : graph_.neighbours(word)) {
    degree += graph_.neighbours(family).size() - 1;
  }
  return degree;
}

std::vector<int> WordGraph::steps_from(StateId word, PathFilter filter) const {
  if (!filter.familiar.empty()) filter.familiar.resize(graph_.size(), true);
  std::vector<int> steps = stepbase::steps_from(graph_, word, filter);
  steps.resize(size());
  for (int& links : steps) links = links == unreached ? unreached : links / 2;
  return steps;
}

}  // namespace stepbase
