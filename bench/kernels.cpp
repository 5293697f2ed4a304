// The inner searches alone, for tuning: cmake --build build --target kernels && build/bin/kernels
#include <benchmark/benchmark.h>

#include "generator/sets/board_space.hpp"
#include "puzzles/boards/index/board_symmetries.hpp"
#include "puzzles/multiples/multiple_search.hpp"

namespace stepbase {
namespace {

void search_one_block(benchmark::State& state, const char* set, Rows rows) {
  const BoardIndex index(*BoardSet::named(set));
  const BoardClasses classes(index, BoardSymmetries(index));
  const BoardSpace space(index, true);
  const auto sources = std::span(classes.least).first(std::min(classes.even, lane_count));
  BlockSearch search;
  while (state.KeepRunning()) benchmark::DoNotOptimize(space.search(search, sources, rows));
}
BENCHMARK_CAPTURE(search_one_block, with_rows, "4x4-8", Rows::halved);
BENCHMARK_CAPTURE(search_one_block, king, "4x4-8-king", Rows::none);
BENCHMARK_CAPTURE(search_one_block, past_the_cache, "4x5-10", Rows::none);

void multiple_of_large_n(benchmark::State& state) {
  for (int n = 1; state.KeepRunning(); n = (n + 618'032) % max_n + 1) {
    benchmark::DoNotOptimize(smallest_multiple(n, static_cast<int>(state.range(0))));
  }
}
BENCHMARK(multiple_of_large_n)->DenseRange(1, max_m);

}  // namespace
}  // namespace stepbase
