// A program as a table of commands, from which its parsing, help and man page all follow.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/format.hpp"
#include "base/range.hpp"

namespace stepbase {

enum class ExitCode { done = 0, no = 1, bad_input = 2, storage = 3 };

struct Option {
  std::string_view name;
  std::string_view value;  // its name in the help; empty for a flag
  std::string_view help;   // empty for one that the command allows but has no use for
  bool repeats = false;
  std::string_view heading{};  // in the help, if it is not among the command's first options
};

using Options = std::vector<Option>;
Options operator+(Options options, const Options& more);
Options under(std::string_view heading, Options options);
Options hidden(Options options);  // from the help: a script may pass them, to no effect

// What a user typed after the command's name.
struct Arguments {
  std::vector<std::string> operands;
  std::multimap<std::string, std::string, std::less<>> options;

  [[nodiscard]] bool has(std::string_view option) const { return options.contains(option); }
  [[nodiscard]] std::string text(std::string_view option, std::string_view fallback = "") const;
  [[nodiscard]] std::vector<std::string> texts(
      std::string_view option) const;  // of one that repeats
  [[nodiscard]] std::int64_t number(std::string_view option, Range allowed,
                                    std::int64_t fallback) const;
  [[nodiscard]] Range range(std::string_view option, Range allowed, Range fallback) const;
  // Each throws if the user gave `option` with one of the others, or without the other.
  void forbid(std::string_view option, std::initializer_list<std::string_view> others) const;
  void require(std::string_view option, std::string_view other) const;

  // --db, else $STEPBASE_DB; none if the user named no database.
  [[nodiscard]] std::optional<std::string> named_database() const;
  [[nodiscard]] std::string database() const { return named_database().value_or("stepbase.db"); }
  // Writes to standard error, unless --quiet was given.
  [[nodiscard]] Notes notes() const;
};

struct Command {
  std::string_view name;      // empty for what runs when no command is named
  std::string_view operands;  // "SOURCE TARGET"
  Range operand_count;
  std::string_view summary;
  std::string_view details;
  std::vector<Option> options;
  std::vector<std::string_view> examples;
  ExitCode (*run)(const Arguments&);
  // True if these arguments never take long. Such a run is spared the thread that shows progress.
  bool (*is_instant)(const Arguments&) = [](const Arguments& /*arguments*/) { return false; };
};

struct Program {
  std::string_view name;
  std::string_view summary;
  std::vector<Command> commands;
  double progress_delay = 1;  // the seconds after which a terminal shows what is running
};

// The options that every command has.
const std::vector<Option>& common_options();

// The whole of `main`: parses, runs, and turns errors into one line and an exit code.
int run_program(const Program& program, int argc, const char* const* argv);

}  // namespace stepbase
