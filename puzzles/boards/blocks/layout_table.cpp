#include "puzzles/boards/blocks/layout_table.hpp"

#include <algorithm>
#include <utility>

#include "base/activity.hpp"
#include "base/error.hpp"

namespace stepbase {
namespace {

using KeyWord = LayoutSpace::Word;
constexpr std::size_t steps_bytes = sizeof(LayoutLevels::Steps);

void append_bytes(std::string& record, KeyWord number, int bits) {
  for (int byte = (bits + 7) / 8; byte-- > 0;) record += static_cast<char>(number >> 8 * byte);
}

KeyWord take_bytes(std::string_view& record, int bits) {
  KeyWord number = 0;
  for (int byte = 0; byte < (bits + 7) / 8; ++byte, record.remove_prefix(1)) {
    number = number << 8 | static_cast<std::uint8_t>(record[0]);
  }
  return number;
}

void append_key(std::string& record, const LayoutSpace& space, const KeyWord* key) {
  for (const int bits : space.word_bits()) append_bytes(record, *key++, bits);
}

}  // namespace

LayoutTable::LayoutTable(LayoutSpace space, std::uint64_t boards, Read read)
    : space_(std::move(space)),
      record_bytes_(record_bytes(space_)),
      boards_(boards),
      read_(std::move(read)) {}

LayoutTable::LayoutTable(LayoutSpace space, const std::shared_ptr<const std::string>& records)
    : LayoutTable(std::move(space), 0, [records](std::uint64_t offset, std::uint64_t size) {
        return records->substr(offset, size);
      }) {
  boards_ = records->size() / record_bytes_;
}

std::size_t LayoutTable::record_bytes(const LayoutSpace& space) {
  std::size_t bytes = steps_bytes;
  for (const int bits : space.word_bits()) bytes += (bits + 7) / 8;
  return bytes;
}

LayoutLevels LayoutTable::boards_from(const LayoutSpace& space, const Board& source,
                                      const LayoutLevels::Poll& poll) {
  const Activity listing("listing the boards");
  LayoutLevels levels(space, space.key_of(source).value());
  levels.search({.boards = max_layout_boards}, poll);
  if (levels.size() > max_layout_boards) {
    throw bad_input("{} can reach more than the limit of {}", excerpt(source.spelling()),
                    counted(max_layout_boards, "board"));
  }
  if (!levels.first_solved()) {
    throw bad_input("of the {} that {} can reach, none matches the target",
                    counted(levels.size(), "board"), excerpt(source.spelling()));
  }
  return levels;
}

std::string LayoutTable::records_from(const LayoutSpace& space, const Board& source,
                                      const LayoutLevels::Poll& poll) {
  const LayoutLevels levels = boards_from(space, source, poll);
  const Activity measuring("finding their steps");
  const std::vector<LayoutLevels::Steps> steps = levels.steps_to_target(poll);

  // With its first word beside it, a board is mostly sorted without a look at its key.
  using Sorted = std::pair<KeyWord, StateId>;
  poll(levels.bytes() + levels.size() * (steps_bytes + sizeof(Sorted) + record_bytes(space)));
  std::vector<Sorted> order;
  order.reserve(levels.size());
  for (StateId id = 0; id < levels.size(); ++id) order.emplace_back(*levels.key(id), id);
  std::ranges::sort(order, [&](const Sorted& one, const Sorted& other) {
    if (one.first != other.first) return one.first < other.first;
    const KeyWord* first = levels.key(one.second);
    const KeyWord* second = levels.key(other.second);
    return std::lexicographical_compare(first, first + space.words(), second,
                                        second + space.words());
  });
  std::string records;
  records.reserve(levels.size() * record_bytes(space));
  for (const Sorted& board : order) {
    append_key(records, space, levels.key(board.second));
    append_bytes(records, steps[board.second], 8 * steps_bytes);
  }
  return records;
}

std::optional<std::uint64_t> LayoutTable::find(const Board& board) const {
  const std::optional<LayoutSpace::Key> key = space_.key_of(board);
  return key ? find(*key) : std::nullopt;
}

std::optional<std::uint64_t> LayoutTable::find(const LayoutSpace::Key& key) const {
  std::string wanted;
  append_key(wanted, space_, key.data());
  for (std::uint64_t first = 0, end = boards_; first < end;) {
    const std::uint64_t middle = (first + end) / 2;
    const int order = read_(middle * record_bytes_, wanted.size()).compare(wanted);
    if (order == 0) return middle;
    (order < 0 ? first : end) = order < 0 ? middle + 1 : middle;
  }
  return std::nullopt;
}

int LayoutTable::steps_at(std::uint64_t record) const {
  const std::string bytes = read_((record + 1) * record_bytes_ - steps_bytes, steps_bytes);
  std::string_view rest = bytes;
  return static_cast<int>(take_bytes(rest, 8 * steps_bytes));
}

Board LayoutTable::board_at(std::uint64_t record) const {
  const std::string bytes = read_(record * record_bytes_, record_bytes_);
  std::string_view rest = bytes;
  LayoutSpace::Key key;
  for (const int bits : space_.word_bits()) key.push_back(take_bytes(rest, bits));
  std::optional<Board> board = space_.board_of(key.data());
  if (!board) throw storage_error("a stored board is malformed; run `stepbase-gen verify`");
  return std::move(*board);
}

std::optional<std::uint64_t> LayoutTable::next_with(Range steps, std::uint64_t record) const {
  while (record < boards_ && !steps.contains(steps_at(record))) ++record;
  return record < boards_ ? std::optional(record) : std::nullopt;
}

PairSummary LayoutTable::summary() const {
  PairSummary summary{.hardest_target = space_.goal().board.spelling()};
  std::uint64_t hardest = 0;
  for (std::uint64_t record = 0; record < boards_; ++record) {
    const int steps = steps_at(record);
    if (steps > summary.steps.diameter()) hardest = record;
    summary.steps.add(steps, 1);
  }
  summary.hardest_source = board_at(hardest).spelling();
  return summary;
}

}  // namespace stepbase
