#pragma once

#include "generator/sets/boards_work.hpp"

namespace stepbase {

// Solves one set by the block search.
class BoardsJob final : public Job {
 public:
  explicit BoardsJob(const SetRequest& request, std::string choice = "");  // as in Cost

  [[nodiscard]] std::string name() const override { return spec_.name; }
  [[nodiscard]] std::string key() const override { return spec_.key(); }
  [[nodiscard]] Cost cost() const override;
  [[nodiscard]] std::optional<Lighter> lighter() const override;

  [[nodiscard]] Remainder remaining_work(const Manifest& held, bool force) const override;
  [[nodiscard]] std::unique_ptr<Work> cut() const override;

 private:
  SetSpec spec_;
  std::string choice_;
};

}  // namespace stepbase
