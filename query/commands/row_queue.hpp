#pragma once

#include <functional>
#include <vector>

#include "cli/command.hpp"
#include "query/answers/answers.hpp"

namespace stepbase {

// Rows of --input that wait to be answered on all cores. They are printed in their order.
class RowQueue {
 public:
  // Prints a row's answer. One runs at a time, while the caller of `finish` does nothing else.
  using Reply = std::function<void()>;
  // Answers a row on any thread, with answers that are that thread's own.
  using Work = std::function<Reply(Answers& answers)>;
  // Is told of a row whose work threw.
  using TakeFailure = std::function<void(std::uint64_t line, const Error& error)>;

  // The threads' answers share the patterns of these. Both must outlive it.
  RowQueue(const Arguments& arguments, Answers& answers)
      : arguments_(arguments), answers_(answers) {}

  [[nodiscard]] bool is_empty() const { return rows_.empty(); }
  [[nodiscard]] bool is_full() const { return rows_.size() >= 1024; }
  void add(Work work) { rows_.push_back({line, std::move(work)}); }
  void finish(const TakeFailure& take_failure);

  std::uint64_t line = 0;  // of the next row that is added

 private:
  struct Row {
    std::uint64_t line;
    Work work;
  };

  [[nodiscard]] int threads() const;
  Reply reply_to(const Row& row, int thread, const TakeFailure& take_failure);

  const Arguments& arguments_;
  Answers& answers_;
  std::vector<Row> rows_;
  std::vector<std::unique_ptr<Answers>> workers_;  // by thread
};

}  // namespace stepbase
