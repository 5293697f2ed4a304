#include "puzzles/multiples/multiple_bfs.hpp"

#include <algorithm>
#include <bit>
#include <deque>

#include "base/error.hpp"

namespace stepbase {
namespace {

constexpr int digit_sets = 1 << 10;

// A number, as its state and the number that it is without its last digit.
struct Node {
  std::uint32_t state;  // remainder * digit_sets + digits used
  std::uint32_t parent;
};

// A node's last digit is the least that leads to it from its parent.
Multiple spell(const std::deque<Node>& queue, int n, const DigitSet& set) {
  std::string digits;
  for (std::size_t at = queue.size() - 1; at != 0; at = queue[at].parent) {
    const std::uint32_t before = queue[queue[at].parent].state;
    int digit = queue[at].parent == 0 ? 1 : 0;
    while (!set.contains(digit) || (before / digit_sets * set.base() + digit) % n * digit_sets +
                                           (before % digit_sets | 1U << digit) !=
                                       queue[at].state) {
      ++digit;
    }
    digits += static_cast<char>('0' + digit);
  }
  return Multiple::written({digits.rbegin(), digits.rend()});
}

}  // namespace

std::vector<std::optional<Multiple>> multiples_by_bfs(int n, Range ms, const DigitSet& set,
                                                      std::uint64_t most_states) {
  std::vector<std::optional<Multiple>> answers(ms.size());
  std::vector<bool> seen(static_cast<std::size_t>(n) * digit_sets);
  std::deque<Node> queue{{0, 0}};
  std::int64_t most = ms.last;  // the largest m with no answer yet
  for (std::uint32_t head = 0; head < queue.size() && most >= ms.first; ++head) {
    if (queue.size() > most_states) {
      throw bad_input(
          "with both m and a set of digits or a base, a search is past its limit of {} states; "
          "take a smaller n or m",
          with_commas(most_states));
    }
    const std::uint32_t state = queue[head].state;
    const int digits = std::popcount(state % digit_sets);
    std::uint32_t remainder = (state / digit_sets * set.base() + n - 1) % n;
    for (int digit = 0; digit < set.base(); ++digit) {
      if (++remainder == static_cast<std::uint32_t>(n)) remainder = 0;
      const std::uint32_t next = remainder * digit_sets + (state % digit_sets | 1U << digit);
      const int m = digits + (~state >> digit & 1);
      if (!set.contains(digit) || seen[next] || m > most || (head == 0 && digit == 0)) continue;
      seen[next] = true;
      queue.push_back({next, head});
      if (remainder != 0 || m < ms.first || answers[m - ms.first]) continue;
      answers[m - ms.first] = spell(queue, n, set);
      while (most >= ms.first && answers[most - ms.first]) --most;
    }
  }
  return answers;
}

std::optional<Multiple> digit_multiple_by_bfs(int n, const DigitSet& set) {
  struct Number {
    std::uint32_t remainder;
    std::uint32_t parent;
    char digit;
  };
  const std::vector<std::uint32_t> digits = set.digits();
  std::vector<Number> queue{{}};
  std::vector<bool> seen(n);
  for (std::uint32_t head = 0; head < queue.size(); ++head) {
    for (const std::uint32_t digit : digits) {
      const std::uint32_t remainder = (queue[head].remainder * set.base() + digit) % n;
      if (seen[remainder] || (head == 0 && digit == 0)) continue;
      seen[remainder] = true;
      queue.push_back({remainder, head, static_cast<char>('0' + digit)});
      if (remainder != 0) continue;
      std::string text;
      for (std::size_t at = queue.size() - 1; at != 0; at = queue[at].parent) {
        text += queue[at].digit;
      }
      return Multiple::written({text.rbegin(), text.rend()});
    }
  }
  return std::nullopt;
}

std::uint64_t multiples_bfs_bytes(int n, Range ms) {
  std::uint64_t sets = 0;
  for (unsigned used = 0; used < digit_sets; ++used) sets += std::popcount(used) <= ms.last ? 1 : 0;
  return n * (digit_sets / 8 + sets * (sizeof(Node) + 1));
}

}  // namespace stepbase
