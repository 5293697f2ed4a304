#include "generator/layouts/layout_job.hpp"

#include <memory>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "puzzles/boards/model/target.hpp"
#include "system/interrupt.hpp"

namespace stepbase {
namespace {

std::string layout_name(const Board& board, const Goal& goal) {
  const bool says_all = goal.rule.rigid().has_value();
  const std::string name =
      says_all ? board.spelling() : formatted("{}-to-{}", board.spelling(), goal.board.spelling());
  return goal.rule == MoveRule::slide ? name : formatted("{}-{}", name, goal.rule.label());
}

LayoutLevels::Poll within_memory(const std::string& name, double most_bytes) {
  return [=](std::uint64_t bytes) {
    stop_if_interrupted();
    if (static_cast<double>(bytes) <= most_bytes) return;
    throw bad_input(
        "{} needs more than the {} of memory that is available; allow more with --memory", name,
        size_text(most_bytes));
  };
}

// While they are sorted for the views.
double row_bytes(const LayoutEntry& entry, double boards) {
  return boards > max_goal_rows ? 0
                                : boards * static_cast<double>(100 + entry.board.spelling().size());
}

class LayoutWork final : public WholeWork {
 public:
  explicit LayoutWork(LayoutEntry entry) : entry_(std::move(entry)) {}

  void solve(Means means, const TakeProgress& /*advance*/) override {
    const LayoutLevels::Poll poll = within_memory(entry_.name, means.bytes);
    const LayoutSpace space = entry_.space();
    records_ =
        std::make_shared<const std::string>(LayoutTable::records_from(space, entry_.board, poll));
    const std::size_t boards = records_->size() / LayoutTable::record_bytes(space);
    poll(records_->size() +
         static_cast<std::uint64_t>(row_bytes(entry_, static_cast<double>(boards))));
  }

  std::string store(const ReadBlock& /*read*/, Edition& edition) const override {
    const LayoutTable table(entry_.space(), records_);
    LayoutEntry entry = entry_;
    entry.id = edition.make_room_for(entry.name);
    entry.pairs = table.summary();
    entry.distances_digest = edition.put_chunks(entry.chunks(), *records_);
    entry.put_rows(edition.rows(), table);
    edition.manifest().put(entry);
    return formatted("{} ({}, up to {} away)", entry.name, counted(table.size(), "board"),
                     counted(entry.pairs.steps.diameter(), "step"));
  }

 private:
  LayoutEntry entry_;
  std::shared_ptr<const std::string> records_;
};

}  // namespace

LayoutJob::LayoutJob(const Board& board, const Goal& goal, const std::optional<std::string>& name,
                     std::uint64_t bytes)
    : entry_{board, goal, name.value_or(layout_name(board, goal))}, bytes_(bytes) {
  require_pair(board, goal);
  require_goal_name(entry_.name);
}

// Listing the boards is about two fifths of the work.
Cost LayoutJob::examined_cost() const {
  const Stopwatch watch;
  const LayoutSpace space = entry_.space();
  const LayoutLevels levels = LayoutTable::boards_from(
      space, entry_.board, within_memory(entry_.name, static_cast<double>(bytes_)));
  const double boards = levels.size();
  const double records = boards * static_cast<double>(LayoutTable::record_bytes(space));
  const double rows = boards > max_goal_rows ? 0 : boards;
  constexpr double sorting_bytes = 18;  // for each board
  return {.states = levels.size(),
          .blocks = 0,
          .shared_bytes =
              records + std::max(static_cast<double>(levels.bytes()) + sorting_bytes * boards,
                                 row_bytes(entry_, boards)),
          .disk_bytes = Cost::disk_for_a_chunk_byte * records +
                        1.15 * rows * static_cast<double>(8 + entry_.board.spelling().size()),
          .part_bytes = 0,
          .serial_seconds = 2.5 * watch.seconds() + 3e-6 * rows};
}

Job::Remainder LayoutJob::remaining_work(const Manifest& held, bool force) const {
  const auto* stored = held_as<LayoutEntry>(held, entry_.name);
  if (stored != nullptr && stored->rules() != entry_.rules()) {
    return {std::make_unique<LayoutJob>(*this), "the goal " + stored->rules()};
  }
  if (stored != nullptr && !force) return {};
  return {std::make_unique<LayoutJob>(*this)};
}

std::unique_ptr<Work> LayoutJob::cut() const { return std::make_unique<LayoutWork>(entry_); }

}  // namespace stepbase
