#pragma once

#include "generator/tables/job.hpp"
#include "puzzles/boards/index/goal_index.hpp"

namespace stepbase {

// Finds every board's steps to one goal. That is one search, so it has no blocks or shards.
class GoalJob final : public Job {
 public:
  // With no name it has the goal's standard one, and is not stored if another table serves it.
  GoalJob(const Goal& goal, const std::optional<std::string>& name, Method method);

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::string key() const override { return "goal " + name_; }
  [[nodiscard]] Cost cost() const override;
  [[nodiscard]] std::optional<Lighter> lighter() const override;

  [[nodiscard]] Remainder remaining_work(const Manifest& held, bool force) const override;
  [[nodiscard]] std::unique_ptr<Work> cut() const override;

 private:
  class GoalWork;

  [[nodiscard]] bool takes_queue() const;

  GoalIndex index_;
  std::string name_;
  bool is_named_;
  Method method_;
};

}  // namespace stepbase
