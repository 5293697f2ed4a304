#include "base/numbers.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"

namespace stepbase {

ExitCode run_multiple(const Arguments& arguments) {
  AnswerPrinter printer(format_of(arguments), listing_of(arguments, "N and M"));
  Answers answers = open_answers(arguments);
  return answer_all(arguments, RowKind::numbers, answers.store(), printer,
                    [&](std::string_view first, std::string_view second) {
                      const std::int64_t n = parse_number(first, "n");
                      const MultipleAnswer answer = answers.multiple(n, parse_number(second, "m"));
                      printer.print(answer);
                      return answer.multiple.has_value();
                    });
}

}  // namespace stepbase
