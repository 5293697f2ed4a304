#pragma once

#include <map>
#include <memory>
#include <string_view>

#include "schema/tables/goals/goal_reader.hpp"
#include "schema/tables/sets/set_reader.hpp"

namespace stepbase {

enum class Lookup { table_or_live, live_only, table_only };

// The stored tables that answers may use, and whether they may search instead.
// For one thread at a time.
class Tables {
 public:
  // The store may be null.
  Tables(std::unique_ptr<Store> store, Lookup lookup) : store_(std::move(store)), lookup_(lookup) {}
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;

  [[nodiscard]] Store* store() const { return store_.get(); }
  [[nodiscard]] const Manifest& manifest() const;  // empty with no store
  [[nodiscard]] const Manifest& usable() const;    // also empty if answers must be live
  [[nodiscard]] bool allows_live() const { return lookup_ != Lookup::table_only; }
  void forbid_live() { lookup_ = Lookup::table_only; }
  // For where it does not. `what` is the query that has no table.
  [[nodiscard]] CausedError no_table(std::string_view what, Cause cause = Cause::no_table) const;

  // Follows a file that was updated in place, and says whether it was. If so, the edition rises,
  // and the manifest's entries are no longer valid.
  bool refresh();
  [[nodiscard]] std::uint64_t edition() const { return edition_; }

  // Gives what `ask` returns. Rows that an update has taken away look damaged, so then it asks
  // again.
  template <typename Ask>
  auto reading(Ask ask) {
    while (true) {
      try {
        return ask();
      } catch (const Damage&) {
        if (!refresh()) throw;
      }
    }
  }

  // The entry is the manifest's; a set's has distances.
  const std::shared_ptr<SetReader>& reader_of(const SetEntry& entry);
  const std::shared_ptr<GoalReader>& reader_of(const GoalEntry& entry);

 private:
  std::unique_ptr<Store> store_;
  Lookup lookup_;
  std::uint64_t edition_ = 0;
  std::map<const SetEntry*, std::shared_ptr<SetReader>> sets_;
  std::map<const GoalEntry*, std::shared_ptr<GoalReader>> goals_;
};

}  // namespace stepbase
