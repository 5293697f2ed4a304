#include "generator/sets/set_jobs.hpp"

#include <algorithm>
#include <cmath>

#include "generator/sets/boards_job.hpp"
#include "generator/sets/sweep_job.hpp"

namespace stepbase {
namespace {

Jobs block_jobs(const std::vector<SetRequest>& requests, const std::string& choice) {
  Jobs jobs;
  for (const SetRequest& request : requests) {
    jobs.push_back(std::make_unique<BoardsJob>(request, choice));
  }
  return jobs;
}

std::string core_time_text(double seconds) { return duration_text(seconds) + " of one core"; }

}  // namespace

Jobs set_jobs(const std::vector<SetRequest>& requests, std::optional<Search> search,
              double memory) {
  const auto moved = [](const SetRequest& request) { return most_moved_in(request.set); };
  const SetRequest& widest = *std::ranges::max_element(requests, {}, moved);
  for (const SetRequest& request : requests) request.require_name();
  const bool can_number = widest.set.boards() <= max_numbered_boards;
  if (widest.has_distances || widest.method == Method::full_bfs || search == Search::blocks) {
    if (search == Search::sweep) {
      throw bad_input("the sweep needs --no-distances, and takes no --method full-bfs");
    }
    if (can_number) return block_jobs(requests, "");
    throw bad_input(
        "{} has {}, past the block search's limit of {}; the sweep may find its histogram, with "
        "--no-distances alone, and `stepbase board` answers live",
        widest.name, counted(widest.set.boards(), "board"), with_commas(max_numbered_boards));
  }

  const bool may_take_blocks = can_number && !search;
  double block_seconds = may_take_blocks ? 0 : INFINITY;
  bool blocks_fit = may_take_blocks;
  for (const auto& job : may_take_blocks ? block_jobs(requests, "") : Jobs()) {
    const Cost cost = job->cost();
    block_seconds += cost.core_seconds;
    blocks_fit &= cost.shared_bytes + cost.thread_bytes <= memory;
  }
  constexpr double least_planning_seconds = 0.02;
  constexpr double least_planning_bytes = 4e6;  // which the program's own share has room for
  constexpr double most_planning_seconds = 4;
  if (blocks_fit && block_seconds < least_planning_seconds) {
    return block_jobs(requests, "the block search");
  }
  const auto sweep = SharedSweep::plan(widest.set, std::min(most_planning_seconds, block_seconds),
                                       std::max(memory, least_planning_bytes));
  if (!sweep) {
    if (may_take_blocks) {
      return block_jobs(requests,
                        "the block search, as the cells are too widely linked for a sweep");
    }
    throw bad_input(
        "{} cannot be done: its cells are too widely linked for a sweep in the memory that is "
        "available{}; take fewer cells or pieces",
        widest.name, can_number ? "" : ", and its boards too many for the block search");
  }
  constexpr double doubt = 3;  // the sweep's estimate is the less sure one
  if (blocks_fit && (sweep->bytes() > memory || doubt * sweep->core_seconds() > block_seconds)) {
    return block_jobs(requests,
                      formatted("the block search (the sweep: about {}, in {})",
                                core_time_text(sweep->core_seconds()), size_text(sweep->bytes())));
  }
  Jobs jobs;
  const std::string other =
      may_take_blocks ? formatted(" (the block search: {})", core_time_text(block_seconds)) : "";
  for (const SetRequest& request : requests) {
    const bool is_widest = &request == &widest;
    jobs.push_back(std::make_unique<SweepJob>(
        request, sweep, is_widest,
        is_widest ? "the sweep" + other : "the sweep for " + widest.name));
  }
  return jobs;
}

}  // namespace stepbase
