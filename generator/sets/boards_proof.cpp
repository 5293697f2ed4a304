#include <algorithm>

#include "base/random.hpp"
#include "generator/sets/histogram_proof.hpp"
#include "generator/tables/table_types.hpp"
#include "puzzles/boards/solve/board_flow.hpp"
#include "schema/tables/sets/set_reader.hpp"
#include "schema/tables/sets/set_writer.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

constexpr int matched_pairs = 1000;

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

  std::string prove_whole() {
    const std::string pairs = counted(entry_.set.pairs(), "pair");
    if (entry_.has_distances) {
      prove_distances();
      return formatted("proved all {}, each by its neighbours; sampled {} by matching too", pairs,
                       with_commas(matched_pairs));
    }
    prove_histogram();
    return formatted("proved the histogram of {} by plain BFS", pairs);
  }

  // Of plain BFS from every class, in visits of links.
  [[nodiscard]] double work() const {
    const auto boards = static_cast<double>(index_.size());
    return boards / symmetries_.size() * (2 * static_cast<double>(entry_.set.edges()) + boards);
  }

 private:
  void require(bool holds, std::string_view otherwise) const {
    verification_.require(holds, entry_.name, otherwise);
  }

  [[nodiscard]] std::string spell(StateId id) const { return index_.spell(index_.board_at(id)); }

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
      require(reader.steps(source, target) ==
                  flow_.steps(index_.set().board(source), index_.set().board(target)),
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

  const Verification& verification_;
  const SetEntry& entry_;
  BoardIndex index_;
  BoardSymmetries symmetries_;
  BoardFlow flow_;
  Random random_;
};

}  // namespace

std::string prove(const Verification& verification, const SetEntry& entry) {
  put_set(verification.rows, entry);
  HistogramChecks checks(verification, entry);
  std::vector<std::string> done;
  const std::string totals = checks.check_totals();
  if (entry.set.boards() <= max_numbered_boards) {
    SetVerifier verifier(verification, entry);
    if (entry.has_distances || verifier.work() <= verification.most_work) {
      done.push_back(verifier.prove_whole());
    }
  }
  if (entry.is_swept || done.empty()) {
    done.insert(done.end(), {totals, checks.check_block_search(), checks.check_random_pairs()});
  }
  return formatted("{}: {}", entry.name, joined(done, "; "));
}

}  // namespace stepbase
