#include <algorithm>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <csignal>
#include <set>

#include "base/error.hpp"
#include "base/names.hpp"
#include "cli/advice.hpp"
#include "cli/command.hpp"
#include "cli/help.hpp"
#include "cli/rule_options.hpp"
#include "cli/terminal.hpp"
#include "cli/ticker.hpp"

namespace stepbase {
namespace {

namespace po = boost::program_options;

// Options may stand before the command, so they are parsed before it is known, as any command's.
// There are no short options, which leaves "-5" and "-" to be operands.
Arguments parse(const Program& program, std::vector<std::string> words) {
  std::replace(words.begin(), std::ranges::find(words, "--"), std::string("-h"),
               std::string("--help"));
  po::options_description known;
  std::set<std::string_view> names;
  std::set<std::string_view> repeating;
  const auto add = [&](const Option& option) {
    if (option.repeats) repeating.insert(option.name);
    // Boost takes long over each option that it is told of, so it hears only of those that appear.
    const auto names_it = [&](std::string_view word) {
      return word.starts_with("--") && word.substr(2).starts_with(option.name);
    };
    if (!names.insert(option.name).second || std::ranges::none_of(words, names_it)) return;
    known.add_options()(std::string(option.name).c_str(),
                        new po::untyped_value(option.value.empty()));
  };
  std::ranges::for_each(common_options(), add);
  for (const Command& command : program.commands) std::ranges::for_each(command.options, add);
  add({"man-page"});

  namespace style = po::command_line_style;
  Arguments arguments;
  for (const po::option& option :
       po::command_line_parser(words)
           .options(known)
           .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
           .allow_unregistered()
           .run()
           .options) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    if (option.string_key.empty()) {
      arguments.operands.push_back(value);
    } else if (arguments.has(option.string_key) && !repeating.contains(option.string_key)) {
      throw bad_input("--{} is given twice", option.string_key);
    } else if (!option.value.empty() &&
               (value.empty() ||
                names.contains(value.substr(value.starts_with("--") ? 2 : value.size())))) {
      throw bad_input("--{} needs a value", option.string_key);
    } else {
      arguments.options.emplace(option.string_key, value);
    }
  }
  return arguments;
}

// Takes the command's name off the operands. None if there is no name and no bare command.
const Command* take_command(const Program& program, Arguments& arguments) {
  std::vector<std::string> names;
  const Command* bare = nullptr;
  for (const Command& command : program.commands) {
    if (command.name.empty()) {
      bare = &command;
    } else {
      names.emplace_back(command.name);
    }
  }
  if (!arguments.operands.empty() && arguments.operands.front() == "help") {
    arguments.operands.erase(arguments.operands.begin());
    arguments.options.emplace("help", "");
  }
  if (arguments.operands.empty()) return bare;
  const std::string name = arguments.operands.front();
  require_choice("command", name, names);
  arguments.operands.erase(arguments.operands.begin());
  return &*std::ranges::find(program.commands, name, &Command::name);
}

std::string full_name_of(const Program& program, const Command& command) {
  return formatted("{}{}{}", program.name, command.name.empty() ? "" : " ", command.name);
}

void require_fit(const Program& program, const Command& command, const Arguments& arguments) {
  const std::string full_name = full_name_of(program, command);
  std::vector<std::string> names;
  for (const auto* options : {&command.options, &common_options()}) {
    for (const Option& option : *options) names.push_back(formatted("--{}", option.name));
  }
  for (const auto& option : arguments.options) {
    const std::string name = "--" + option.first;
    if (std::ranges::count(names, name) > 0) continue;
    throw bad_input("`{}` has no option {} (see its --help){}", full_name, name,
                    suggestion(name, names));
  }
  if (command.operand_count.contains(std::ssize(arguments.operands))) return;
  for (const std::string& operand : arguments.operands) {
    if (operand.size() < 2 || !operand.starts_with('-')) continue;
    throw bad_input("{} is no option; options begin with two dashes{}", excerpt(operand),
                    suggestion("-" + operand, names));
  }
  const bool has_too_many = std::ssize(arguments.operands) > command.operand_count.last + 1;
  throw bad_input("`{}` does not take {}{}; usage: {}", full_name,
                  counted(arguments.operands.size(), "argument"),
                  has_too_many ? " (put quotes around one that has spaces)" : "",
                  usage_of(program, command));
}

ExitCode run_command(const Command& command, const Arguments& arguments) try {
  return command.run(arguments);
} catch (const Error& error) {
  const bool takes_blocks =
      std::ranges::count(command.options, metric_option.name, &Option::name) > 0;
  if (error.kind() != Error::Kind::bad_input || !takes_blocks) throw;
  throw bad_input("{}{}", with_advice(error), hint_of_blocks(arguments, error.what()));
}

ExitCode dispatch(const Program& program, const std::vector<std::string>& words) {
  Arguments arguments = parse(program, words);
  const Command* command = take_command(program, arguments);
  if (arguments.has("version")) {
    print(formatted("{} {}\n", program.name, STEPBASE_VERSION));
  } else if (arguments.has("man-page")) {
    print(man_page(program));
  } else if (arguments.has("help")) {
    const bool is_named = command != nullptr && !command->name.empty();
    print(is_named ? help_for(program, *command) : help_for(program));
  } else if (command == nullptr) {
    throw bad_input("name a command, as in `{}`; --help lists them",
                    program.commands.front().examples.front());
  } else {
    require_fit(program, *command, arguments);
    std::optional<Ticker> ticker;
    if (!arguments.has("quiet") && !command->is_instant(arguments) && errors_are_terminal()) {
      ticker.emplace(full_name_of(program, *command), program.progress_delay);
    }
    return run_command(*command, arguments);
  }
  return ExitCode::done;
}

ExitCode report_errors(const Program& program, const std::vector<std::string>& words) {
  const auto fail = [&](std::string_view message, ExitCode code) {
    print_message(formatted("{}: {}", program.name, message));
    return code;
  };
  try {
    return dispatch(program, words);
  } catch (const Error& error) {
    return fail(with_advice(error),
                error.kind() == Error::Kind::storage ? ExitCode::storage : ExitCode::bad_input);
  } catch (const po::error& error) {
    return fail(error.what(), ExitCode::bad_input);
  } catch (const std::bad_alloc&) {
    return fail("out of memory; this is past what the process may use", ExitCode::bad_input);
  } catch (const std::system_error& error) {
    return fail(error.what(), ExitCode::storage);
  }
}

}  // namespace

int run_program(const Program& program, int argc, const char* const* argv) {
  // Both then show as failed writes, which are handled where they happen.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const ExitCode code = report_errors(program, {argv + std::min(argc, 1), argv + argc});
    flush_unless_closed();
    return static_cast<int>(code);
  } catch (const OutputClosed&) {
    return static_cast<int>(ExitCode::done);
  } catch (const Error& error) {
    print_message(formatted("{}: {}", program.name, error.what()));
    return static_cast<int>(ExitCode::storage);
  }
}

}  // namespace stepbase
