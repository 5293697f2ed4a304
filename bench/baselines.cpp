// The plain methods, timed on one core. Each prints its answers and then, last, its seconds.
//   baselines boards BOARD STRIDE   a BFS from every STRIDE-th board: "source sum_of_steps"
//   baselines pairs BOARD           a BFS for each "source,target" on standard input: the steps
//   baselines multiples STRIDE      a BFS for each m and every STRIDE-th n to 1000: "n m multiple"
#include <algorithm>
#include <chrono>
#include <iostream>
#include <numeric>

#include "tests/plain/plain.hpp"

namespace {

using stepbase::plain::BoardGraph;

// Adds up the time of the searches alone.
class Timer {
 public:
  template <typename Search>
  auto operator()(Search search) {
    const auto start = std::chrono::steady_clock::now();
    auto result = search();
    total_ += std::chrono::steady_clock::now() - start;
    return result;
  }
  [[nodiscard]] double seconds() const { return total_.count(); }

 private:
  std::chrono::duration<double> total_{};
};

void search_boards(BoardGraph graph, int stride, Timer& timed) {
  for (std::uint32_t source = 0; source < graph.boards.size(); source += stride) {
    const auto& steps = *timed([&] { return &graph.steps_from(source); });
    std::cout << graph.boards[source] << ' ' << std::accumulate(steps.begin(), steps.end(), 0L)
              << '\n';
  }
}

void search_pairs(BoardGraph graph, Timer& timed) {
  const auto id_of = [&](const std::string& board) {
    return std::ranges::lower_bound(graph.boards, board) - graph.boards.begin();
  };
  for (std::string source, target;
       std::getline(std::cin, source, ',') && std::getline(std::cin, target);) {
    const std::uint32_t first = id_of(source);
    std::cout << int{(*timed([&] { return &graph.steps_from(first); }))[id_of(target)]} << '\n';
  }
}

void search_multiples(int stride, Timer& timed) {
  for (int n = (stride + 1) / 2; n <= 1000; n += stride) {
    for (int m = 1; m <= 10; ++m) {
      std::cout << n << ' ' << m << ' ' << timed([&] { return stepbase::plain::multiple(n, m); })
                << '\n';
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv, argv + argc);
  Timer timed;
  if (argc == 4 && words[1] == "boards") {
    search_boards(BoardGraph(words[2]), std::atoi(argv[3]), timed);
  } else if (argc == 3 && words[1] == "pairs") {
    search_pairs(BoardGraph(words[2]), timed);
  } else if (argc == 3 && words[1] == "multiples") {
    search_multiples(std::atoi(argv[2]), timed);
  } else {
    std::cerr << "usage: see the top of bench/baselines.cpp\n";
    return 2;
  }
  std::cout << timed.seconds() << '\n';
}
