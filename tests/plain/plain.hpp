// The three puzzles solved in the most obvious way. Nothing here uses the product's code.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace stepbase::plain {

// Boards are spelt "1100/0#00"; a rule is "slide", "king" or "knight", or a graph's links, each
// from its lower end and between spaces: " 0-1 0-2 ".
std::vector<std::string> next_boards(const std::string& board, const std::string& rule);
// Every board with these walls and as many pieces of each kind, sorted.
std::vector<std::string> boards_like(const std::string& board);

struct Reached {
  int steps;
  std::uint64_t solutions;  // shortest ones
};
using Reach = std::map<std::string, Reached>;

Reach reach_of_board(const std::string& source, const std::string& rule = "slide");
// ASCII words, each compared with every other. The source need not be in the list.
Reach reach_of_word(const std::string& source, const std::vector<std::string>& words,
                    bool edits = false);
std::optional<int> steps_in(const Reach& reach, const std::string& target);

bool is_board_path(const std::vector<std::string>& path, const std::string& rule = "slide");
bool is_ladder(const std::vector<std::string>& path, const std::vector<std::string>& words);

// By one BFS over (digits used, remainder); "" if there is none.
std::string multiple(int n, int m);
// By one BFS over remainders. The digits are rising.
std::string digit_multiple(int n, const std::string& digits, int base = 10);
// By trying n, 2n, 3n... up to `most_factor` times n; "" if none of those will do.
std::string multiple_by_trial(int n, int m, int most_factor);
std::string product(const std::string& digits, int factor);

// A set's boards as numbers, with a prebuilt adjacency array.
struct BoardGraph {
  explicit BoardGraph(const std::string& like, const std::string& rule = "slide");

  // A queue BFS. The result is by number, with 255 where there is no way, until the next call.
  const std::vector<std::uint8_t>& steps_from(std::uint32_t source);

  std::vector<std::string> boards;
  std::vector<std::uint32_t> starts;
  std::vector<std::uint32_t> links;

 private:
  std::vector<std::uint8_t> steps_;
  std::vector<std::uint32_t> queue_;
};

}  // namespace stepbase::plain
