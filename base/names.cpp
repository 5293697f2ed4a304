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

void require_choice(std::string_view what, std::string_view name,
                    const std::vector<std::string>& choices) {
  if (std::ranges::count(choices, name) > 0) return;
  throw bad_input("there is no {} {} (there {} {}){}", what, excerpt(name),
                  choices.size() == 1 ? "is" : "are",
                  choices.empty() ? "none" : joined(choices, ", "), suggestion(name, choices));
}

}  // namespace stepbase
