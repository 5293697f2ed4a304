#include "generator/goals/goal_job.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "generator/goals/goal_search.hpp"
#include "schema/tables/goals/goal_writer.hpp"
#include "system/large_array.hpp"

namespace stepbase {

class GoalJob::GoalWork final : public WholeWork {
 public:
  explicit GoalWork(const GoalJob& job) : job_(job), index_(job.index_) {}

  void solve(Means means, const TakeProgress& advance) override {
    steps_.assign(index_.size(), no_way);
    const auto take_level = [&](std::uint64_t boards) {
      if (histogram_.diameter() == max_goal_steps) {
        throw bad_input(
            "some boards are more than {} steps from the goal, which is a table's limit",
            max_goal_steps);
      }
      histogram_.pairs.push_back(boards);
      advance(boards);
    };
    const GoalSearch search{index_, steps_.data(), means.threads, take_level};
    if (job_.takes_queue()) {
      search_by_queue(search);
    } else {
      search_by_matrices(search);
    }
  }

  std::string store(const ReadBlock& /*read*/, Edition& edition) const override {
    const std::string_view steps(reinterpret_cast<const char*>(steps_.data()), index_.size());
    const Slot farthest = steps.find(static_cast<char>(histogram_.diameter()));
    GoalEntry entry{
        .goal = index_.goal(),
        .name = job_.name_,
        .method = name_of(job_.method_),
        .id = edition.make_room_for(job_.name_),
        .pairs = {histogram_, index_.board_at(farthest), index_.goal().board.spelling()}};
    entry.distances_digest = edition.put_chunks(entry.chunks(), steps);
    put_goal(edition.rows(), entry, index_, steps);
    edition.manifest().put(entry);
    return formatted("{} ({}, up to {} away)", entry.name, counted(histogram_.total(), "board"),
                     counted(histogram_.diameter(), "step"));
  }

 private:
  const GoalJob& job_;
  const GoalIndex& index_;
  LargeArray<std::uint8_t> steps_;
  Distribution histogram_;
};

GoalJob::GoalJob(const Goal& goal, const std::optional<std::string>& name, Method method)
    : index_(goal),
      name_(name.value_or(goal.standard_name())),
      is_named_(name.has_value()),
      method_(method) {
  require_goal_name(name_);
}

// With a few pieces on many cells, one half alone has nearly as many fillings as there are boards.
bool GoalJob::takes_queue() const {
  constexpr double small_bytes = 8e6;
  return method_ == Method::full_bfs ||
         matrices_bytes(index_) > std::max(queue_bytes(index_), small_bytes);
}

// Times were measured on the machine of docs/performance.md.
Cost GoalJob::cost() const {
  constexpr double huge_page_slack = 8e6;
  const Board& board = index_.goal().board;
  const double slots = index_.size();
  const double cells = std::max(2, board.free_cells());
  const double moves = static_cast<double>(index_.links().links.size()) * (board.pieces() / cells) *
                       (board.count(Board::empty) / (cells - 1));  // from the mean board
  // Where the cells fall apart or have a dead end, few enough boards may be reached to get rows.
  const Graph& links = index_.links();
  const auto is_dead_end = [](std::uint64_t start, std::uint64_t next) { return next - start < 2; };
  const bool is_open = links.size() > 0 && std::ranges::max(components_of(links)) == 0 &&
                       std::ranges::adjacent_find(links.starts, is_dead_end) == links.starts.end();
  const double rows = slots > max_goal_rows && is_open ? 0 : std::min<double>(slots, max_goal_rows);
  const auto spelling = static_cast<double>(board.spelling().size());
  const double held_row = spelling + 1 + sizeof(std::string_view);  // while they are sorted
  const double stored_row = 1.15 * (8 + spelling);
  const double search_bytes = takes_queue() ? queue_bytes(index_) : matrices_bytes(index_);
  return {.states = index_.size(),
          .blocks = slots,
          .shared_bytes = slots + huge_page_slack + std::max(search_bytes, rows * held_row),
          .disk_bytes = Cost::disk_for_a_chunk_byte * slots + rows * stored_row,
          .part_bytes = 0,
          .core_seconds = slots * (takes_queue() ? 100e-9 + moves * 50e-9 : 10e-9 + moves * 4e-9),
          .serial_seconds = slots * 3e-9 + (slots <= max_goal_rows ? rows * 1e-6 : 0)};
}

std::optional<Job::Lighter> GoalJob::lighter() const {
  const GoalJob fast(index_.goal(), name_, Method::fast);
  if (fast.takes_queue() == takes_queue()) return std::nullopt;
  return Lighter{"--method fast", fast.cost()};
}

Job::Remainder GoalJob::remaining_work(const Manifest& held, bool force) const {
  const auto* stored = held_as<GoalEntry>(held, name_);
  if (stored != nullptr && stored->goal != index_.goal()) {
    return {std::make_unique<GoalJob>(*this), "the goal " + stored->goal.rules()};
  }
  if (stored != nullptr && !force) return {};
  if (const auto* other = held.serving<GoalEntry>(index_.goal());
      other != nullptr && stored == nullptr && !is_named_) {
    return {force ? std::make_unique<GoalJob>(other->goal, other->name, method_) : nullptr, "",
            served_remark(other->name)};
  }
  return {std::make_unique<GoalJob>(*this)};
}

std::unique_ptr<Work> GoalJob::cut() const { return std::make_unique<GoalWork>(*this); }

}  // namespace stepbase
