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
// Writes tests as 01.in, 01.out, 02.in... into a folder, which it makes if need be.
class JudgeFiles {
 public:
  // `most` tests decide how many digits the names have.
  JudgeFiles(Judge judge, std::string folder, std::uint64_t most);

  void add_boards(const PairAnswer& answer);
  void add_ladder(const PairAnswer& answer, const std::vector<std::string>& words);

 private:
  void add(const std::string& input, std::optional<int> steps);

  Judge judge_;
  std::string folder_;
  std::size_t digits_;
  std::uint64_t count_ = 0;
};

}  // namespace stepbase
