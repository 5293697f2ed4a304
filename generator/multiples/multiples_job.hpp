#pragma once

#include "base/range.hpp"
#include "generator/tables/job.hpp"

namespace stepbase {

// Solves a range of n for a range of m. A block is a run of n; its one record holds their cells.
class MultiplesJob final : public Job {
 public:
  static constexpr std::string_view tag = "multiples/1";

  MultiplesJob(Range ns, Range ms, Method method);
  static std::unique_ptr<Job> from_key(std::string_view after_tag);

  [[nodiscard]] std::string name() const override { return std::string(multiples_name); }
  [[nodiscard]] std::string key() const override;
  [[nodiscard]] Cost cost() const override;
  [[nodiscard]] std::optional<Lighter> lighter() const override;

  [[nodiscard]] Remainder remaining_work(const Manifest& held, bool force) const override;
  [[nodiscard]] std::unique_ptr<Work> cut() const override;

 private:
  class MultiplesWork;

  [[nodiscard]] Range ns_of(std::int64_t block) const;

  Range ns_;
  Range ms_;
  Method method_;
  std::vector<std::int64_t> blocks_;  // those that are left to do
};

}  // namespace stepbase
