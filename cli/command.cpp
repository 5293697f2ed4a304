#include "cli/command.hpp"

#include <cstdlib>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "cli/terminal.hpp"

namespace stepbase {

Options operator+(Options options, const Options& more) {
  options.insert(options.end(), more.begin(), more.end());
  return options;
}

Options under(std::string_view heading, Options options) {
  for (Option& option : options) option.heading = heading;
  return options;
}

Options hidden(Options options) {
  for (Option& option : options) option.help = "";
  return options;
}

std::string Arguments::text(std::string_view option, std::string_view fallback) const {
  const auto given = options.find(option);
  return given == options.end() ? std::string(fallback) : given->second;
}

std::vector<std::string> Arguments::texts(std::string_view option) const {
  std::vector<std::string> values;
  for (const auto& [name, value] : options) {
    if (name == option) values.push_back(value);
  }
  return values;
}

std::int64_t Arguments::number(std::string_view option, Range allowed,
                               std::int64_t fallback) const {
  return has(option) ? parse_number(text(option), formatted("--{}", option), allowed) : fallback;
}

Range Arguments::range(std::string_view option, Range allowed, Range fallback) const {
  return has(option) ? parse_range(text(option), formatted("--{}", option), allowed) : fallback;
}

void Arguments::forbid(std::string_view option,
                       std::initializer_list<std::string_view> others) const {
  for (const std::string_view other : others) {
    if (has(option) && has(other)) throw bad_input("give --{} or --{}, not both", option, other);
  }
}

void Arguments::require(std::string_view option, std::string_view other) const {
  if (has(option) && !has(other)) throw bad_input("--{} needs --{}", option, other);
}

std::optional<std::string> Arguments::named_database() const {
  if (has("db")) return text("db");
  const char* path = std::getenv("STEPBASE_DB");
  return path == nullptr || *path == '\0' ? std::nullopt : std::optional<std::string>(path);
}

Notes Arguments::notes() const { return has("quiet") ? ignore_note : print_message; }

const std::vector<Option>& common_options() {
  static const std::vector<Option> options{
      {"db", "FILE", "the database (default: $STEPBASE_DB, else ./stepbase.db)"},
      {"quiet", "", "print no progress or notes"},
      {"help", "", "print this help"},
      {"version", "", "print the version"}};
  return options;
}

}  // namespace stepbase
