#include "base/numbers.hpp"
#include "cli/digit_options.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"

namespace stepbase {

ExitCode run_multiple(const Arguments& arguments) {
  const std::optional<DigitSet> set = digit_set_of(arguments);
  AnswerPrinter printer(format_of(arguments),
                        set ? listing_of(arguments, "N, or N and M", 1)
                            : listing_of(arguments, "N and M (or N and --digits)"));
  Answers answers = open_answers(arguments);
  const auto answer_one = [&](std::string_view first, std::string_view second) {
    const std::int64_t n = parse_number(first, "n");
    const std::optional<std::int64_t> m =
        set && second.empty() ? std::nullopt : std::optional(parse_number(second, "m"));
    const MultipleAnswer answer = answers.multiples.answer(n, m, set.value_or(DigitSet()));
    printer.print(answer);
    return answer.multiple.has_value();
  };
  return answer_all(arguments, set ? RowType::number_and_any_m : RowType::numbers,
                    answers.tables.store(), printer, answer_one);
}

}  // namespace stepbase
