// Makes the one exception type. A message is one line: what is wrong, where, and what to do.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/format.hpp"
#include "stepbase/stepbase.hpp"

namespace stepbase {

template <typename... Arguments>
Error bad_input(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return {Error::Kind::bad_input, formatted(pattern, std::forward<Arguments>(arguments)...)};
}

template <typename... Arguments>
Error storage_error(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return {Error::Kind::storage, formatted(pattern, std::forward<Arguments>(arguments)...)};
}

// The failures that a host acts on, or has advice of its own for. The library's messages name no
// flags, since SQL and C++ callers have none; the programs add them, in cli/advice.cpp.
enum class Cause {
  other,
  not_a_database,
  not_a_shard,
  locked,
  interrupted,
  cannot_read,
  no_table,
  no_usual_dictionary,
  no_word_list,
  too_many_for_solutions,
  wrong_encoding,
  is_utf8,
  nul_byte,
  no_words,
  past_memory,
  needs_goal_table,
  past_search_time,
  past_search_memory,
  lengths_differ,
};

// A named value that such advice needs, such as "moves" and "king".
struct Setting {
  std::string name;
  std::string value;
};
using Settings = std::vector<Setting>;

// A subclass, since the layout of Error is fixed by the programs that were compiled against it.
class CausedError : public Error {
 public:
  CausedError(Cause cause, const Error& error, Settings settings = {})
      : Error(error), cause_(cause), settings_(std::move(settings)) {}
  [[nodiscard]] Cause cause() const { return cause_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }

 private:
  Cause cause_;
  Settings settings_;
};

inline Cause cause_of(const Error& error) {
  const auto* caused = dynamic_cast<const CausedError*>(&error);
  return caused == nullptr ? Cause::other : caused->cause();
}

inline bool is_past_search_limit(const Error& error) {
  return cause_of(error) == Cause::past_search_time || cause_of(error) == Cause::past_search_memory;
}

// The same failure, with something put before its message.
inline CausedError prefixed(std::string_view prefix, const Error& error) {
  const auto* caused = dynamic_cast<const CausedError*>(&error);
  return {cause_of(error), Error(error.kind(), formatted("{}{}", prefix, error.what())),
          caused == nullptr ? Settings() : caused->settings()};
}

// A file of ours that is not as we wrote it.
class Damage : public Error {
 public:
  Damage(std::string_view file, std::string_view what)
      : Damage(formatted("{} is damaged: {}", file, what)) {}

  // The message, less its advice.
  [[nodiscard]] const std::string& finding() const { return finding_; }

 private:
  explicit Damage(std::string finding)
      : Error(Kind::storage, finding + "; run `stepbase-gen verify` on it"),
        finding_(std::move(finding)) {}

  std::string finding_;
};

}  // namespace stepbase
