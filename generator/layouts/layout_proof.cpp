// The search moves bits. This moves pieces in spellings, and walks from the table's own board to
// every other. A table is right exactly if that finds all its boards and no more, and each is 0 if
// it matches the target, and otherwise one more than its least neighbour.
#include <atomic>
#include <memory>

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
    std::vector<std::uint32_t> level{record_of(entry_.board)};
    is_reached_[level[0]] = true;
    std::uint64_t reached = 0;
    while (!level.empty()) {
      reached += level.size();
      std::vector<std::vector<std::uint32_t>> found((level.size() + batch - 1) / batch);
      for_each_in_parallel(found.size(), verification_.threads,
                           [&](std::size_t item, int /*thread*/) {
                             for (std::size_t at = item * batch;
                                  at < std::min((item + 1) * batch, level.size()); ++at) {
                               prove(level[at], found[item]);
                               proving.advance();
                             }
                           });
      level.clear();
      for (const std::vector<std::uint32_t>& some : found) {
        level.insert(level.end(), some.begin(), some.end());
      }
    }
    verification_.require(reached == table_.size(), entry_.name,
                          "some of its boards cannot be reached");
  }

 private:
  [[nodiscard]] std::uint32_t record_of(const Board& board) const {
    const std::optional<std::uint64_t> record = table_.find(board);
    if (!record) verification_.require(false, entry_.name, board.spelling() + " is missing");
    return *record;
  }

  void prove(std::uint32_t record, std::vector<std::uint32_t>& found) {
    const Board board = table_.board_at(record);
    int due = board.matches(entry_.goal.board) ? 0 : INT32_MAX;
    for (const Move move : moves_under(entry_.goal.rule, cells_, board)) {
      const std::uint32_t next = record_of(board.after(move));
      due = std::min(due, table_.steps_at(next) + 1);
      if (!is_reached_[next].exchange(true, std::memory_order_relaxed)) found.push_back(next);
    }
    if (table_.steps_at(record) != due || record_of(board) != record) {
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
