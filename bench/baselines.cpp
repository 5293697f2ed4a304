// The plain methods, timed on one core. Each prints its answers and then, last, its seconds.
//   baselines boards BOARD STRIDE   a BFS from every STRIDE-th board: "source sum_of_steps"
//   baselines pairs BOARD           a BFS for each "source,target" on standard input: the steps
//   baselines goal BOARD            a BFS with a queue and a hash map: the boards at each distance
//   baselines layouts RULE          a BFS over strings for each "source,target" on standard input
//   baselines digits DIGITS STRIDE  a BFS for every STRIDE-th n to 100,000: "n multiple"
//   baselines multiples STRIDE      a BFS for each m and every STRIDE-th n to 1000: "n m multiple"
#include <algorithm>
#include <chrono>
#include <iostream>
#include <numeric>
#include <queue>
#include <unordered_map>

#include "tests/plain/plain.hpp"
#include "tests/plain/plain_blocks.hpp"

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

// For slides, on up to 16 cells. A board is a number, with four bits to a cell.
std::vector<std::uint64_t> goal_histogram(std::string goal) {
  const int width = static_cast<int>(goal.find('/'));
  std::erase(goal, '/');
  const int cells = static_cast<int>(goal.size());
  std::queue<std::uint64_t> queue({std::stoull(goal, nullptr, 16)});
  std::unordered_map<std::uint64_t, std::size_t> steps{{queue.front(), 0}};
  std::vector<std::uint64_t> histogram;
  for (; !queue.empty(); queue.pop()) {
    const std::uint64_t board = queue.front();
    const std::size_t here = steps[board];
    histogram.resize(here + 1);
    ++histogram[here];
    for (int hole = 0; hole < cells; ++hole) {
      if ((board >> 4 * hole & 15) != 0) continue;
      for (const int from : {hole - width, hole + width, hole % width > 0 ? hole - 1 : -1,
                             (hole + 1) % width > 0 ? hole + 1 : -1}) {
        if (from < 0 || from >= cells) continue;
        const std::uint64_t piece = board >> 4 * from & 15;
        const std::uint64_t next = board ^ piece << 4 * from ^ piece << 4 * hole;
        if (steps.try_emplace(next, here + 1).second) queue.push(next);
      }
    }
  }
  return histogram;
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
  } else if (argc == 3 && words[1] == "goal") {
    for (const std::uint64_t boards : timed([&] { return goal_histogram(words[2]); })) {
      std::cout << boards << '\n';
    }
  } else if (argc == 3 && words[1] == "layouts") {
    for (std::string source, target;
         std::getline(std::cin, source, ',') && std::getline(std::cin, target);) {
      std::cout << timed([&] {
                     return stepbase::plain::layout_steps(source, target, words[2]);
                   }).value_or(-1)
                << '\n';
    }
  } else if (argc == 4 && words[1] == "digits") {
    for (int n = 1; n <= 100'000; n += std::atoi(argv[3])) {
      std::cout << n << ' ' << timed([&] { return stepbase::plain::digit_multiple(n, words[2]); })
                << '\n';
    }
  } else if (argc == 3 && words[1] == "multiples") {
    search_multiples(std::atoi(argv[2]), timed);
  } else {
    std::cerr << "usage: see the top of bench/baselines.cpp\n";
    return 2;
  }
  std::cout << timed.seconds() << '\n';
}
