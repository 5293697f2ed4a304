#include "generator/sets/histogram_proof.hpp"

#include <algorithm>
#include <cmath>

#include "generator/publish/record.hpp"
#include "generator/sets/board_space.hpp"
#include "generator/sets/boards_job.hpp"
#include "system/machine.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

// Two boards are joined exactly if each connected region has as many pieces in both.
Count joined_pairs(const BoardSet& set) {
  std::vector<Count> ways(set.pieces() + 1);  // by the pieces in the regions so far
  ways[0] = 1;
  for (const std::vector<StateId>& region : members_of_components(set.cells().graph)) {
    const auto size = static_cast<int>(region.size());
    for (int all = set.pieces(); all > 0; --all) {
      for (int here = 1; here <= all; ++here) {
        ways[all] += ways[all - here] * binomial(size, here) * binomial(size, here);
      }
    }
  }
  return ways.back();
}

}  // namespace

HistogramChecks::HistogramChecks(const Verification& verification, const SetEntry& entry)
    : verification_(verification), entry_(entry), set_(entry.set), flow_(entry.set.cells()) {}

std::string HistogramChecks::check_totals() {
  const Distribution& steps = entry_.pairs.steps;
  const auto is_even = [](Count count) { return count % 2 == 0; };
  require(steps.total() == joined_pairs(set_) && steps.at(0) == set_.boards() &&
              steps.at(1) == 2 * set_.edges() &&
              std::all_of(steps.pairs.begin() + 1, steps.pairs.end(), is_even),
          "the histogram's totals are wrong");
  const Board source = Board::parse(entry_.pairs.hardest_source);
  const Board target = Board::parse(entry_.pairs.hardest_target);
  require(set_.contains(source) && set_.contains(target) &&
              flow_.steps(source, target) == steps.diameter(),
          "the hardest pair is wrong");
  return formatted(
      "checked the totals of {} and those at 0 and 1 steps by formula, and the hardest pair by the "
      "flow",
      counted(set_.pairs(), "pair"));
}

std::string HistogramChecks::check_block_search() {
  if (set_.boards() > max_numbered_boards) return "it has too many boards for the block search";
  return entry_.is_swept ? repeat_by_blocks() : sample_blocks();
}

std::string HistogramChecks::repeat_by_blocks() {
  constexpr double plain_visits_per_second = 3e8;
  const BoardsJob job({set_, entry_.name});
  const Cost cost = job.cost();
  if (cost.core_seconds * plain_visits_per_second > verification_.most_work ||
      cost.shared_bytes + verification_.threads * cost.thread_bytes >
          static_cast<double>(usable_memory())) {
    return "left out the block search, as too costly";
  }
  const std::unique_ptr<Work> work = job.cut();
  const std::vector<Solver> solvers = work->solvers(verification_.threads);
  std::vector<PairSummary> shares(work->blocks().size());
  for_each_in_parallel(shares.size(), verification_.threads, [&](std::size_t block, int thread) {
    shares[block] = RecordReader(solvers[thread](static_cast<std::int64_t>(block))[0]).pairs();
  });
  PairSummary pairs;
  for (const PairSummary& share : shares) pairs.add(share);
  require(pairs == entry_.pairs, "the histogram differs from the block search's");
  return "found the same histogram by the block search";
}

std::string HistogramChecks::sample_blocks() {
  constexpr std::size_t sampled_sources = 8;
  constexpr double search_bytes_per_board = 150;
  if (BoardSpace::bytes_for(set_) + search_bytes_per_board * static_cast<double>(set_.boards()) >
      static_cast<double>(usable_memory())) {
    return "did not sample the block search, for lack of memory";
  }
  const BoardIndex index(set_);
  const BoardSpace boards(index, true);
  const Board hardest = Board::parse(entry_.pairs.hardest_source);
  std::vector<StateId> sources{index.id_of(index.cells_of(hardest))};
  while (sources.size() < sampled_sources) sources.push_back(random_.below(index.size()));
  BlockSearch search;
  for (const int parity : {0, 1}) {
    std::vector<StateId> block = sources;
    std::erase_if(block, [&](StateId id) { return index.parity(index.board_at(id)) != parity; });
    if (block.empty()) continue;
    const BlockResult result = boards.search(search, block, Rows::none);
    for (std::size_t lane = 0; lane < block.size(); ++lane) {
      const Distribution profile =
          Distribution::of(steps_from(boards.graph(), boards.state_of(block[lane])));
      require(profile == profile_of(result.rings[lane]), "the block search differs from plain BFS");
      for (int steps = 0; steps <= profile.diameter(); ++steps) {
        require(profile.at(steps) <= entry_.pairs.steps.at(steps), "the histogram lacks pairs");
      }
    }
  }
  return formatted("sampled the block search against plain BFS from {} boards", sampled_sources);
}

Board HistogramChecks::random_board() {
  Shuffle cells(set_.shape().free_cells());
  Cells pieces = 0;
  for (int piece = 0; piece < set_.pieces(); ++piece) pieces |= Cells{1} << cells.take(random_);
  return set_.board(pieces);
}

// By Dvoretzky, Kiefer and Wolfowitz, a right histogram fails this less than once in 10^12 seeds.
std::string HistogramChecks::check_random_pairs() {
  const int draws = static_cast<int>(std::min<Count>(20'000, set_.pairs()));
  const double most_gap = std::sqrt(std::log(2e12) / (2 * draws));
  const Distribution& due = entry_.pairs.steps;
  Distribution found;
  for (int draw = 0; draw < draws; ++draw) {
    const Board source = random_board();
    if (const std::optional<int> steps = flow_.steps(source, random_board())) found.add(*steps, 1);
  }
  double gap = 0;
  bool is_near = found.diameter() <= due.diameter();
  for (int steps = 0; steps <= due.diameter(); ++steps) {
    gap += static_cast<double>(found.at(steps)) / draws -
           static_cast<double>(due.at(steps)) / static_cast<double>(set_.pairs());
    is_near &= std::abs(gap) <= most_gap;
  }
  require(is_near, "random pairs do not fit the histogram");
  return formatted("{} by the flow fit the histogram", counted(draws, "random pair"));
}

}  // namespace stepbase
