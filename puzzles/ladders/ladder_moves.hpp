#pragma once

#include "base/names.hpp"
#include "stepbase/stepbase.hpp"

namespace stepbase {

inline constexpr Names<LadderMoves, 2> ladder_moves_names{
    "ladder rule", {{{LadderMoves::change, "change"}, {LadderMoves::edit, "edit"}}}};

}  // namespace stepbase
