// The judges' formats, as `judge` answers them and `sample` writes them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "query/answers.hpp"

namespace stepbase {

enum class Judge { chesscbg, zoj3596, programmers, leetcode };

inline constexpr Names<Judge, 4> judge_names{"judge",
                                             {{{Judge::chesscbg, "chesscbg"},
                                               {Judge::zoj3596, "zoj3596"},
                                               {Judge::programmers, "programmers"},
                                               {Judge::leetcode, "leetcode"}}}};

// The line that a judge of boards or ladders expects.
std::string judge_output(Judge judge, std::optional<int> steps);
std::string board_judge_input(const Solution& solution);
std::string ladder_judge_input(const Solution& solution, const std::vector<std::string>& words);

}  // namespace stepbase
