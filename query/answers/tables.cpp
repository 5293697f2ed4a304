#include "query/answers/tables.hpp"

namespace stepbase {
namespace {

const Manifest& no_tables() {
  static const Manifest nothing;
  return nothing;
}

}  // namespace

const Manifest& Tables::manifest() const { return store_ ? store_->manifest : no_tables(); }

const Manifest& Tables::usable() const {
  return lookup_ == Lookup::live_only ? no_tables() : manifest();
}

CausedError Tables::no_table(std::string_view what, Cause cause) const {
  if (!store_) return {cause, storage_error("there is no database, and so no table for {}", what)};
  return {cause, storage_error("{} has no table for {}; add it with stepbase-gen",
                               store_->database.name(), what)};
}

bool Tables::refresh() {
  if (!store_ || !store_->refresh()) return false;
  sets_.clear();
  goals_.clear();
  ++edition_;
  return true;
}

const std::shared_ptr<SetReader>& Tables::reader_of(const SetEntry& entry) {
  std::shared_ptr<SetReader>& reader = sets_[&entry];
  if (!reader) reader = std::make_shared<SetReader>(*store_, entry);
  return reader;
}

const std::shared_ptr<GoalReader>& Tables::reader_of(const GoalEntry& entry) {
  std::shared_ptr<GoalReader>& reader = goals_[&entry];
  if (!reader) reader = std::make_shared<GoalReader>(*store_, entry);
  return reader;
}

}  // namespace stepbase
