#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <string_view>
#include <vector>

#include "puzzles/boards/patterns/pattern_choice.hpp"
#include "puzzles/boards/patterns/pattern_fill.hpp"
#include "system/large_array.hpp"

namespace stepbase {

// Where stored tables come from. For one thread at a time.
class ChunkSource {
 public:
  virtual ~ChunkSource() = default;

  // One that has passed its checksum, valid until the next call.
  virtual std::string_view chunk(std::uint64_t number) = 0;
  // Is called often during a search. Until then it may keep a lock from chunk to chunk.
  virtual void rest() = 0;
};

// The patterns of one goal, with their tables end to end. Those are either filled at once, or
// fetched chunk by chunk as searches come to them. Once filled, it is safe to share between
// threads.
class PatternSet {
 public:
  static constexpr std::uint64_t chunk_bytes = 4000;

  PatternSet(const PatternGoal& goal, const Partition& partition, SharedRows& rows);
  static std::unique_ptr<PatternSet> of(const Goal& goal, const Partition& partition);
  static std::unique_ptr<PatternSet> chosen(const Goal& goal, double bytes);

  [[nodiscard]] const PatternGoal& goal() const { return goal_; }
  [[nodiscard]] const std::vector<Pattern>& patterns() const { return patterns_; }
  [[nodiscard]] Partition partition() const;
  [[nodiscard]] std::uint64_t start_of(std::size_t pattern) const { return starts_[pattern]; }
  [[nodiscard]] std::uint64_t table_bytes() const { return starts_.back(); }
  [[nodiscard]] std::uint64_t entries() const;
  [[nodiscard]] std::uint64_t held_bytes() const { return held_bytes_; }  // of those, so far

  [[nodiscard]] double filling_bytes() const;    // the most that it holds meanwhile
  [[nodiscard]] double filling_seconds() const;  // of processor time
  // Returns each pattern's entries by their steps.
  std::vector<Distribution> fill(int threads, const TakeLevel& take_level);
  [[nodiscard]] std::string_view filled() const;

  // The source may be null if the set was filled.
  [[nodiscard]] const std::uint8_t* byte_at(std::uint64_t offset, ChunkSource* source) const {
    const std::uint8_t* chunk = chunks_[offset / chunk_bytes].load(std::memory_order_acquire);
    return (chunk == nullptr ? keep(offset / chunk_bytes, source) : chunk) + offset % chunk_bytes;
  }
  void prefetch(std::uint64_t offset) const {
    const std::uint8_t* chunk = chunks_[offset / chunk_bytes].load(std::memory_order_relaxed);
    if (chunk != nullptr) __builtin_prefetch(chunk + offset % chunk_bytes);
  }

 private:
  const std::uint8_t* keep(std::uint64_t chunk, ChunkSource* source) const;
  std::uint8_t* take_room() const;  // for one chunk

  PatternGoal goal_;
  std::vector<Pattern> patterns_;
  std::vector<std::uint64_t> starts_{0};  // by pattern, and one past the last
  LargeArray<std::uint64_t> words_;       // if it was filled

  mutable std::vector<std::atomic<const std::uint8_t*>> chunks_;
  mutable std::mutex turn_;
  mutable std::deque<LargeArray<std::uint8_t>> blocks_;  // of fetched chunks, as they came
  mutable std::uint64_t room_ = 0;                       // for chunks in the last block
  mutable std::atomic<std::uint64_t> held_bytes_ = 0;
};

}  // namespace stepbase
