// Names that users choose among.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace stepbase {

// "; did you mean X?" for the choice nearest to a misspelt name, or "".
std::string suggestion(std::string_view name, const std::vector<std::string>& choices);

// Throws, listing the choices, unless the name is one of them. `what` is such as "format".
void require_choice(std::string_view what, std::string_view name,
                    const std::vector<std::string>& choices);

// One table of an enum's values and their names, for reading and for writing them.
template <typename Value, std::size_t Count>
struct Names {
  struct Entry {
    Value value;
    std::string_view name;
  };

  [[nodiscard]] constexpr std::string_view of(Value value) const {
    return std::ranges::find(entries, value, &Entry::value)->name;
  }

  [[nodiscard]] Value parse(std::string_view name) const {
    std::vector<std::string> choices;
    choices.reserve(Count);
    for (const Entry& entry : entries) choices.emplace_back(entry.name);
    require_choice(what, name, choices);
    return std::ranges::find(entries, name, &Entry::name)->value;
  }

  std::string_view what;
  std::array<Entry, Count> entries;
};

}  // namespace stepbase
