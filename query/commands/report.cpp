#include <filesystem>

#include "query/commands/chosen_output.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/study/report_page.hpp"

namespace stepbase {

ExitCode run_report(const Arguments& arguments) {
  if (!arguments.has("output")) throw bad_input("`report` needs --output FILE.html");
  ChosenOutput output(arguments);
  Answers answers(open_store(arguments, Store::Lock::held));
  output.write(report_page(answers, table_names(arguments, answers.tables.manifest()),
                           std::filesystem::path(arguments.database()).filename()));
  return ExitCode::done;
}

}  // namespace stepbase
