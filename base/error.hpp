// Makes the one exception type. A message is one line: what is wrong, where, and what to do.
#pragma once

#include <utility>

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
};

// A subclass, since the layout of Error is fixed by the programs that were compiled against it.
class CausedError : public Error {
 public:
  CausedError(Cause cause, const Error& error) : Error(error), cause_(cause) {}
  [[nodiscard]] Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

inline Cause cause_of(const Error& error) {
  const auto* caused = dynamic_cast<const CausedError*>(&error);
  return caused == nullptr ? Cause::other : caused->cause();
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
