// Answers for all three puzzles: from a table where there is one, and else by live search.
// The program, the extension and the C++ API all ask here.
#pragma once

#include <memory>

#include "query/answers/board_answers.hpp"
#include "query/answers/ladder_answers.hpp"
#include "query/answers/multiple_answers.hpp"
#include "query/answers/tables.hpp"

namespace stepbase {

// For one thread at a time.
struct Answers {
  // The store may be null.
  explicit Answers(std::unique_ptr<Store> store, Lookup lookup = Lookup::table_or_live,
                   SearchLimits limits = {})
      : tables(std::move(store), lookup) {
    boards.limits = limits;
  }

  Tables tables;
  BoardAnswers boards{tables};
  MultipleAnswers multiples{tables};
  Dictionaries dictionaries{tables};
};

}  // namespace stepbase
