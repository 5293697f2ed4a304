#include "input/solution_file.hpp"

#include <utility>

#include "base/numbers.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/record.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {

void SolutionFile::take(std::string_view line) {
  static const Regex claim(
      R"((?i)(?:(?:steps|moves):? *)?(\d+|-1|impossible)(?: *(?:steps?|moves?))?)");
  static const Regex numbering(R"(^\d+[.):] +)");
  std::string text(without_formula_guard(Record().whole(line)));
  if (text.empty()) return;
  std::string count;
  if (std::exchange(is_at_top_, false) && claim.matches(text, &count) && !syntax_.is_step(text)) {
    claim_ = {
        is_digits(count) ? std::optional(parse_number(count, "the count of steps")) : std::nullopt,
        lines_.line()};
    return;
  }
  text = numbering.replaced_in(text, "");
  for (SolutionStep& step : syntax_.steps(text, lines_)) waiting_.push_back(std::move(step));
}

std::optional<SolutionStep> SolutionFile::next() {
  while (waiting_.empty()) {
    const std::optional<std::string_view> line = lines_.next();
    if (!line) return std::nullopt;
    lines_.at_line([&] { take(*line); });
  }
  SolutionStep step = std::move(waiting_.front());
  waiting_.pop_front();
  return step;
}

StepSyntax ladder_syntax(const std::string& source, const std::string& language,
                         const std::function<bool(const std::string&)>& is_word) {
  const auto is_known = [=](std::string_view text) {
    try {
      const std::string word = normal_word(text, language);
      return word == source || is_word(word);
    } catch (const Error&) {
      return false;  // as a whole, though its parts may be words
    }
  };
  const char* separators = source.find(' ') == std::string::npos ? "\t " : "\t";
  const auto steps = [=](std::string line, LineReader& /*lines*/) {
    // Arrows, a dash, a list's signs, or a full stop.
    static const Regex between(R"([-=]*>|→| [-–] |[,;]|[][]|\.$)");
    if (is_known(line)) return std::vector<SolutionStep>{normal_word(line, language)};
    line = between.replaced_in(line, "\t");
    std::vector<SolutionStep> words;
    for (std::string_view rest = line; !rest.empty();) {
      std::string_view word = trimmed(take_token(rest, separators));
      if (word.size() > 2 && word.front() == word.back() && word.find_first_of("\"'") == 0) {
        word = word.substr(1, word.size() - 2);
      }
      if (!word.empty()) words.emplace_back(normal_word(word, language));
    }
    return words;
  };
  return {steps, [=](const std::string& text) {
            const int gap = std::abs(length_of(text) - length_of(source));
            return (gap <= 1 && is_known(text)) || (gap == 0 && is_digits(source));
          }};
}

}  // namespace stepbase
