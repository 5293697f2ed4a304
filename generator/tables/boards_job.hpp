#pragma once

#include <optional>
#include <span>

#include "generator/search/board_space.hpp"
#include "generator/tables/job.hpp"
#include "puzzles/boards/board_symmetries.hpp"

namespace stepbase {

// Solves one set. A block searches from up to 512 classes of one parity. Its records are the
// block's pairs and then, with distances, the classes' profiles and each class's row.
class BoardsJob final : public Job {
 public:
  BoardsJob(const BoardSet& set, std::string name, Method method, bool has_distances);
  static std::unique_ptr<Job> from_key(std::string_view key);  // null if it is another kind's

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::string key() const override;
  [[nodiscard]] Cost cost() const override;
  [[nodiscard]] std::pair<std::string, std::unique_ptr<Job>> lighter() const override;
  bool plan(const Manifest& held, bool force) override;
  std::vector<std::int64_t> blocks() override;
  void prepare() override;
  [[nodiscard]] Block compute(std::int64_t block, BlockSearch& search) const override;
  void release() override { space_.reset(); }
  std::string store(const ReadBlock& read, Edition& edition) override;

 private:
  [[nodiscard]] int long_way() const;
  [[nodiscard]] Rows rows() const;
  void check_other_members(std::span<const StateId> sources, const BlockResult& result,
                           BlockSearch& search) const;
  Checksum store_distances(const ReadBlock& read, const SetEntry& entry, Edition& edition);

  BoardIndex index_;
  BoardSymmetries symmetries_;
  std::string name_;
  Method method_;
  bool has_distances_;
  std::optional<BoardClasses> classes_;
  std::vector<std::span<const StateId>> sources_;  // by block
  std::optional<BoardSpace> space_;
};

}  // namespace stepbase
