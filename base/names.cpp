#include "base/names.hpp"

#include "base/edit_distance.hpp"
#include "base/error.hpp"

namespace stepbase {

std::string suggestion(std::string_view name, const std::vector<std::string>& choices) {
  constexpr std::size_t short_name = 3;       // may be one edit off, and a longer one two
  constexpr std::size_t most_compared = 100;  // of a name that is far too long to be meant
  const std::size_t most_edits = name.size() <= short_name ? 1 : 2;
  std::size_t least = most_edits + 1;
  std::string hint;
  for (const std::string& choice : choices) {
    const bool is_prefix = name.size() >= short_name && choice.starts_with(name);
    const std::size_t distance =
        is_prefix ? 1 : edit_distance(name.substr(0, most_compared), std::string_view(choice));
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
