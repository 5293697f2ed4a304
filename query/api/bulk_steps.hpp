#pragma once

#include "query/answers/answers.hpp"

namespace stepbase {

// As `Tablebase::steps`.
std::vector<std::int32_t> bulk_steps(Answers& answers, const BoardList& sources,
                                     const std::optional<BoardList>& targets, const Rule& rule);

}  // namespace stepbase
