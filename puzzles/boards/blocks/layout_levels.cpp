#include "puzzles/boards/blocks/layout_levels.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/stop.hpp"

namespace stepbase {
namespace {

constexpr std::size_t most_moves_of_a_board = LayoutSpace::max_cells * LayoutSpace::max_cells;
constexpr int first_slot_bits = 13;  // half of which have room for those
constexpr int slot_bits_in_cache = 19;
constexpr StateId boards_between_polls = 1024;

}  // namespace

LayoutLevels::LayoutLevels(const LayoutSpace& space, const LayoutSpace::Key& source)
    : space_(space), words_(space.words()), slot_bits_(first_slot_bits) {
  make_room();
  add(source.data(), first_slot(source.data()));
}

inline std::size_t LayoutLevels::first_slot(const Word* key) const {
  Word hash = 0;
  for (std::size_t word = 0; word < words_; ++word) {
    hash = (hash ^ key[word]) * 0x9E3779B97F4A7C15;
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15;
  }
  return hash >> (64 - slot_bits_);
}

inline std::size_t LayoutLevels::slot_of(const Word* key, std::size_t slot) const {
  for (; slots_[slot] != vacant; slot = (slot + 1) & (slot_count() - 1)) {
    const Word* known = this->key(slots_[slot]);
    Word difference = 0;
    for (std::size_t word = 0; word < words_; ++word) difference |= known[word] ^ key[word];
    if (difference == 0) break;
  }
  return slot;
}

std::optional<StateId> LayoutLevels::find(const Word* key) const {
  const StateId id = slots_[slot_of(key, first_slot(key))];
  return id == vacant ? std::nullopt : std::optional(id);
}

inline void LayoutLevels::add(const Word* key, std::size_t slot) {
  if (space_.is_solved(key)) solved_.push_back(size_);
  for (std::size_t word = 0; word < words_; ++word) keys_[size_ * words_ + word] = key[word];
  slots_[slot] = size_++;
}

// Their slots, and the keys in those, are asked for before any is read, since a large search mostly
// waits for memory.
inline void LayoutLevels::list_neighbours(StateId id, Neighbours& neighbours) const {
  neighbours.keys.clear();
  neighbours.slots.clear();
  const Word* own = key(id);
  space_.for_each_move(own, [&](std::size_t changed, Word change) {
    for (std::size_t word = 0; word < words_; ++word) {
      neighbours.keys.push_back(word == changed ? own[word] ^ change : own[word]);
    }
    __builtin_prefetch(
        &slots_[neighbours.slots.emplace_back(first_slot(&neighbours.keys.back() + 1 - words_))]);
  });
  if (slot_bits_ <= slot_bits_in_cache) return;
  for (const std::size_t slot : neighbours.slots) {
    if (slots_[slot] != vacant) __builtin_prefetch(key(slots_[slot]));
  }
}

std::size_t LayoutLevels::key_room() const {
  return (slot_count() / 2 + most_moves_of_a_board) * words_;
}

std::uint64_t LayoutLevels::bytes() const {
  return key_room() * sizeof(Word) + (slot_count() + solved_.capacity()) * sizeof(StateId);
}

void LayoutLevels::make_room() {
  slots_ = {};
  const LargeArray<Word> old_keys = std::exchange(keys_, {});
  keys_.reserve(key_room());
  std::copy_n(old_keys.data(), size_ * words_, keys_.data());
  slots_.assign(slot_count(), vacant);
  for (StateId id = 0; id < size_; ++id) {
    std::size_t slot = first_slot(key(id));
    while (slots_[slot] != vacant) slot = (slot + 1) & (slot_count() - 1);
    slots_[slot] = id;
  }
}

void LayoutLevels::search(Extent extent, const Poll& poll) {
  Neighbours neighbours;
  while (!is_whole() && depth() < extent.depth && size_ <= extent.boards &&
         !(extent.stops_if_solved && !solved_.empty())) {
    if (next_ % boards_between_polls == 0) {
      stop_if_asked();
      poll(bytes());
    }
    if (2 * std::size_t{size_} >= slot_count()) {
      poll(2 * bytes() + key_room() * sizeof(Word));
      ++slot_bits_;
      make_room();
    }
    list_neighbours(next_, neighbours);
    for (std::size_t at = 0; at < neighbours.slots.size(); ++at) {
      const Word* next = &neighbours.keys[at * words_];
      if (const std::size_t slot = slot_of(next, neighbours.slots[at]); slots_[slot] == vacant) {
        add(next, slot);
      }
    }
    if (++next_ == starts_.back() && !is_whole()) starts_.push_back(size_);
  }
}

int LayoutLevels::depth_of(StateId id) const {
  return static_cast<int>(std::ranges::upper_bound(starts_, id) - starts_.begin()) - 1;
}

std::optional<StateId> LayoutLevels::first_solved() const {
  return solved_.empty() ? std::nullopt : std::optional(solved_[0]);
}

// A board was found from the first of its neighbours.
StateId LayoutLevels::parent_of(StateId id) const {
  Neighbours neighbours;
  list_neighbours(id, neighbours);
  for (std::size_t at = 0; at < neighbours.slots.size(); ++at) {
    id = std::min(id, slots_[slot_of(&neighbours.keys[at * words_], neighbours.slots[at])]);
  }
  return id;
}

std::vector<Move> LayoutLevels::moves_to(StateId id, Board source) const {
  std::vector<StateId> way{id};
  while (way.back() != 0) way.push_back(parent_of(way.back()));
  std::vector<Move> moves;
  for (std::size_t at = way.size() - 1; at > 0; --at) {
    source = source.after(
        moves.emplace_back(space_.move_between(key(way[at]), key(way[at - 1]), source)));
  }
  return moves;
}

std::vector<LayoutLevels::Steps> LayoutLevels::steps_to_target(const Poll& poll) const {
  const std::uint64_t all_bytes = bytes() + size_ * (sizeof(Steps) + sizeof(StateId));
  poll(all_bytes);
  std::vector<Steps> steps(size_, no_steps);
  std::vector<StateId> queue;
  queue.reserve(size_);
  for (const StateId id : solved_) steps[queue.emplace_back(id)] = 0;
  Neighbours neighbours;
  for (std::size_t head = 0; head < queue.size() && queue.size() < size_; ++head) {
    if (head % boards_between_polls == 0) poll(all_bytes);
    const int next_steps = steps[queue[head]] + 1;
    if (next_steps == no_steps) {
      throw bad_input("some boards are past the limit of 65,534 steps from the target");
    }
    list_neighbours(queue[head], neighbours);
    for (std::size_t at = 0; at < neighbours.slots.size(); ++at) {
      const StateId next = slots_[slot_of(&neighbours.keys[at * words_], neighbours.slots[at])];
      if (next != vacant && steps[next] == no_steps) steps[queue.emplace_back(next)] = next_steps;
    }
  }
  return steps;
}

}  // namespace stepbase
