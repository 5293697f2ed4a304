#include "tests/plain/plain.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <set>

namespace stepbase::plain {
namespace {

bool is_leap(int from, int to, int stride, const std::string& rule) {
  if (rule.starts_with(' ')) {
    return rule.find(' ' + std::to_string(std::min(from, to)) + '-' +
                     std::to_string(std::max(from, to)) + ' ') != std::string::npos;
  }
  const int rows = std::abs(from / stride - to / stride);
  const int columns = std::abs(from % stride - to % stride);
  if (rule == "knight") return rows * columns == 2;
  return rule == "king" ? std::max(rows, columns) == 1 : rows + columns == 1;
}

bool differ_by_one(const std::string& a, const std::string& b) {
  if (a.size() != b.size()) return false;
  int differences = 0;
  for (std::size_t at = 0; at < a.size(); ++at) differences += a[at] == b[at] ? 0 : 1;
  return differences == 1;
}

int edit_distance(const std::string& a, const std::string& b) {
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::vector<int> next{row[0] + 1};
    for (std::size_t at = 0; at < b.size(); ++at) {
      next.push_back(
          std::min({next[at] + 1, row[at + 1] + 1, row[at] + (letter == b[at] ? 0 : 1)}));
    }
    row = next;
  }
  return row.back();
}

template <typename Next>
Reach reach_of(const std::string& source, Next next) {
  Reach reach{{source, {0, 1}}};
  std::vector<std::string> queue{source};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Reached here = reach.at(queue[head]);
    for (const std::string& state : next(queue[head])) {
      const auto entry = reach.try_emplace(state, Reached{here.steps + 1, 0});
      if (entry.second) queue.push_back(state);
      if (entry.first->second.steps == here.steps + 1) {
        entry.first->second.solutions += here.solutions;
      }
    }
  }
  return reach;
}

}  // namespace

std::vector<std::string> next_boards(const std::string& board, const std::string& rule) {
  const int stride = static_cast<int>(board.find('/')) + 1;
  std::vector<std::string> boards;
  for (int from = 0; from < std::ssize(board); ++from) {
    for (int to = 0; board[from] > '0' && to < std::ssize(board); ++to) {
      if (board[to] == '0' && is_leap(from, to, stride, rule)) {
        std::string& next = boards.emplace_back(board);
        std::swap(next[from], next[to]);
      }
    }
  }
  return boards;
}

std::vector<std::string> boards_like(const std::string& board) {
  const auto is_cell = [](char symbol) { return symbol != '/' && symbol != '#'; };
  std::string cells;
  std::copy_if(board.begin(), board.end(), std::back_inserter(cells), is_cell);
  std::sort(cells.begin(), cells.end());
  std::vector<std::string> boards;
  do {
    auto cell = cells.begin();
    for (char& symbol : boards.emplace_back(board)) symbol = is_cell(symbol) ? *cell++ : symbol;
  } while (std::next_permutation(cells.begin(), cells.end()));
  return boards;
}

Reach reach_of_board(const std::string& source, const std::string& rule) {
  return reach_of(source, [&](const std::string& board) { return next_boards(board, rule); });
}

Reach reach_of_word(const std::string& source, const std::vector<std::string>& words, bool edits) {
  const std::set<std::string> distinct(words.begin(), words.end());
  return reach_of(source, [&](const std::string& word) {
    std::vector<std::string> next;
    for (const std::string& other : distinct) {
      if (edits ? edit_distance(word, other) == 1 : differ_by_one(word, other)) {
        next.push_back(other);
      }
    }
    return next;
  });
}

std::optional<int> steps_in(const Reach& reach, const std::string& target) {
  return reach.contains(target) ? std::optional(reach.at(target).steps) : std::nullopt;
}

bool is_board_path(const std::vector<std::string>& path, const std::string& rule) {
  for (std::size_t at = 1; at < path.size(); ++at) {
    if (std::ranges::count(next_boards(path[at - 1], rule), path[at]) == 0) return false;
  }
  return !path.empty();
}

bool is_ladder(const std::vector<std::string>& path, const std::vector<std::string>& words) {
  for (std::size_t at = 1; at < path.size(); ++at) {
    if (!differ_by_one(path[at - 1], path[at]) || std::ranges::count(words, path[at]) == 0) {
      return false;
    }
  }
  return !path.empty();
}

std::string multiple(int n, int m) {
  struct Number {
    int used;
    int remainder;
    int parent;
    int digit;
  };
  std::vector<Number> queue{{0, 0, 0, 0}};
  std::vector<char> seen(1024 * static_cast<std::size_t>(n));
  for (int head = 0; head < std::ssize(queue); ++head) {
    for (int digit = head == 0 ? 1 : 0; digit <= 9; ++digit) {
      const Number next{queue[head].used | 1 << digit, (queue[head].remainder * 10 + digit) % n,
                        head, digit};
      char& is_seen = seen[next.used * n + next.remainder];
      if (is_seen != 0) continue;
      is_seen = 1;
      const int distinct = static_cast<int>(std::bitset<10>(next.used).count());
      if (distinct > m) continue;
      queue.push_back(next);
      if (distinct < m || next.remainder != 0) continue;
      std::string digits;
      for (auto at = queue.size() - 1; at != 0; at = queue[at].parent) {
        digits += std::to_string(queue[at].digit);
      }
      return {digits.rbegin(), digits.rend()};
    }
  }
  return "";
}

std::string digit_multiple(int n, const std::string& digits, int base) {
  struct Number {
    int remainder;
    int parent;
    char digit;
  };
  std::vector<Number> queue{{0, 0, 0}};
  std::vector<char> seen(n);
  for (int head = 0; head < std::ssize(queue); ++head) {
    for (const char digit : digits) {
      const int remainder = (queue[head].remainder * base + digit - '0') % n;
      if (seen[remainder] != 0 || (head == 0 && digit == '0')) continue;
      seen[remainder] = 1;
      queue.push_back({remainder, head, digit});
      if (remainder != 0) continue;
      std::string text;
      for (auto at = queue.size() - 1; at != 0; at = queue[at].parent) text += queue[at].digit;
      return {text.rbegin(), text.rend()};
    }
  }
  return "";
}

std::string multiple_by_trial(int n, int m, int most_factor) {
  for (std::int64_t factor = 1; factor <= most_factor; ++factor) {
    std::string digits = std::to_string(factor * n);
    std::bitset<10> used;
    for (const char digit : digits) used.set(digit - '0');
    if (static_cast<int>(used.count()) == m) return digits;
  }
  return "";
}

std::string product(const std::string& digits, int factor) {
  std::string result = digits;
  std::int64_t carry = 0;
  for (auto digit = result.rbegin(); digit != result.rend(); ++digit, carry /= 10) {
    carry += std::int64_t{*digit - '0'} * factor;
    *digit = static_cast<char>('0' + carry % 10);
  }
  return carry == 0 ? result : std::to_string(carry) + result;
}

BoardGraph::BoardGraph(const std::string& like, const std::string& rule)
    : boards(boards_like(like)), starts{0}, steps_(boards.size()), queue_(boards.size()) {
  for (const std::string& board : boards) {
    for (const std::string& next : next_boards(board, rule)) {
      links.push_back(std::ranges::lower_bound(boards, next) - boards.begin());
    }
    starts.push_back(links.size());
  }
}

const std::vector<std::uint8_t>& BoardGraph::steps_from(std::uint32_t source) {
  // Plain pointers, since a write through a byte could otherwise change any vector's.
  std::uint8_t* const steps = steps_.data();
  std::uint32_t* const queue = queue_.data();
  const std::uint32_t* const first_link = starts.data();
  const std::uint32_t* const link = links.data();
  std::ranges::fill(steps_, 255);
  steps[source] = 0;
  queue[0] = source;
  for (std::uint32_t head = 0, tail = 1; head < tail; ++head) {
    const std::uint32_t state = queue[head];
    const std::uint8_t further = steps[state] + 1;
    for (std::uint32_t at = first_link[state], end = first_link[state + 1]; at < end; ++at) {
      if (steps[link[at]] != 255) continue;
      steps[link[at]] = further;
      queue[tail++] = link[at];
    }
  }
  return steps_;
}

}  // namespace stepbase::plain
