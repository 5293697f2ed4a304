#include "query/commands/row_queue.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "base/activity.hpp"
#include "query/commands/setup.hpp"
#include "system/machine.hpp"
#include "system/parallel.hpp"

namespace stepbase {

// Each search may take its whole limit of memory.
int RowQueue::threads() const {
  return static_cast<int>(std::clamp<std::uint64_t>(
      usable_memory() / std::max<std::uint64_t>(1, answers_.boards.limits.bytes), 1,
      usable_cores()));
}

RowQueue::Reply RowQueue::reply_to(const Row& row, int thread, const TakeFailure& take_failure) {
  std::unique_ptr<Answers>& own = workers_[thread];
  try {
    if (!own) {
      const bool has_store = answers_.tables.store() != nullptr;
      own = std::make_unique<Answers>(
          has_store ? std::make_unique<Store>(arguments_.database()) : nullptr,
          lookup_of(arguments_), answers_.boards.limits);
      own->boards.patterns = answers_.boards.patterns;
    }
    return row.work(*own);
  } catch (const Error& error) {
    return [&take_failure, at = row.line, failure = prefixed("", error)] {
      take_failure(at, failure);
    };
  }
}

void RowQueue::finish(const TakeFailure& take_failure) {
  if (rows_.empty()) return;
  if (workers_.empty()) workers_.resize(threads());
  const std::vector<Row> rows = std::exchange(rows_, {});
  Activity solving("solving rows", rows.size());
  std::vector<Reply> replies(rows.size());
  std::size_t printed = 0;
  std::mutex turn;
  for_each_in_parallel(rows.size(), static_cast<int>(workers_.size()),
                       [&](std::size_t at, int thread) {
                         Reply reply = reply_to(rows[at], thread, take_failure);
                         solving.advance();
                         const std::scoped_lock lock(turn);
                         replies[at] = std::move(reply);
                         // A reply that throws is not counted, so none is printed after it.
                         for (; printed < rows.size() && replies[printed]; ++printed) {
                           std::exchange(replies[printed], nullptr)();
                         }
                       });
}

}  // namespace stepbase
