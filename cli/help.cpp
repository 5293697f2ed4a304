#include "cli/help.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace stepbase {
namespace {

constexpr std::size_t help_width = 80;
constexpr std::string_view exit_codes =
    "Exit codes: 0 done; 1 no solution, or check or sample says no; 2 bad usage, bad input or past "
    "a limit; 3 the database is missing, damaged, foreign or too new, or a write failed.";

// The text after `start`, with its later lines indented.
std::string wrapped(std::string start, std::string_view text, std::size_t indent = 0) {
  std::string lines;
  std::string line = std::move(start);
  line.resize(std::max(line.size(), indent), ' ');
  for (std::string_view word = take_token(text); !word.empty(); word = take_token(text)) {
    if (line.size() + word.size() >= help_width) {
      lines += line + '\n';
      line.assign(indent, ' ');
    }
    line.append(line.empty() || line.ends_with(' ') ? "" : " ").append(word);
  }
  return lines + line + '\n';
}

std::string spelling_of(const Option& option) {
  return formatted("--{}{}{}", option.name, option.value.empty() ? "" : " ", option.value);
}

std::string options_help(const Command& command) {
  Options options = command.options + common_options();
  std::stable_partition(options.begin(), options.end(),
                        [](const Option& one) { return one.heading.empty(); });
  std::string text = "\nOptions:\n";
  std::string_view heading;
  for (const Option& option : options) {
    if (option.heading != heading) text += formatted("\n{}:\n", heading = option.heading);
    if (!option.help.empty()) text += wrapped("  " + spelling_of(option), option.help, 22);
  }
  return text;
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char symbol : text) {
    if (symbol == '\\' || symbol == '\'') {
      escaped += symbol == '\\' ? "\\e" : "\\(aq";
    } else {
      escaped.append(symbol == '-' ? "\\" : "").push_back(symbol);
    }
  }
  return escaped + '\n';
}

std::string roff_options(const std::vector<Option>& options) {
  std::string text;
  std::string_view heading;
  for (const Option& option : options) {
    if (option.heading != heading) text += ".PP\n.I " + roff(heading = option.heading);
    if (!option.help.empty()) text += ".TP\n.B " + roff(spelling_of(option)) + roff(option.help);
  }
  return text;
}

}  // namespace

std::string usage_of(const Program& program, const Command& command) {
  std::string usage(program.name);
  for (const std::string_view part : {command.name, command.operands}) {
    if (!part.empty()) usage.append(" ").append(part);
  }
  return usage + " [OPTIONS]";
}

std::string help_for(const Program& program) {
  std::string text = formatted("Usage: {} COMMAND [OPTIONS]\n\n{}\nCommands:\n", program.name,
                               wrapped("", formatted("{}: {}.", program.name, program.summary)));
  std::string examples = "\nExamples:\n";
  Command bare;
  for (const Command& command : program.commands) {
    if (command.name.empty()) bare = command;
    text += wrapped(formatted("  {}", command.name.empty() ? "(none)" : command.name),
                    command.summary, 13);
    examples += formatted("  {}\n", command.examples.front());
  }
  return text + options_help(bare) + examples +
         formatted("\n`{} COMMAND --help` shows a command's options.\n", program.name) +
         wrapped("", exit_codes);
}

std::string help_for(const Program& program, const Command& command) {
  std::string text = formatted("Usage: {}\n\n{}{}\nExamples:\n", usage_of(program, command),
                               wrapped("", formatted("{}. {}", command.summary, command.details)),
                               options_help(command));
  for (const std::string_view example : command.examples) text += formatted("  {}\n", example);
  return text;
}

std::string man_page(const Program& program) {
  std::string page = formatted(
      ".TH {0} 1 \"\" \"stepbase {1}\"\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n.B {0}\nCOMMAND "
      "[OPTIONS]\n.SH OPTIONS\n{3}.SH COMMANDS\n",
      program.name, STEPBASE_VERSION, program.summary, roff_options(common_options()));
  for (const Command& command : program.commands) {
    page += ".SS " + roff(usage_of(program, command)) +
            roff(formatted("{}. {}", command.summary, command.details)) +
            roff_options(command.options) + ".PP\n.EX\n";
    for (const std::string_view example : command.examples) page += roff(example);
    page += ".EE\n";
  }
  return page + ".SH EXIT STATUS\n" + roff(exit_codes) +
         ".SH SEE ALSO\nstepbase(1), stepbase-gen(1), stepbase-slurm(1), and the manual in "
         "share/doc/stepbase.\n";
}

}  // namespace stepbase
