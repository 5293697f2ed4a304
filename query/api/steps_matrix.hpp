#pragma once

#include "query/answers/board_answers.hpp"

namespace stepbase {

// From the set's table, or else by a BFS from each class of boards.
StepsMatrix steps_matrix(BoardAnswers& answers, const BoardSet& set);

}  // namespace stepbase
