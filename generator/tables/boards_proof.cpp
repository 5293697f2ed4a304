#include <algorithm>

#include "base/random.hpp"
#include "generator/search/board_space.hpp"
#include "generator/system/machine.hpp"
#include "generator/system/parallel.hpp"
#include "generator/tables/kinds.hpp"
#include "puzzles/boards/board_flow.hpp"
#include "schema/tables/set_reader.hpp"
#include "schema/tables/set_writer.hpp"

namespace stepbase {
namespace {

constexpr int matched_pairs = 1000;
constexpr std::size_t sampled_sources = 8;

// A row is right exactly if it is 0 at its source and elsewhere one more than its least neighbour.
// As unsigned numbers, `unreached` is the greatest.
bool is_right_row(const Graph& graph, StateId source, const std::vector<int>& steps) {
  for (StateId state = 0; state < graph.size(); ++state) {
    auto least = static_cast<unsigned>(unreached);
    for (const StateId next : graph.neighbours(state)) {
      least = std::min<unsigned>(least, steps[next]);
    }
    const int due = static_cast<int>(least) == unreached ? unreached : static_cast<int>(least) + 1;
    if (steps[state] != (state == source ? 0 : due)) return false;
  }
  return true;
}

class SetVerifier {
 public:
  SetVerifier(const Verification& verification, const SetEntry& entry)
      : verification_(verification),
        entry_(entry),
        index_(entry.set),
        symmetries_(index_),
        flow_(index_.cells()),
        random_(entry.pairs.steps.at(2)) {}

  std::string run() {
    put_set(verification_.rows, entry_);
    check_totals();
    const auto boards = static_cast<double>(index_.size());
    const double work = boards / symmetries_.size() * (2.0 * entry_.set.edges() + boards);
    const std::string pairs = counted(entry_.set.boards() * entry_.set.boards(), "pair");
    if (entry_.has_distances) {
      prove_distances();
      return formatted("{}: proved all {}, each by its neighbours; sampled {} by matching too",
                       entry_.name, pairs, with_commas(matched_pairs));
    }
    if (work <= verification_.most_work) {
      prove_histogram();
      return formatted("{}: proved the histogram of {} by plain BFS", entry_.name, pairs);
    }
    const std::string checked =
        formatted("{}: checked the totals of {}, and the hardest by matching", entry_.name, pairs);
    if (BoardSpace::bytes_for(entry_.set) + 150 * boards > usable_memory()) {
      return checked + "; sampled nothing, for lack of memory";
    }
    sample_histogram();
    return formatted("{}; sampled the block search against plain BFS from {} boards", checked,
                     sampled_sources);
  }

 private:
  void require(bool holds, std::string_view otherwise) const {
    verification_.require(holds, entry_.name, otherwise);
  }

  [[nodiscard]] std::string spell(StateId id) const { return index_.spell(index_.board_at(id)); }

  std::optional<int> by_matching(const std::string& source, const std::string& target) {
    const Board first = Board::parse(source);
    const Board second = Board::parse(target);
    require(entry_.set.contains(first) && entry_.set.contains(second), "a board is of another set");
    return flow_.steps(first, second);
  }

  void check_totals() {
    const BoardSet& set = entry_.set;
    const Distribution& steps = entry_.pairs.steps;
    const bool has_all = steps.total() == set.boards() * set.boards();
    const auto is_even = [](std::uint64_t count) { return count % 2 == 0; };
    require(steps.at(1) == 2 * set.edges() && has_all == (set.components() == 1) &&
                std::all_of(steps.pairs.begin() + 1, steps.pairs.end(), is_even),
            "the histogram's totals are wrong");
    require(
        by_matching(entry_.pairs.hardest_source, entry_.pairs.hardest_target) == steps.diameter(),
        "the hardest pair is wrong");
  }

  // One board may stand for its class only if each symmetry takes moves to moves.
  void prove_symmetries(const Graph& graph) const {
    std::vector<StateId> image_of(graph.size());
    for (int symmetry = 0; symmetry < symmetries_.size(); ++symmetry) {
      index_.for_each_board([&](StateId id, Cells cells) {
        image_of[id] = index_.id_of(symmetries_.apply(symmetry, cells));
      });
      for (StateId id = 0; id < graph.size(); ++id) {
        const auto image = [&](StateId next) { return image_of[next]; };
        require(std::ranges::is_permutation(graph.neighbours(id), graph.neighbours(image_of[id]),
                                            {}, image),
                "a symmetry does not keep the moves");
      }
    }
  }

  Distribution add_class(PairSummary& pairs, StateId least, const std::vector<int>& steps) const {
    Distribution profile = Distribution::of(steps);
    pairs.add_source(profile, symmetries_.class_size(index_.board_at(least)), spell(least),
                     spell(first_farthest(steps)));
    return profile;
  }

  void prove_distances() {
    const Graph graph = index_.graph();
    prove_symmetries(graph);
    const BoardClasses classes(index_, symmetries_);
    SetReader reader(verification_.store, entry_);
    SetWriter writer(verification_.rows, entry_);
    PairSummary pairs;
    // Rows are read and compared in order, and proved some at a time in parallel.
    std::vector<std::vector<int>> rows(8 * verification_.threads);
    for (std::span<const StateId> left = classes.least; !left.empty();
         left = left.subspan(rows.size())) {
      rows.resize(std::min(rows.size(), left.size()));
      for (std::size_t at = 0; at < rows.size(); ++at) {
        rows[at] = reader.steps_from(index_.board_at(left[at]));
      }
      for_each_in_parallel(rows.size(), verification_.threads, [&](std::size_t at, int /*thread*/) {
        require(is_right_row(graph, left[at], rows[at]),
                "a distance from " + spell(left[at]) + " is wrong");
      });
      for (std::size_t at = 0; at < rows.size(); ++at) {
        writer.put_class(left[at], add_class(pairs, left[at], rows[at]),
                         reader.packed_row(left[at]));
      }
    }
    require(writer.finish() == entry_.distances_digest, "the digest is wrong");
    require(pairs == entry_.pairs, "the histogram is wrong");
    writer.put_boards(index_, symmetries_, classes);
    for (int pair = 0; pair < matched_pairs; ++pair) {
      const Cells source = index_.board_at(random_.below(index_.size()));
      const Cells target = index_.board_at(random_.below(index_.size()));
      require(
          reader.steps(source, target) == by_matching(index_.spell(source), index_.spell(target)),
          "a distance differs from the matching's");
    }
  }

  void prove_histogram() const {
    const Graph graph = index_.graph();
    prove_symmetries(graph);
    const BoardClasses classes(index_, symmetries_);
    std::vector<PairSummary> shares(verification_.threads);
    for_each_in_parallel(
        classes.least.size(), verification_.threads, [&](std::size_t at, int thread) {
          add_class(shares[thread], classes.least[at], steps_from(graph, classes.least[at]));
        });
    PairSummary pairs;
    for (const PairSummary& share : shares) pairs.add(share);
    require(pairs == entry_.pairs, "the histogram is wrong");
  }

  void sample_histogram() {
    const BoardSpace boards(index_, true);
    const Board hardest = Board::parse(entry_.pairs.hardest_source);
    std::vector<StateId> sources{index_.id_of(index_.cells_of(hardest))};
    while (sources.size() < sampled_sources) sources.push_back(random_.below(index_.size()));
    BlockSearch search;
    for (const int parity : {0, 1}) {
      std::vector<StateId> block = sources;
      std::erase_if(block,
                    [&](StateId id) { return index_.parity(index_.board_at(id)) != parity; });
      if (block.empty()) continue;
      const BlockResult result = boards.search(search, block, Rows::none);
      for (std::size_t lane = 0; lane < block.size(); ++lane) {
        const Distribution profile =
            Distribution::of(steps_from(boards.graph(), boards.state_of(block[lane])));
        require(profile == profile_of(result.rings[lane]),
                "the block search differs from plain BFS");
        for (int steps = 0; steps <= profile.diameter(); ++steps) {
          require(profile.at(steps) <= entry_.pairs.steps.at(steps), "the histogram lacks pairs");
        }
      }
    }
  }

  const Verification& verification_;
  const SetEntry& entry_;
  BoardIndex index_;
  BoardSymmetries symmetries_;
  BoardFlow flow_;
  Random random_;
};

}  // namespace

std::string prove(const Verification& verification, const SetEntry& entry) {
  return SetVerifier(verification, entry).run();
}

}  // namespace stepbase
