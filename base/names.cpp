#include "base/names.hpp"

#include <numeric>
#include <utility>

#include "base/error.hpp"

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

std::string suggestion(std::string_view name, const std::vector<std::string>& choices) {
  constexpr std::size_t short_name = 3;       // may be one edit off, and a longer one two
  constexpr std::size_t most_compared = 100;  // of a name that is far too long to be meant
  const std::size_t most_edits = name.size() <= short_name ? 1 : 2;
  std::size_t least = most_edits + 1;
  std::string hint;
  for (const std::string& choice : choices) {
    const bool is_prefix = name.size() >= short_name && choice.starts_with(name);
    const std::size_t distance =
        is_prefix ? 1 : edit_distance(name.substr(0, most_compared), choice);
    if (distance >= least) continue;
    least = distance;
    hint = formatted("; did you mean {}?", choice);
  }
  return hint;
}

void require_choice(std::string_view what, std::string_view name,
                    const std::vector<std::string>& choices) {
  if (std::ranges::count(choices, name) > 0) return;
  throw bad_input("there is no {} {} (there {} {}){}", what, excerpt(name),
                  choices.size() == 1 ? "is" : "are",
                  choices.empty() ? "none" : joined(choices, ", "), suggestion(name, choices));
}

}  // namespace stepbase
