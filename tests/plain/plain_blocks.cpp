#include "tests/plain/plain_blocks.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <unordered_map>

#include "tests/plain/plain.hpp"

namespace stepbase::plain {
namespace {

bool is_rigid(const std::string& rule) {
  return rule.starts_with("blocks") || rule.starts_with("cars");
}

bool is_letter(char cell) { return cell != '0' && cell != '#' && cell != '/'; }

// Moves the piece by that offset in the spelling, unless something is in its way.
bool shift(std::string& board, char piece, int offset) {
  const int size = static_cast<int>(board.size());
  for (int at = 0; at < size; ++at) {
    const int to = at + offset;
    if (board[at] == piece && (to < 0 || to >= size || (board[to] != '0' && board[to] != piece))) {
      return false;
    }
  }
  for (int count = 0; count < size; ++count) {
    const int at = offset < 0 ? count : size - 1 - count;
    if (board[at] == piece) std::swap(board[at], board[at + offset]);
  }
  return true;
}

// Each unnamed piece gets its symbol from the order in which they appear.
std::string relettered(std::string board, const std::string& target) {
  std::array<char, 128> letters{};
  char next = 1;
  for (char& cell : board) {
    if (!is_letter(cell)) continue;
    if (letters[cell] == 0) letters[cell] = target.find(cell) == std::string::npos ? next++ : cell;
    cell = letters[cell];
  }
  return board;
}

}  // namespace

std::vector<std::string> next_layouts(const std::string& board, const std::string& rule) {
  if (!is_rigid(rule)) return next_boards(board, rule);
  const int row = static_cast<int>(board.find('/')) + 1;
  const bool goes_on = rule.ends_with("line");
  const bool turns = rule.ends_with("piece");
  std::vector<std::string> boards;
  for (std::size_t first = 0; first < board.size(); ++first) {
    const char piece = board[first];
    if (!is_letter(piece) || board.find(piece) != first) continue;
    std::vector<int> offsets{-1, 1, -row, row};
    if (rule.starts_with("cars")) {
      offsets = board[first + 1] == piece ? std::vector{-1, 1} : std::vector{-row, row};
    }
    const auto own = std::ssize(boards);
    const auto move_from = [&](const std::string& start) {
      for (const int offset : offsets) {
        for (std::string moved = start; shift(moved, piece, offset);) {
          if (moved != board &&
              std::find(boards.begin() + own, boards.end(), moved) == boards.end()) {
            boards.push_back(moved);
          }
          if (!goes_on) break;
        }
      }
    };
    move_from(board);
    for (std::size_t at = own; turns && at < boards.size(); ++at) {
      move_from(std::string(boards[at]));
    }
  }
  return boards;
}

bool matches(const std::string& board, const std::string& target) {
  return std::ranges::equal(board, target,
                            [](char own, char due) { return due == '?' || own == due; });
}

std::optional<int> layout_steps(const std::string& source, const std::string& target,
                                const std::string& rule) {
  const auto usual = [&](const std::string& board) {
    return is_rigid(rule) ? relettered(board, target) : board;
  };
  std::queue<std::string> queue({usual(source)});
  std::unordered_map<std::string, int> steps{{queue.front(), 0}};
  for (; !queue.empty(); queue.pop()) {
    const int here = steps[queue.front()];
    if (matches(queue.front(), target)) return here;
    for (const std::string& next : next_layouts(queue.front(), rule)) {
      if (const auto [known, is_new] = steps.try_emplace(usual(next), here + 1); is_new) {
        queue.push(known->first);
      }
    }
  }
  return std::nullopt;
}

}  // namespace stepbase::plain
