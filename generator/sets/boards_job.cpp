#include "generator/sets/boards_job.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/error.hpp"
#include "generator/sets/board_space.hpp"
#include "generator/sets/set_jobs.hpp"
#include "puzzles/boards/solve/board_flow.hpp"
#include "schema/tables/sets/packed_row.hpp"
#include "system/machine.hpp"

namespace stepbase {
namespace {

// No pair is farther apart: each piece, or each hole, crosses the board at most once.
int most_steps(const BoardIndex& index) {
  const Graph& cells = index.cells().graph;
  int across = 0;
  for (StateId cell = 0; cell < cells.size(); ++cell) {
    across = std::max(across, std::ranges::max(steps_from(cells, cell)));
  }
  return across * std::min<int>(index.set().pieces(), cells.size() - index.set().pieces());
}

// The steps from all pieces at the bottom to all at the top, which is near the diameter.
int long_way(const BoardIndex& index) {
  return BoardFlow(index.cells()).steps(index.board(0), index.board(index.size() - 1)).value_or(0);
}

// Works out a set's cost. Times were measured on the machine of docs/performance.md, and the sizes
// of rows on generated files.
class SetCost {
 public:
  explicit SetCost(const SetSpec& spec)
      : spec_(spec),
        boards_(spec.index.size()),
        // Boards that are their own images make for a few more classes than the quotient.
        classes_(std::min(boards_, boards_ / spec.symmetries.size() + std::sqrt(boards_))),
        most_steps_(most_steps(spec.index)),
        is_halved_(spec.index.cells().is_dark.has_value()),
        is_fast_(spec.method == Method::fast) {}

  [[nodiscard]] Cost total() const {
    constexpr double bytes_per_class = 3 * sizeof(StateId);  // in a growing list, and in its copy
    constexpr double summary_bytes = 400;                    // of a block: its histogram and pair
    Cost cost{.states = spec_.index.size(),
              .blocks = blocks(),
              .shared_bytes = BoardSpace::bytes_for(spec_.set) + bytes_per_class * classes_,
              .thread_bytes = search_bytes(),
              .disk_bytes = blocks() * summary_bytes,
              .core_seconds = search_seconds()};
    if (!spec_.has_distances) return cost;

    // full-bfs also compares every value of every other board's row.
    const double seconds_per_byte = is_fast_ ? 6e-9 : 60e-9;
    cost.thread_bytes += packing_bytes();
    cost.disk_bytes += table_bytes();
    cost.core_seconds += cost.disk_bytes * seconds_per_byte;
    return cost;
  }

 private:
  [[nodiscard]] double blocks() const { return std::ceil(classes_ / lane_count); }
  [[nodiscard]] bool has_sides() const { return is_halved_ && is_fast_; }
  // full-bfs holds a second block's result, to compare with the first.
  [[nodiscard]] int results_held() const { return is_fast_ ? 1 : 2; }
  [[nodiscard]] double row_bytes(int diameter) const {
    return static_cast<double>(
        Packing::for_diameter(diameter, is_halved_).row_bytes(spec_.index.size()));
  }

  [[nodiscard]] double search_bytes() const {
    const double lanes = boards_ * sizeof(Lanes) * (has_sides() ? 1 : 2);
    const double flags = boards_;  // of the states that are awake and done, with room to spare
    const double rings = 2.0 * lane_count * sizeof(Ring) * most_steps_;  // in growing lists
    return lanes + flags + rings * results_held();
  }

  [[nodiscard]] double search_seconds() const {
    constexpr double most_boards_in_cache = 1e6;
    const double seconds_per_link = boards_ < most_boards_in_cache ? 20e-9 : 35e-9;
    const int slowdown = has_sides() ? 1 : 3;  // each level visits both sides, in two arrays
    const double searches = blocks() * (is_fast_ ? 1 : spec_.symmetries.size());
    const double links = 2 * static_cast<double>(spec_.set.edges()) + boards_;
    return searches * links * seconds_per_link * slowdown;
  }

  // A plane of lanes for each bit of a value, the boards' images, and a block's packed rows.
  [[nodiscard]] double packing_bytes() const {
    const unsigned greatest_value = (most_steps_ + 1) / (is_halved_ ? 2 : 1);
    const int planes = std::min<int>(8, std::bit_width(greatest_value));
    const double rows = std::min<double>(classes_, lane_count) * row_bytes(most_steps_);
    return boards_ * (sizeof(Lanes) * planes + sizeof(StateId)) + rows * results_held();
  }

  [[nodiscard]] double table_bytes() const {
    constexpr double class_numbers = 30;   // its key, row, eccentricity, mean and checksum
    constexpr double board_numbers = 18;   // its set, least board, row, symmetry and parity
    constexpr double chunk_slack = 1.025;  // a page of 4,096 bytes holds a chunk of 4,000
    constexpr double index_slack = 1.13;  // the inner pages and free space of a table keyed by text
    const int diameter = long_way(spec_.index);
    const double field_width = std::floor(std::log10(boards_)) + 1;
    const double one_class = row_bytes(diameter) + class_numbers + field_width * diameter;
    const auto spelling = static_cast<double>(spec_.set.shape().spelling().size());
    const double one_board = board_numbers + spelling + field_width * spec_.symmetries.size();
    return chunk_slack * classes_ * one_class + index_slack * boards_ * one_board;
  }

  const SetSpec& spec_;
  double boards_;
  double classes_;
  int most_steps_;
  bool is_halved_;
  bool is_fast_;
};

}  // namespace

BoardsJob::BoardsJob(const SetRequest& request, std::string choice)
    : spec_(request), choice_(std::move(choice)) {
  request.require_name();
  if (spec_.has_distances && long_way(spec_.index) > max_stored_steps) {
    throw bad_input("{} has distances of {} steps, past the limit of {}; use --no-distances",
                    spec_.name, long_way(spec_.index), max_stored_steps);
  }
}

Cost BoardsJob::cost() const {
  Cost cost = SetCost(spec_).total();
  cost.choice = choice_;
  return cost;
}

std::optional<Job::Lighter> BoardsJob::lighter() const {
  if (!spec_.has_distances) return std::nullopt;
  const Jobs histogram =
      set_jobs({{spec_.set, spec_.name, spec_.method}}, std::nullopt, usable_memory());
  return Lighter{"--no-distances", histogram[0]->cost()};
}

Job::Remainder BoardsJob::remaining_work(const Manifest& held, bool force) const {
  return spec_.remainder(std::make_unique<BoardsJob>(*this), held, force);
}

std::unique_ptr<Work> BoardsJob::cut() const { return boards_work(spec_); }

}  // namespace stepbase
