#include "generator/publish/finished_blocks.hpp"

#include <algorithm>
#include <iterator>

#include "generator/publish/target.hpp"

namespace stepbase {
namespace {

constexpr double seconds_between_saves = 0.2;

}  // namespace

FinishedBlocks::FinishedBlocks(std::string path, std::unique_ptr<PartFile> part)
    : path_(std::move(path)), part_(std::move(part)) {}

std::vector<std::int64_t> FinishedBlocks::missing(const std::string& job,
                                                  const std::vector<std::int64_t>& blocks) {
  if (!part_) return blocks;
  std::vector<std::int64_t> missing;
  std::ranges::set_difference(blocks, part_->census(job).sound, std::back_inserter(missing));
  return missing;
}

void FinishedBlocks::add(const std::string& job, std::int64_t block, Block records) {
  for (const std::string& record : records) unsaved_bytes_ += record.size();
  unsaved_[{job, block}] = std::move(records);
  if (unsaved_bytes_ > most_unsaved_bytes || since_save_.seconds() > seconds_between_saves) save();
}

const Block& FinishedBlocks::read(const std::string& job, std::int64_t block,
                                  std::int64_t records) {
  const auto unsaved = unsaved_.find({job, block});
  if (unsaved != unsaved_.end()) return unsaved->second;
  last_read_.clear();
  return last_read_ = part_->read(job, block, records);
}

void FinishedBlocks::save() {
  if (unsaved_.empty()) return;
  if (!part_) part_ = std::make_unique<PartFile>(path_, Shard{}, std::vector<std::string>{});
  for (const auto& [place, records] : unsaved_) part_->write(place.first, place.second, records);
  part_->commit();
  unsaved_.clear();
  unsaved_bytes_ = 0;
  since_save_ = {};
}

bool FinishedBlocks::discard(const std::vector<std::string>& jobs) {
  unsaved_.clear();
  const auto is_discarded = [&](const std::string& job) {
    return std::ranges::count(jobs, job) > 0;
  };
  if (!part_ || std::ranges::all_of(part_->jobs(), is_discarded)) {
    part_.reset();
    remove_database(path_);
    return true;
  }
  for (const std::string& job : jobs) part_->forget(job);
  part_->commit();
  return false;
}

}  // namespace stepbase
