// The search moves bits. This moves pieces in spellings, and walks from the table's own board to
// every other. A table is right exactly if that finds all its boards and no more, and each is 0 if
// it matches the target, and otherwise one more than its least neighbour.
#include <algorithm>
#include <atomic>
#include <memory>
#include <unordered_map>

#include "base/activity.hpp"
#include "generator/tables/table_types.hpp"
#include "puzzles/boards/blocks/layout_puzzle.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

class LayoutVerifier {
 public:
  LayoutVerifier(const Verification& verification, const LayoutEntry& entry,
                 const LayoutTable& table)
      : verification_(verification),
        entry_(entry),
        table_(table),
        cells_(table.space().goal().cells()),
        is_reached_(table.size()) {}

  void run() {
    constexpr std::size_t batch = 256;
    Activity proving("proving " + entry_.name, table_.size());
    const std::optional<std::uint64_t> first = table_.find(entry_.board);
    verification_.require(first.has_value(), entry_.name, "its first board is missing");
    std::vector<std::uint32_t> level{static_cast<std::uint32_t>(*first)};
    std::vector<Changes> changes(verification_.threads);
    is_reached_[level[0]] = true;
    std::uint64_t reached = 0;
    while (!level.empty()) {
      reached += level.size();
      std::vector<std::vector<std::uint32_t>> found((level.size() + batch - 1) / batch);
      for_each_in_parallel(found.size(), verification_.threads, [&](std::size_t item, int thread) {
        for (std::size_t at = item * batch; at < std::min((item + 1) * batch, level.size()); ++at) {
          prove(level[at], changes[thread], found[item]);
          proving.advance();
        }
      });
      level.clear();
      for (const std::vector<std::uint32_t>& some : found) {
        level.insert(level.end(), some.begin(), some.end());
      }
      std::ranges::sort(level);  // so that one board's neighbours are near the last one's
    }
    verification_.require(reached == table_.size(), entry_.name,
                          "some of its boards cannot be reached");
  }

 private:
  using Key = LayoutSpace::Key;
  // Each piece has its own bits of a key, so a move changes the same ones on every board. These
  // are by the piece's symbol, and the offsets of its two places.
  using Changes = std::unordered_map<std::uint64_t, Key>;

  [[nodiscard]] Key key_of(const Board& board) const {
    std::optional<Key> key = table_.space().key_of(board);
    if (!key) verification_.require(false, entry_.name, board.spelling() + " is missing");
    return std::move(*key);
  }

  static void flip(Key& key, const Key& bits) {
    for (std::size_t word = 0; word < key.size(); ++word) key[word] ^= bits[word];
  }

  const Key& change_by(Move move, const Board& board, Changes& changes) const {
    const std::uint64_t name =
        std::uint64_t{static_cast<std::uint8_t>(board.at(move.from))} << 32 |
        static_cast<std::uint32_t>(board.offset(move.from) << 16 | board.offset(move.to));
    const auto [known, is_new] = changes.try_emplace(name);
    if (is_new) flip(known->second = key_of(board), key_of(board.after(move)));
    return known->second;
  }

  void prove(std::uint32_t record, Changes& changes, std::vector<std::uint32_t>& found) {
    const Board board = table_.board_at(record);
    const Key key = key_of(board);
    int due = board.matches(entry_.goal.board) ? 0 : INT32_MAX;
    Key next_key;
    for (const Move move : moves_under(entry_.goal.rule, cells_, board)) {
      flip(next_key = key, change_by(move, board, changes));
      const std::optional<std::uint64_t> next = table_.find(next_key);
      if (!next) {
        verification_.require(false, entry_.name, board.after(move).spelling() + " is missing");
      }
      due = std::min(due, table_.steps_at(*next) + 1);
      if (!is_reached_[*next].exchange(true, std::memory_order_relaxed)) found.push_back(*next);
    }
    if (table_.steps_at(record) != due || table_.find(key) != record) {
      verification_.require(false, entry_.name,
                            "the distance of " + board.spelling() + " is wrong");
    }
  }

  const Verification& verification_;
  const LayoutEntry& entry_;
  const LayoutTable& table_;
  CellGraph cells_;
  std::vector<std::atomic<bool>> is_reached_;  // by record
};

}  // namespace

std::string prove(const Verification& verification, const LayoutEntry& entry) {
  const LayoutSpace space = entry.space();
  const std::uint64_t bytes =
      static_cast<std::uint64_t>(entry.pairs.steps.total()) * LayoutTable::record_bytes(space);
  const auto records = std::make_shared<const std::string>(
      ChunkReader(verification.store.database, entry.chunks(), 1).bytes_at(0, bytes));
  const LayoutTable table(space, records);
  LayoutVerifier(verification, entry, table).run();
  verification.require(table.summary() == entry.pairs, entry.name, "the histogram is wrong");
  ChunkWriter chunks(verification.rows, entry.chunks());
  chunks.append(*records);
  verification.require(chunks.finish() == entry.distances_digest, entry.name,
                       "the digest is wrong");
  entry.put_rows(verification.rows, table);
  return formatted("{}: proved all {}, each by its neighbours", entry.name,
                   counted(table.size(), "board"));
}

}  // namespace stepbase
