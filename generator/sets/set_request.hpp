#pragma once

#include <string>

#include "generator/tables/job.hpp"

namespace stepbase {

// One set that the user asked for, whichever search will solve it.
struct SetRequest {
  // Begins its keys. The number rises whenever blocks or their records change, so that old parts
  // are not mixed in.
  static constexpr std::string_view tag = "boards/1";

  static SetRequest from_key(std::string_view after_tag);
  [[nodiscard]] std::string key() const;

  void require_name() const;
  // As Job::remaining_work, for a job that does this request.
  [[nodiscard]] Job::Remainder remainder(std::unique_ptr<Job> job, const Manifest& held,
                                         bool force) const;
  // Removes any table of its name, and gives its entry, without answers.
  SetEntry begin_entry(Edition& edition) const;

  BoardSet set;
  std::string name;
  Method method = Method::fast;
  bool has_distances = false;
};

// Lists the entry, and says what it holds.
std::string finish_entry(const SetEntry& entry, Edition& edition);

}  // namespace stepbase
