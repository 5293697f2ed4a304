#pragma once

#include "generator/tables/boards_work.hpp"

namespace stepbase {

// Solves one set.
class BoardsJob final : public Job {
 public:
  // Begins its keys. The number rises whenever blocks or their records change, so that old parts
  // are not mixed in.
  static constexpr std::string_view tag = "boards/1";

  BoardsJob(const BoardSet& set, std::string name, Method method, bool has_distances);
  static std::unique_ptr<Job> from_key(std::string_view after_tag);

  [[nodiscard]] std::string name() const override { return spec_.name; }
  [[nodiscard]] std::string key() const override;
  [[nodiscard]] Cost cost() const override;
  [[nodiscard]] std::optional<Lighter> lighter() const override;

  [[nodiscard]] std::unique_ptr<Job> left_beside(const Manifest& held, bool force) const override;
  [[nodiscard]] std::unique_ptr<Work> cut() const override;

 private:
  SetSpec spec_;
};

}  // namespace stepbase
