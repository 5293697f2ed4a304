#include "puzzles/boards/patterns/pattern_cache.hpp"

#include <algorithm>
#include <array>

#include "base/activity.hpp"
#include "puzzles/boards/model/goal_match.hpp"
#include "system/machine.hpp"

namespace stepbase {
namespace {

// In bytes. On the 15-puzzle they give patterns of up to 5, 6, 7 and 8 pieces.
constexpr std::array live_sizes{1e6, 5e6, 5e7, 2.1e8};
constexpr double bytes_for_the_time_of_a_board = 8;

}  // namespace

LivePatterns::LivePatterns(const Goal& goal) {
  std::shared_ptr<PatternSet> singles = PatternSet::chosen(goal, 0);
  singles->fill(1, [](std::uint64_t /*entries*/) {});
  best_ = std::move(singles);
}

bool LivePatterns::suit(const Board& goal) {
  constexpr double most_choices = 100'000;
  return PatternGoal::fits(goal) && std::ranges::all_of(goal.spelling(), [&](char symbol) {
           return !Board::is_piece(symbol) ||
                  cell_choices(goal.free_cells(), goal.count(symbol)) <= most_choices;
         });
}

std::shared_ptr<const PatternSet> LivePatterns::best() const {
  const std::scoped_lock lock(turn_);
  return best_;
}

std::shared_ptr<const PatternSet> LivePatterns::best_for(std::uint64_t boards,
                                                         std::uint64_t boards_ahead,
                                                         std::uint64_t stored_bytes,
                                                         const Allowance& allowance) {
  const auto effort = static_cast<double>((boards_ += boards) + boards_ahead);
  if (effort * bytes_for_the_time_of_a_board < live_sizes[0]) return best();
  // Waiting for another thread's building costs no processor time, and a round without it would.
  const std::scoped_lock building(builder_);
  while (next_size_ < live_sizes.size() &&
         live_sizes[next_size_] < 2 * static_cast<double>(stored_bytes)) {
    ++next_size_;
  }
  if (next_size_ == live_sizes.size() ||
      effort * bytes_for_the_time_of_a_board < live_sizes[next_size_]) {
    return best();
  }
  if (!planned_) planned_ = PatternSet::chosen(best()->goal().goal, live_sizes[next_size_]);
  if (planned_->partition() != best()->partition()) {
    const SearchLimits& limits = allowance.limits();
    if (planned_->filling_bytes() > 0.7 * static_cast<double>(limits.bytes) ||
        planned_->filling_seconds() > allowance.seconds_left() / 2) {
      return best();
    }
    Activity filling("building patterns", planned_->entries());
    planned_->fill(limits.threads == all_cores ? usable_cores() : limits.threads,
                   [&](std::uint64_t entries) { filling.advance(entries); });
    const std::scoped_lock lock(turn_);
    best_ = planned_;
  }
  planned_.reset();
  ++next_size_;
  return best();
}

template <typename IsIt, typename Make>
PatternCache::Kept PatternCache::use(std::uint64_t bytes, IsIt is_it, Make make) {
  const std::scoped_lock lock(turn_);
  if (const auto found = std::ranges::find_if(kept_, is_it); found != kept_.end()) {
    kept_.splice(kept_.begin(), kept_, found);
  }
  // A search that is using one keeps it alive.
  constexpr std::size_t most_goals = 16;
  std::uint64_t held = 0;
  std::size_t count = 0;
  kept_.remove_if([&](const Kept& kept) {
    held += (kept.live ? kept.live->best() : kept.stored)->held_bytes();
    return ++count > most_goals || held > bytes / (count == 1 ? 2 : 4);
  });
  if (kept_.empty() || !is_it(kept_.front())) kept_.push_front(make());
  return kept_.front();
}

std::shared_ptr<LivePatterns> PatternCache::live(const Goal& goal, std::uint64_t bytes) {
  const auto is_it = [&](const Kept& kept) {
    return kept.live && GoalMatch::first(goal, kept.goal);
  };
  return use(bytes, is_it, [&] { return Kept{goal, std::make_shared<LivePatterns>(goal)}; }).live;
}

std::shared_ptr<const PatternSet> PatternCache::stored(const Goal& goal, const Partition& partition,
                                                       std::int64_t digest, std::uint64_t bytes) {
  const auto is_it = [&](const Kept& kept) {
    return kept.stored && kept.digest == digest && kept.goal == goal;
  };
  return use(bytes, is_it,
             [&] {
               return Kept{goal, nullptr, PatternSet::of(goal, partition), digest};
             })
      .stored;
}

}  // namespace stepbase
