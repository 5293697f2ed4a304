#pragma once

#include <optional>

#include "generator/tables/job.hpp"

namespace stepbase {

// Lists the boards that one board can reach, with their steps to a target. How many there are shows
// only in the search, so its memory is checked as it is taken. It has no blocks or shards.
class LayoutJob final : public Job {
 public:
  // A dry run lists the boards within that many bytes.
  LayoutJob(const Board& board, const Goal& goal, const std::optional<std::string>& name,
            std::uint64_t bytes);

  [[nodiscard]] std::string name() const override { return entry_.name; }
  [[nodiscard]] std::string key() const override { return "layout " + entry_.name; }
  [[nodiscard]] Cost cost() const override { return {}; }
  [[nodiscard]] Cost examined_cost() const override;
  [[nodiscard]] Remainder remaining_work(const Manifest& held, bool force) const override;
  [[nodiscard]] std::unique_ptr<Work> cut() const override;

 private:
  LayoutEntry entry_;
  std::uint64_t bytes_;
};

}  // namespace stepbase
