#pragma once

#include "base/range.hpp"
#include "generator/tables/job.hpp"

namespace stepbase {

// Solves a range of n for a range of m. A block is a run of n; its one record holds their cells.
class MultiplesJob final : public Job {
 public:
  MultiplesJob(Range ns, Range ms, Method method);
  static std::unique_ptr<Job> from_key(std::string_view key);  // null if it is another kind's

  [[nodiscard]] std::string name() const override { return std::string(multiples_name); }
  [[nodiscard]] std::string key() const override;
  [[nodiscard]] Cost cost() const override;
  [[nodiscard]] std::pair<std::string, std::unique_ptr<Job>> lighter() const override;
  bool plan(const Manifest& held, bool force) override;
  std::vector<std::int64_t> blocks() override { return blocks_; }
  [[nodiscard]] Block compute(std::int64_t block, BlockSearch& search) const override;
  std::string store(const ReadBlock& read, Edition& edition) override;

 private:
  [[nodiscard]] Range ns_of(std::int64_t block) const;

  Range ns_;
  Range ms_;
  Method method_;
  std::vector<std::int64_t> blocks_;
};

}  // namespace stepbase
