#include <algorithm>

#include "base/random.hpp"
#include "query/making/contest/judge.hpp"
#include "query/output/answer_printer.hpp"

namespace stepbase {

JudgeTest multiples_test(const std::vector<MultipleAnswer>& answers) {
  JudgeTest test{formatted("{}\n", answers.size()), ""};
  for (const MultipleAnswer& answer : answers) {
    test.input += formatted("{} {}\n", answer.n, *answer.m);
    test.output += text_of(answer) + '\n';
    if (answer.n > zoj_max_n) test.breach = formatted("n up to {}", zoj_max_n);
  }
  return test;
}

std::vector<JudgeTest> multiple_edge_cases(Answers& answers, std::uint64_t seed) {
  constexpr std::size_t most_cases = 150;
  constexpr int digits_of_64_bits = 20;
  std::vector<MultipleAnswer> all;  // in a random order
  Random random(seed);
  for (Shuffle left(zoj_max_n * max_m); !left.is_empty();) {
    const auto query = static_cast<std::int64_t>(left.take(random));
    all.push_back(answers.multiples.answer(query / max_m + 1, query % max_m + 1));
  }
  const auto length_of = [](const MultipleAnswer& answer) {
    return answer.multiple ? answer.multiple->length() : 0;
  };
  const auto is_just_too_long = [&](const MultipleAnswer& answer) {
    return length_of(answer) == digits_of_64_bits + 1;
  };
  std::vector<JudgeTest> tests;
  const auto add = [&](const std::vector<MultipleAnswer>& cases, const char* edge) {
    tests.emplace_back(multiples_test(cases)).edge = edge;
  };
  add({std::ranges::min(all, {}, length_of)}, "impossible");
  add({*std::ranges::find_if(all, is_just_too_long)}, "past 64 bits");
  add({std::ranges::max(all, {}, length_of)}, "the longest");
  add({answers.multiples.answer(1, max_m)}, "no leading zero");
  add({all.begin(), all.begin() + most_cases}, "the most cases in a file");
  return tests;
}

}  // namespace stepbase
