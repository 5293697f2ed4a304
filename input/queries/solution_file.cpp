#include "input/queries/solution_file.hpp"

#include <utility>

#include "base/numbers.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/text/record.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {

bool SolutionFile::take_claim(const std::string& text) {
  static const Regex count(
      R"((?i)(?:(?:minimum )?(?:number of )?(?:steps|moves) *[:=]? *)?(\d+)(?: *(?:steps?|moves?)\.?)?)");
  static const Regex none(
      R"((?i)-1|(?:(?:th(?:e|is) )?puzzle is )?(?:impossible|unsolvable|not solvable|unreachable)[.!]?|)"
      R"((?:there is )?no (?:solutions?|ladder|path)(?: (?:exists|found|possible))?[.!]?)");
  static const Regex zero(R"((?i)(?:\d+ )?no moves\.?)");  // as in our answer keys
  std::string digits = "0";
  const bool has_solution = zero.matches(text) || count.matches(text, &digits);
  if ((!has_solution && !none.matches(text)) || syntax_.is_step(text)) return false;
  claim_ = {has_solution ? std::optional(parse_number(digits, "the count of steps")) : std::nullopt,
            line_};
  return true;
}

void SolutionFile::take(std::string_view line) {
  static const Regex label(
      R"((?i)^(?:(?:step|move)? *\d+[.):]|(?:slides|moves|path|solution):)(?:\s+|(\pL)))");
  const std::string text(without_formula_guard(Record().whole(line)));
  if (text.empty() || (std::exchange(may_claim_, false) && take_claim(text))) return;
  for (SolutionStep& step : syntax_.steps(label.replaced_in(text, "\\1"), left_)) {
    waiting_.push_back(std::move(step));
  }
}

std::optional<SolutionStep> SolutionFile::next() {
  while (waiting_.empty()) {
    if (left_.empty()) {
      line_ = text_.last_line;
      if (text_.failure) throw CausedError(*text_.failure);
      return std::nullopt;
    }
    const SolutionLine& line = left_.front();
    left_ = left_.subspan(1);
    line_ = line.number;
    try {
      take(line.text);
    } catch (const Error& error) {
      throw bad_input("{} line {}: {}", text_.name, line_, error.what());
    }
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
  const auto steps = [=](std::string line, LinesLeft& /*left*/) {
    // Arrows, a dash, a list's signs, or a full stop.
    static const Regex between(R"([-=]*>|→| [-–] |[,;]|[][]|\.$)");
    if (is_known(line)) return std::vector<SolutionStep>{normal_word(line, language)};
    static const Regex numbering(R"(\d+[.):]?)");
    line = between.replaced_in(line, "\t");
    std::vector<SolutionStep> words;
    for (std::string_view rest = line; !rest.empty();) {
      std::string_view word = trimmed(take_token(rest, separators));
      if (word.size() > 2 && word.front() == word.back() && word.find_first_of("\"'") == 0) {
        word = word.substr(1, word.size() - 2);
      }
      // Among words that are numbers, only one of another length numbers a step.
      const bool may_be_word =
          is_known(word) || (is_digits(source) && word.size() == source.size());
      if (!rest.empty() && numbering.matches(word) && !may_be_word) continue;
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
