#pragma once

#include <memory>
#include <optional>

#include "generator/tables/job.hpp"
#include "puzzles/boards/patterns/pattern_set.hpp"

namespace stepbase {

// Fills the tables of a goal's patterns. Each is one search, so it has no blocks or shards.
class PatternsJob final : public Job {
 public:
  static constexpr std::uint64_t usual_bytes = 200 << 20;

  // The patterns fit that many bytes. With no name it has the goal's standard one, and is not
  // stored if another table serves it.
  PatternsJob(const Goal& goal, const std::optional<std::string>& name, std::uint64_t bytes);

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::string key() const override { return "patterns " + name_; }
  [[nodiscard]] Cost cost() const override;
  [[nodiscard]] std::optional<Lighter> lighter() const override;
  [[nodiscard]] Remainder remaining_work(const Manifest& held, bool force) const override;
  [[nodiscard]] std::unique_ptr<Work> cut() const override;

 private:
  std::shared_ptr<const PatternSet> plan_;  // which is never filled
  std::string name_;
  bool is_named_;
};

}  // namespace stepbase
