// The judges' formats, as `judge` answers them and `sample` writes them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "query/making/sampling/sample.hpp"

namespace stepbase {

enum class Judge { chesscbg, zoj3596, programmers, leetcode };

inline constexpr Names<Judge, 4> judge_names{"judge",
                                             {{{Judge::chesscbg, "chesscbg"},
                                               {Judge::zoj3596, "zoj3596"},
                                               {Judge::programmers, "programmers"},
                                               {Judge::leetcode, "leetcode"}}}};

// The line that a judge of boards or ladders expects.
inline std::string judge_output(Judge judge, std::optional<int> steps) {
  const int words_beside_steps = judge == Judge::leetcode ? 1 : 0;
  return formatted("{}\n", steps ? *steps + words_beside_steps : 0);
}

struct JudgeTest {
  std::string input;
  std::string output;
  std::string breach{};  // the problem's limit that it is past, if any
  std::string edge{};    // for an edge case, what is special about it
};

JudgeTest board_test(const PairAnswer& answer);
std::vector<JudgeTest> board_edge_cases(Answers& answers, std::uint64_t seed);

inline constexpr int zoj_max_n = 1000;
JudgeTest multiples_test(const std::vector<MultipleAnswer>& answers);
std::vector<JudgeTest> multiple_edge_cases(Answers& answers, std::uint64_t seed);

}  // namespace stepbase
