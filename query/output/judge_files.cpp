#include "query/output/judge_files.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/output_file.hpp"
#include "query/output/json.hpp"

namespace stepbase {

std::string judge_output(Judge judge, std::optional<int> steps) {
  const int words_beside_steps = judge == Judge::leetcode ? 1 : 0;
  return formatted("{}\n", steps ? *steps + words_beside_steps : 0);
}

JudgeFiles::JudgeFiles(Judge judge, std::string folder, std::uint64_t most)
    : judge_(judge),
      folder_(std::move(folder)),
      digits_(std::max<std::size_t>(2, std::to_string(most).size())) {}

void JudgeFiles::add_boards(const PairAnswer& answer) {
  std::string input = formatted("{}\n{}\n", answer.source, answer.target);
  std::ranges::replace(input, '/', '\n');
  add(input, answer.steps);
}

void JudgeFiles::add_ladder(const PairAnswer& answer, const std::vector<std::string>& words) {
  add(formatted("{}\n{}\n{}\n", json_text(answer.source), json_text(answer.target),
                json_text(words)),
      answer.steps);
}

void JudgeFiles::add(const std::string& input, std::optional<int> steps) {
  std::error_code shown_by_the_write;
  std::filesystem::create_directories(folder_, shown_by_the_write);
  const std::string stem = formatted("{}/{:0{}}", folder_, ++count_, digits_);
  write_file(stem + ".in", input);
  write_file(stem + ".out", judge_output(judge_, steps));
}

}  // namespace stepbase
