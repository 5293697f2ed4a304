#include "cli/command.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "cli/terminal.hpp"
#include "input/numbers.hpp"

namespace stepbase {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at <= b.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == b[at - 1] ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string Arguments::text(std::string_view option, std::string_view fallback) const {
  const auto given = options.find(option);
  return given == options.end() ? std::string(fallback) : given->second;
}

std::int64_t Arguments::number(std::string_view option, Range allowed,
                               std::int64_t fallback) const {
  return has(option) ? parse_number(text(option), formatted("--{}", option), allowed) : fallback;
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

std::string suggestion(std::string_view name, const std::vector<std::string>& choices) {
  std::size_t least = name.size() < 4 ? 2 : 3;
  std::string hint;
  for (const std::string& choice : choices) {
    const bool is_prefix = name.size() >= 3 && choice.starts_with(name);
    const std::size_t distance = is_prefix ? 1 : edit_distance(name.substr(0, 100), choice);
    if (distance >= least) continue;
    least = distance;
    hint = formatted("; did you mean {}?", choice);
  }
  return hint;
}

std::size_t choose(std::string_view what, std::string_view name,
                   const std::vector<std::string>& choices) {
  const auto chosen = std::ranges::find(choices, name);
  if (chosen != choices.end()) return chosen - choices.begin();
  throw bad_input(
      "there is no {} {} (there {}){}", what, excerpt(name),
      choices.empty() ? "are none" : (choices.size() == 1 ? "is " : "are ") + joined(choices, ", "),
      suggestion(name, choices));
}

}  // namespace stepbase
