#include "puzzles/sampling/board_pairs.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace stepbase {
namespace {

constexpr std::size_t most_remembered_steps = 16 << 20;

int inverse_of(int symmetry, const BoardSymmetries& symmetries, const BoardIndex& index) {
  for (int other = 0;; ++other) {
    bool undoes_it = true;
    for (StateId cell = 0; cell < index.cells().size(); ++cell) {
      undoes_it &= symmetries.apply(other, symmetries.apply(symmetry, index.bit_of(cell))) ==
                   index.bit_of(cell);
    }
    if (undoes_it) return other;
  }
}

}  // namespace

BoardPairs::BoardPairs(const BoardSet& set, ClassRows* table, const PairFilter& wanted)
    : index_(set),
      symmetries_(index_),
      table_(table),
      wanted_(wanted),
      filter_{.only_one = wanted.wants_one_solution()} {
  const bool needs_paths = wanted.solutions != any_solutions;
  if (table == nullptr || needs_paths) {
    if (set.boards() > max_searched_sample_boards) {
      const std::string limit =
          formatted("the set has {}, past the limit of {} for sampling",
                    counted(set.boards(), "board"), with_commas(max_searched_sample_boards));
      if (needs_paths) throw CausedError(Cause::too_many_for_solutions, bad_input("{}", limit));
      throw bad_input("{} with no stored distances", limit);
    }
    graph_ = index_.graph();
  }
  index_.for_each_board([&](StateId /*id*/, Cells cells) { boards_.push_back(cells); });
  for (int symmetry = 0; symmetry < symmetries_.size(); ++symmetry) {
    inverses_.push_back(inverse_of(symmetry, symmetries_, index_));
  }
  if (!graph_) return;
  std::vector<StateId> classes;
  classes.reserve(boards_.size());
  for (const Cells cells : boards_) classes.push_back(index_.id_of(symmetries_.least(cells).cells));
  searched_.emplace(PairGraph{.graph = &*graph_, .ends = index_.size(), .filter = filter_},
                    std::move(classes));
}

std::vector<std::uint64_t> BoardPairs::bounds() {
  std::vector<std::uint64_t> bounds(index_.size(), wanted_.detour.contains(0) ? index_.size() : 0);
  return bounds;
}

const BoardPairs::ClassRow& BoardPairs::class_row(StateId least) {
  if (const auto known = rows_.find(least); known != rows_.end()) return known->second;
  if (rows_.size() * index_.size() > most_remembered_steps) rows_.clear();
  std::vector<int> steps =
      graph_ ? steps_from(*graph_, least, filter_) : table_->steps_from(boards_[least]);
  if (wanted_.needs_counts()) {
    const std::vector<std::int64_t> paths = paths_from(*graph_, least);
    for (StateId target = 0; target < index_.size(); ++target) {
      if (!wanted_.solutions.contains(paths[target])) steps[target] = unreached;
    }
  }
  return rows_[least] = {nearest_first(steps), profiles_[least] = Distribution::of(steps)};
}

std::span<const StateId> BoardPairs::class_targets(StateId least, int steps) {
  const ClassRow& row = class_row(least);
  std::size_t nearer = 0;
  for (int level = 0; level < steps; ++level) nearer += row.profile.at(level);
  return std::span(row.nearest_first).subspan(nearer, row.profile.at(steps));
}

const Distribution& BoardPairs::profile(StateId source, Range steps) {
  const StateId least = index_.id_of(symmetries_.least(boards_[source]).cells);
  if (const auto known = profiles_.find(least); known != profiles_.end()) return known->second;
  return searched_ ? searched_->of(source, steps) : profiles_[least] = table_->profile(least);
}

std::vector<StateId> BoardPairs::targets(StateId source, int steps) {
  const BoardSymmetries::Least least = symmetries_.least(boards_[source]);
  std::vector<StateId> targets;
  for (const StateId image : class_targets(index_.id_of(least.cells), steps)) {
    targets.push_back(index_.id_of(symmetries_.apply(inverses_[least.symmetry], boards_[image])));
  }
  std::ranges::sort(targets);
  return targets;
}

std::optional<StateId> BoardPairs::target_at(StateId source, int steps, std::uint64_t position) {
  if (wanted_.needs_counts()) return std::nullopt;
  const BoardSymmetries::Least least = symmetries_.least(boards_[source]);
  const StateId image = class_targets(index_.id_of(least.cells), steps)[position];
  return index_.id_of(symmetries_.apply(inverses_[least.symmetry], boards_[image]));
}

std::vector<std::pair<StateId, StateId>> BoardPairs::twins(StateId source, StateId target) {
  std::vector<std::pair<StateId, StateId>> mirrors;
  for (int turn = 1; wanted_.no_mirrors && turn < std::ssize(index_.cells().symmetries); ++turn) {
    mirrors.emplace_back(index_.id_of(symmetries_.apply(turn, boards_[source])),
                         index_.id_of(symmetries_.apply(turn, boards_[target])));
  }
  return mirrors;
}

}  // namespace stepbase
