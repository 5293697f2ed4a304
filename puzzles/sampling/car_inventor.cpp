// Climbs run in batches, each with a seed of its own. Then each in turn fills the hardest place
// that it can. So the climbs that fall short of the hardest levels are not wasted.
#include "puzzles/sampling/car_inventor.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/activity.hpp"
#include "base/processor_watch.hpp"
#include "puzzles/boards/model/target.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

class CarInventor {
 public:
  CarInventor(const CarYard& yard, const SampleRequest& request, const PairFilter& wanted,
              int threads)
      : yard_(yard),
        request_(request),
        wanted_(wanted),
        threads_(threads),
        seeds_(request.seed),
        inventing_("inventing levels", request.number) {}

  SampledBoards run() {
    constexpr std::int64_t past_any_layout = 1000;
    std::vector<int> possible;
    for (std::int64_t steps = request_.steps.first;
         steps <= std::min(request_.steps.last, past_any_layout); ++steps) {
      possible.push_back(steps);
    }
    // What some steps lack is made up from the others.
    for (double seconds = 3 * request_.seconds;
         !possible.empty() && made_.boards.size() < request_.number;) {
      const std::vector<std::uint64_t> shares =
          spread(request_.number - made_.boards.size(), possible.size());
      std::multiset<int> open;
      for (std::size_t at = 0; at < possible.size(); ++at) {
        for (std::uint64_t count = 0; count < shares[at]; ++count) open.insert(possible[at]);
      }
      fill(open, seconds);
      if (!open.empty()) seconds /= 3;
      std::erase_if(possible, [&](int steps) {
        return open.contains(steps) || is_used_up(steps) || (!open.empty() && steps > farthest_);
      });
    }
    Ranges served;
    for (const int steps : possible) served.add({steps, steps});
    made_.scarce = made_.given_up = served.missing_from(request_.steps);
    return std::move(made_);
  }

 private:
  struct Try {
    std::uint64_t seed;
    std::vector<Climb> records{};
    std::optional<int> steps{};  // of the place that it was given
    std::optional<Board> level{};
    double seconds = 0;
  };

  template <typename Work>
  void for_each(std::vector<Try>& tries, Work work) const {
    for_each_in_parallel(tries.size(), threads_, [&](std::size_t at, int /*thread*/) {
      const ProcessorWatch watch;
      work(tries[at]);
      tries[at].seconds += watch.seconds();
    });
  }

  // There is only one layout of one step, for example.
  bool is_used_up(int steps) { return repeats_[steps] >= 50; }

  // Until they are all taken, or no level was found in that much processor time.
  void fill(std::multiset<int>& open, double seconds) {
    for (double idle = 0; !open.empty() && idle < seconds;) {
      std::vector<Try> tries(std::clamp<std::size_t>(open.size(), 8, 32));
      for (Try& each : tries) each.seed = seeds_.below(UINT64_MAX);
      for_each(tries, [&, hardest = *open.rbegin()](Try& each) {
        Random random(each.seed);
        each.records = climb_cars(yard_, hardest, random);
      });
      for (Try& each : tries) take_place(each, open);
      for_each(tries, [&](Try& each) { make_level(each); });
      for (const Try& each : tries) {
        idle += each.seconds;
        if (each.level && layouts_.insert(layout_of(*each.level)).second) {
          made_.boards.emplace(*each.steps, *each.level);
          inventing_.advance();
          idle = repeats_[*each.steps] = 0;
        } else if (each.steps) {
          repeats_[*each.steps] += each.level ? 1 : 0;
          if (!is_used_up(*each.steps)) open.insert(*each.steps);
        }
      }
    }
  }

  void take_place(Try& each, std::multiset<int>& open) {
    if (each.records.empty()) return;
    farthest_ = std::max(farthest_, each.records.back().steps);
    const auto too_hard = open.upper_bound(each.records.back().steps);
    if (too_hard != open.begin()) each.steps = open.extract(std::prev(too_hard)).value();
  }

  void make_level(Try& each) const {
    if (!each.steps) return;
    each.level =
        level_from(std::ranges::lower_bound(each.records, *each.steps, {}, &Climb::steps)->board,
                   *each.steps, yard_.rule);
    const Range solutions = wanted_.solutions;
    if (!each.level || solutions == any_solutions) return;
    LiveLayoutPuzzle puzzle(*each.level, goal_of(*each.level), {.seconds = INFINITY});
    if (!solutions.contains(puzzle.count_up_to(*each.level, wanted_.decisive_count()))) {
      each.level.reset();
    }
  }

  [[nodiscard]] Goal goal_of(const Board& level) const {
    return Goal{usual_target(level, yard_.rule), yard_.rule}.with_walls_of(level);
  }

  // Its walls and cars, wherever those stand. With the exit in the middle row, its reflection
  // counts as the same layout.
  [[nodiscard]] std::string layout_of(const Board& level) const {
    const auto describe = [&](const Board& board) {
      const Goal goal = goal_of(board);
      return goal.board.spelling() + LayoutSpace(board, goal).signature();
    };
    if (yard_.height % 2 == 0) return describe(level);
    std::string flipped = level.spelling();
    for (int row = 0; row < yard_.height; ++row) {
      flipped.replace(level.offset({row, 0}), yard_.width, level.spelling(),
                      level.offset({yard_.height - 1 - row, 0}), yard_.width);
    }
    return std::min(describe(level), describe(level.rearranged(flipped)));
  }

  const CarYard& yard_;
  const SampleRequest& request_;
  const PairFilter& wanted_;
  int threads_;
  Random seeds_;
  Activity inventing_;
  int farthest_ = 0;  // that any climb has reached
  std::set<std::string> layouts_;
  std::map<int, int> repeats_;  // by steps: the known layouts that have come up in a row
  SampledBoards made_;
};

}  // namespace

SampledBoards invent_cars(const CarYard& yard, const SampleRequest& request,
                          const PairFilter& wanted, int threads) {
  require_yard(yard);
  return CarInventor(yard, request, wanted, threads).run();
}

}  // namespace stepbase
