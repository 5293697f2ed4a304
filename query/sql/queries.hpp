// What the arguments of the SQL functions ask.
#pragma once

#include <span>
#include <string>

#include "query/answers/answers.hpp"

namespace stepbase {

// Those of one call, in order. A table-valued function may be given a later one without an earlier.
using SqlArguments = std::span<const std::optional<std::string>>;

// From `moves`, or slides.
Rule rule_in(Answers& answers, const std::optional<std::string>& moves);
// From `dictionary` and `moves`.
Dictionary& dictionary_in(Answers& answers, SqlArguments choices);

// From `source`, `target` and `moves`.
PairAnswer ask_of_boards(Answers& answers, SqlArguments arguments, const Request& request);
// From `source`, `target`, `dictionary` and `moves`.
PairAnswer ask_of_words(Answers& answers, SqlArguments arguments, const Request& request);

}  // namespace stepbase
