#pragma once

#include <optional>
#include <string_view>

#include "query/answers/board_answers.hpp"

namespace stepbase {

// What a table of the steps to that board would hold, or with a target, of the steps to that.
TableEntry entry_around(BoardAnswers& answers, const Board& board,
                        std::optional<std::string_view> target, const Rule& rule);

}  // namespace stepbase
