#include <filesystem>

#include "cli/output_file.hpp"
#include "cli/terminal.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/tables/report_page.hpp"

namespace stepbase {

ExitCode run_report(const Arguments& arguments) {
  if (!arguments.has("output")) throw bad_input("`report` needs --output FILE.html");
  const std::string output = arguments.text("output");
  std::error_code missing;
  if (std::filesystem::equivalent(output, arguments.database(), missing)) {
    throw bad_input("--output {} is the database itself", output);
  }
  Answers answers(open_store(arguments, Store::Lock::held));
  const std::string page =
      report_page(answers, std::filesystem::path(arguments.database()).filename());
  if (output == "-") {
    print(page);
  } else {
    write_file(output, page);
    arguments.notes()(formatted("wrote {} ({})", output, size_text(page.size())));
  }
  return ExitCode::done;
}

}  // namespace stepbase
