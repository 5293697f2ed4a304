#include "cli/advice.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "input/words/word_file.hpp"

namespace stepbase {
namespace {

const char* advice_for(Cause cause) {
  switch (cause) {
    case Cause::not_a_database:
      return "; name another with --db";
    case Cause::no_table:
      return ", or leave out --no-live";
    case Cause::no_usual_dictionary:
      return ", name another with --dictionary, or leave out --no-live";
    case Cause::no_word_list:
      return ", or give --words FILE";
    case Cause::too_many_for_solutions:
      return " with --one-solution or --solutions";
    case Cause::wrong_encoding:
      return "; name the file's encoding, such as --encoding Windows-1252 or Windows-1251";
    case Cause::is_utf8:
      return "; give --encoding UTF-8, and save any of the command's other files as that too";
    case Cause::nul_byte:
      return " that needs --encoding UTF-16LE";
    case Cause::no_words:
      return "; --column or --pattern can say where the words are";
    case Cause::past_memory:
      return "; allow more with --memory, and see --dry-run for how much";
    case Cause::past_search_time:
      return "; allow more with --seconds";
    case Cause::past_search_memory:
      return "; allow more with --memory";
    case Cause::lengths_differ:
      return ", unless --moves edit is given";
    case Cause::needs_goal_table:
    case Cause::other:
    case Cause::not_a_shard:
    case Cause::locked:
    case Cause::interrupted:
    case Cause::cannot_read:
      break;
  }
  return "";
}

// The first setting is the generator's command with its operand, and the others are its options.
std::string generator_command(const Settings& settings) {
  std::string command = "stepbase-gen";
  for (const Setting& setting : settings) {
    command += formatted(" {}{} {}", &setting == settings.data() ? "" : "--", setting.name,
                         shell_word(setting.value));
  }
  return command;
}

}  // namespace

std::string with_advice(const Error& error) {
  std::string message = formatted("{}{}", error.what(), advice_for(cause_of(error)));
  if (const auto* caused = dynamic_cast<const CausedError*>(&error);
      caused != nullptr && !caused->settings().empty()) {
    const std::string command = generator_command(caused->settings());
    message += is_past_search_limit(error) ? formatted(", or store a table with `{}`", command)
                                           : formatted(", and `{}` stores one", command);
  }
  if (const auto* unclear = dynamic_cast<const UnclearList*>(&error)) {
    for (const UnclearList::Remedy& remedy : unclear->remedies) {
      message += formatted("; --{} {} {}", remedy.setting, shell_word(remedy.value), remedy.effect);
    }
  }
  return message;
}

}  // namespace stepbase
