#include "generator/sets/sweep/sweep.hpp"

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>

#include "base/error.hpp"
#include "puzzles/boards/solve/spelling_set.hpp"
#include "system/interrupt.hpp"
#include "system/large_array.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

// Where a state has counts: a row for each number of settled pieces, and a column for each amount
// that was taken off its scores.
struct Box {
  std::int16_t first_row = INT16_MAX;
  std::int16_t last_row = INT16_MIN;
  std::int16_t first_column = INT16_MAX;
  std::int16_t last_column = INT16_MIN;
  std::size_t start = 0;

  [[nodiscard]] std::size_t width() const { return last_column - first_column + 1; }
  [[nodiscard]] std::size_t place(int row, int column) const {
    return start + (row - first_row) * width() + (column - first_column);
  }
  void cover(int row, int column) {
    first_row = static_cast<std::int16_t>(std::min<int>(first_row, row));
    last_row = static_cast<std::int16_t>(std::max<int>(last_row, row));
    first_column = static_cast<std::int16_t>(std::min<int>(first_column, column));
    last_column = static_cast<std::int16_t>(std::max<int>(last_column, column));
  }
};

// One holder's share of the memory. Threads may each have their own.
class Charge {
 public:
  Charge(std::atomic<std::int64_t>& total, double most) : total_(total), most_(most) {}
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;
  ~Charge() { total_ -= own_; }

  // Call it before the memory is taken.
  void set(std::int64_t bytes) {
    const std::int64_t growth = bytes - std::exchange(own_, bytes);
    if (static_cast<double>(total_ += growth) <= most_ || growth <= 0) return;
    throw bad_input(
        "the sweep has outgrown its estimate and the memory that is available; try twice as much "
        "with --memory, or take fewer cells");
  }

 private:
  std::atomic<std::int64_t>& total_;
  double most_;
  std::int64_t own_ = 0;
};

// Tally holds any count of differences.
template <typename Tally>
class Sweeper {
 public:
  explicit Sweeper(const Sweep& sweep) : sweep_(sweep), plan_(sweep.bounds.plan()) {
    Group& start = *groups_.emplace_back(new_group(1));
    start.states.add(std::string(sizeof(Score), '\0'));
    start.boxes.emplace_back().cover(0, 0);
    start.tallies.assign(1, 1);
  }

  std::vector<Distribution> run() {
    for (std::size_t step = 0; step < plan_.size(); ++step) {
      Groups next(plan_[step].most_surplus + 1);
      for_each_in_parallel(next.size(), sweep_.threads, [&](int surplus, int /*thread*/) {
        next[surplus] = gathered(step, surplus);
      });
      groups_ = std::move(next);
      sweep_.on_step(step);
    }
    std::vector<Distribution> differences(sweep_.most_moved + 1);
    const Box box = groups_[0]->boxes[0];  // with no frontier, one state is left
    for (int moved = box.first_row; moved <= box.last_row; ++moved) {
      for (int steps = box.first_column; steps <= box.last_column; ++steps) {
        differences[moved].add(steps, groups_[0]->tallies.data()[box.place(moved, steps)]);
      }
    }
    return differences;
  }

 private:
  // The states with one surplus. Each is made by one thread, which shares nothing that it writes.
  struct Group {
    Charge charge;
    SpellingSet states;
    std::vector<Box> boxes{};
    LargeArray<Tally> tallies{};
  };
  using Groups = std::vector<std::unique_ptr<Group>>;

  // Where one state's counts go.
  struct Edge {
    StateId from;
    StateId to;
    int gain;
  };
  struct Inflow {
    const Group& from;
    int settled;
    std::vector<Edge> edges{};
  };

  std::unique_ptr<Group> new_group(std::size_t profiles) {
    return std::unique_ptr<Group>(
        new Group{{bytes_, sweep_.most_bytes}, SpellingSet(sizeof(Score) * profiles)});
  }

  std::unique_ptr<Group> gathered(std::size_t step, int surplus) {
    std::unique_ptr<Group> group = new_group(plan_[step].profiles());
    const int last_row = sweep_.most_moved - surplus;
    std::vector<Inflow> inflows;
    std::size_t edge_bytes = 0;
    for (int before = std::max(0, surplus - 1);
         before <= surplus + 1 && before < std::ssize(groups_); ++before) {
      for (const int difference : {-1, 0, 1}) {
        if (std::abs(before + difference) != surplus) continue;
        Transition transition = *sweep_.bounds.transition(step, before, difference);
        Inflow& inflow = inflows.emplace_back(Inflow{*groups_[before], transition.settled});
        edge_bytes += sizeof(Edge) * inflow.from.boxes.size();
        find_states(*group, inflow, transition, last_row, edge_bytes);
      }
    }
    std::size_t tallies = 0;
    for (Box& box : group->boxes) {
      box.start = tallies;
      tallies = box.place(box.last_row, box.last_column) + 1;
    }
    const std::size_t kept_bytes = group->states.bytes() / 2 + sizeof(Box) * group->boxes.size() +
                                   LargeArray<Tally>::bytes_for(tallies);
    group->charge.set(kept_bytes + edge_bytes);
    group->tallies.assign(tallies);
    for (const Inflow& inflow : inflows) add_tallies(*group, inflow, last_row);
    group->charge.set(kept_bytes);
    return group;
  }

  static void find_states(Group& group, Inflow& inflow, Transition& transition, int last_row,
                          std::size_t other_bytes) {
    inflow.edges.reserve(inflow.from.boxes.size());
    for (StateId from = 0; from < inflow.from.boxes.size(); ++from) {
      if (from % 1024 == 0) {
        stop_if_interrupted();
        group.charge.set(other_bytes + group.states.bytes() + 2 * sizeof(Box) * group.boxes.size());
      }
      const Box& box = inflow.from.boxes[from];
      if (box.first_row + inflow.settled > last_row) continue;
      const Transition::Next next = transition.apply(inflow.from.states[from]);
      const StateId to = group.states.add(next.state);
      if (to == group.boxes.size()) group.boxes.emplace_back();
      group.boxes[to].cover(box.first_row + inflow.settled, box.first_column + next.gain);
      group.boxes[to].cover(std::min(box.last_row + inflow.settled, last_row),
                            box.last_column + next.gain);
      inflow.edges.push_back({from, to, next.gain});
    }
  }

  static void add_tallies(Group& group, const Inflow& inflow, int last_row) {
    for (const Edge edge : inflow.edges) {
      const Box from = inflow.from.boxes[edge.from];
      const Box to = group.boxes[edge.to];
      for (int row = from.first_row; row <= from.last_row && row + inflow.settled <= last_row;
           ++row) {
        const Tally* source = inflow.from.tallies.data() + from.place(row, from.first_column);
        Tally* sum =
            group.tallies.data() + to.place(row + inflow.settled, from.first_column + edge.gain);
        for (std::size_t column = 0; column < from.width(); ++column) sum[column] += source[column];
      }
    }
  }

  const Sweep& sweep_;
  const SweepPlan& plan_;
  std::atomic<std::int64_t> bytes_ = 0;
  Groups groups_;  // by surplus
};

}  // namespace

std::vector<Distribution> count_differences(const Sweep& sweep) {
  // So that what is freed goes back to the system, and the charges are what the process holds.
  mallopt(M_MMAP_THRESHOLD, 128 << 10);
  return sweep.bounds.plan().size() <= most_narrow_cells ? Sweeper<std::uint64_t>(sweep).run()
                                                         : Sweeper<Count>(sweep).run();
}

}  // namespace stepbase
