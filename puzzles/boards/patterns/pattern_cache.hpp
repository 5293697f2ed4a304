#pragma once

#include <atomic>
#include <list>
#include <memory>
#include <mutex>

#include "puzzles/boards/patterns/pattern_set.hpp"
#include "puzzles/boards/solve/search_limits.hpp"

namespace stepbase {

// The patterns that searches to one goal build for themselves. They begin as single pieces, and
// grow whenever the searches have cost about as much as the next size would. Safe to share between
// threads.
class LivePatterns {
 public:
  explicit LivePatterns(const Goal& goal);
  // Whether they serve a goal better than A* does. They do not if a kind has so many pieces that
  // patterns would long have to split it.
  static bool suit(const Board& goal);

  // For a search that has come to that many more boards, and expects more again. It may take a
  // while to build them, and builds none that a stored table of that many bytes makes needless.
  std::shared_ptr<const PatternSet> best_for(std::uint64_t boards, std::uint64_t boards_ahead,
                                             std::uint64_t stored_bytes,
                                             const Allowance& allowance);
  [[nodiscard]] std::shared_ptr<const PatternSet> best() const;
  void add_effort(std::uint64_t boards) { boards_ += boards; }  // of a search that has ended

 private:
  mutable std::mutex turn_;
  std::shared_ptr<const PatternSet> best_;
  std::atomic<std::uint64_t> boards_ = 0;
  std::mutex builder_;
  std::size_t next_size_ = 0;
  std::shared_ptr<PatternSet> planned_;  // of that size, if it awaits a search with the time for it
};

// The patterns that are kept for later queries. Safe to share between threads.
class PatternCache {
 public:
  // Each first forgets others, to keep within a part of that many bytes.
  std::shared_ptr<LivePatterns> live(const Goal& goal, std::uint64_t bytes);
  // Of a stored table with that digest. Its chunks are yet to be fetched.
  std::shared_ptr<const PatternSet> stored(const Goal& goal, const Partition& partition,
                                           std::int64_t digest, std::uint64_t bytes);

 private:
  struct Kept {
    Goal goal;
    std::shared_ptr<LivePatterns> live{};
    std::shared_ptr<const PatternSet> stored{};
    std::int64_t digest = 0;
  };

  template <typename IsIt, typename Make>
  Kept use(std::uint64_t bytes, IsIt is_it, Make make);

  std::mutex turn_;
  std::list<Kept> kept_;  // the last to be used first
};

}  // namespace stepbase
