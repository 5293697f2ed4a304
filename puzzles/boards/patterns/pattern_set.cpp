#include "puzzles/boards/patterns/pattern_set.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace stepbase {

static_assert(std::endian::native == std::endian::little, "the tables' words are read as bytes");

PatternSet::PatternSet(const PatternGoal& goal, const Partition& partition, SharedRows& rows)
    : goal_(goal) {
  for (const std::string& pieces : partition) {
    patterns_.emplace_back(goal, pieces, rows.of(static_cast<int>(pieces.size())));
    starts_.push_back(starts_.back() + patterns_.back().words() * sizeof(std::uint64_t));
  }
  chunks_ = std::vector<std::atomic<const std::uint8_t*>>((table_bytes() + chunk_bytes - 1) /
                                                          chunk_bytes);
}

std::unique_ptr<PatternSet> PatternSet::of(const Goal& goal, const Partition& partition) {
  const PatternGoal shared(goal);
  SharedRows rows(shared.cells.graph);
  return std::make_unique<PatternSet>(shared, partition, rows);
}

std::unique_ptr<PatternSet> PatternSet::chosen(const Goal& goal, double bytes) {
  const PatternGoal shared(goal);
  SharedRows rows(shared.cells.graph);
  return std::make_unique<PatternSet>(shared, choose_patterns(shared, bytes, rows), rows);
}

Partition PatternSet::partition() const {
  Partition partition;
  for (const Pattern& pattern : patterns_) partition.push_back(pattern.pieces());
  return partition;
}

std::uint64_t PatternSet::entries() const {
  std::uint64_t entries = 0;
  for (const Pattern& pattern : patterns_) entries += pattern.entries();
  return entries;
}

double PatternSet::filling_bytes() const {
  double most = 0;
  double numbering = 0;
  for (const Pattern& pattern : patterns_) {
    const int cells = pattern.rows().cells();
    most = std::max(most, stepbase::filling_bytes(pattern));
    numbering += cell_choices(cells, static_cast<int>(pattern.pieces().size())) * (cells + 4) +
                 PatternColumns::bytes_for(pattern.pieces(), goal_.most_passed);
  }
  return static_cast<double>(table_bytes()) + numbering + most;
}

// Measured on the machine of docs/performance.md.
double PatternSet::filling_seconds() const {
  const double links = static_cast<double>(goal_.cells.graph.links.size()) / goal_.cells.size();
  double seconds = 0;
  for (const Pattern& pattern : patterns_) {
    const double columns = pattern.columns().size();
    seconds += links * pattern.rows().size() * (2e-9 * columns + 1e-7 * std::min(columns, 15.0));
  }
  return seconds;
}

std::vector<Distribution> PatternSet::fill(int threads, const TakeLevel& take_level) {
  words_.assign(table_bytes() / sizeof(std::uint64_t));
  std::vector<Distribution> entries;
  for (std::size_t at = 0; at < patterns_.size(); ++at) {
    entries.push_back(fill_pattern(
        patterns_[at], words_.data() + starts_[at] / sizeof(std::uint64_t), threads, take_level));
  }
  for (std::size_t chunk = 0; chunk < chunks_.size(); ++chunk) {
    chunks_[chunk] = reinterpret_cast<const std::uint8_t*>(words_.data()) + chunk * chunk_bytes;
  }
  held_bytes_ = table_bytes();
  return entries;
}

std::string_view PatternSet::filled() const {
  return {reinterpret_cast<const char*>(words_.data()), table_bytes()};
}

// One search touches few chunks, so they are packed together, and not each put in its own place.
const std::uint8_t* PatternSet::keep(std::uint64_t chunk, ChunkSource* source) const {
  const std::string_view bytes = source->chunk(chunk);
  std::uint8_t* place = take_room();
  std::memcpy(place, bytes.data(), std::min(bytes.size(), chunk_bytes));
  // If another thread has kept it meanwhile, both copies are the same.
  chunks_[chunk].store(place, std::memory_order_release);
  return place;
}

std::uint8_t* PatternSet::take_room() const {
  const std::scoped_lock lock(turn_);
  if (room_ == 0) {
    constexpr std::uint64_t first_room = 64;
    constexpr std::uint64_t later_room = (6 << 20) / chunk_bytes;  // which gets huge pages
    const std::uint64_t room = std::min(blocks_.empty() ? first_room : later_room, chunks_.size());
    blocks_.emplace_back().reserve(room * chunk_bytes);
    room_ = room;
    held_bytes_ += room * chunk_bytes;
  }
  return blocks_.back().data() + --room_ * chunk_bytes;
}

}  // namespace stepbase
