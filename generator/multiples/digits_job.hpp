#pragma once

#include "base/range.hpp"
#include "generator/tables/job.hpp"

namespace stepbase {

// Solves a range of n for one set of digits. A block is a run of n; its one record holds their
// cells.
class DigitsJob final : public Job {
 public:
  static constexpr std::string_view tag = "digits/1";

  DigitsJob(const DigitSet& set, Range ns, Method method, std::string name);
  static std::unique_ptr<Job> from_key(std::string_view after_tag);
  static std::string standard_name(const DigitSet& set);  // "multiples-01", or "multiples-01-base3"

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::string key() const override;
  [[nodiscard]] Cost cost() const override;

  [[nodiscard]] Remainder remaining_work(const Manifest& held, bool force) const override;
  [[nodiscard]] std::unique_ptr<Work> cut() const override;

 private:
  class DigitsWork;

  [[nodiscard]] Range ns_of(std::int64_t block) const;

  DigitSet set_;
  Range ns_;
  Method method_;
  std::string name_;
  std::vector<std::int64_t> blocks_;  // those that are left to do
};

}  // namespace stepbase
