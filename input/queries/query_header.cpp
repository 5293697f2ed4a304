#include "input/queries/query_header.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace stepbase {
namespace {

constexpr auto names_of_ends = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"source", "target"}, {"from", "to"},
     {"start", "end"},     {"start", "goal"},
     {"begin", "end"},     {"start", "target"},
     {"start", "finish"},  {"start", "stop"},
     {"source", "goal"},   {"source", "destination"},
     {"source", "dest"},   {"origin", "destination"},
     {"src", "dst"},       {"src", "tgt"},
     {"input", "output"},  {"initial", "goal"},
     {"initial", "final"}, {"first", "last"},
     {"first", "second"},  {"left", "right"},
     {"board", "goal"},    {"board", "target"},
     {"word", "target"},   {"word1", "word2"},
     {"worda", "wordb"},   {"board1", "board2"}});

// "beginWord" and "Begin_board" are "begin", and "Word 1" is "word1".
std::string plain_name(std::string_view cell) {
  std::string name;
  for (const char symbol : cell) {
    if (symbol != ' ' && symbol != '_') name += ascii_lower(symbol);
  }
  for (const std::string_view noun : {"word", "board", "state"}) {
    if (name != noun && name.ends_with(noun)) name.resize(name.size() - noun.size());
  }
  return name;
}

}  // namespace

std::optional<QueryHeader> QueryHeader::in(const Record& row, char separator, RowType type) {
  std::vector<std::string> names;
  for (const std::string_view cell : row.cells()) names.push_back(plain_name(cell));
  const auto place_of = [&](std::string_view name) {
    const auto at = std::ranges::find(names, name);
    return at == names.end() ? Record::none : static_cast<std::size_t>(at - names.begin());
  };
  const auto first_of = [&](std::initializer_list<std::string_view> choices) {
    const auto* found = std::ranges::find_if(
        choices, [&](std::string_view name) { return place_of(name) != Record::none; });
    return found == choices.end() ? Record::none : place_of(*found);
  };
  const auto header = [&](std::size_t one, std::size_t other) -> std::optional<QueryHeader> {
    if (one == Record::none) return std::nullopt;
    return QueryHeader{separator,
                       row.size(),
                       one,
                       other,
                       place_of("steps"),
                       first_of({"solution", "answer", "path", "ladder", "slides", "moves"}),
                       first_of({"name", "studentname", "fullname", "student", "id", "studentid"})};
  };
  if (has_numbers(type)) {
    if (type == RowType::numbers && place_of("m") == Record::none) return std::nullopt;
    return header(place_of("n"), place_of("m"));
  }
  for (const auto& [one, other] : names_of_ends) {
    if (place_of(one) != Record::none && place_of(other) != Record::none) {
      return header(place_of(one), place_of(other));
    }
  }
  // One such name among the words of a title is no header.
  if (type != RowType::boards || (separator == by_spaces && row.size() > 1)) return std::nullopt;
  return header(first_of({"source", "board", "tiles", "start", "initial", "state", "puzzle"}),
                Record::none);
}

}  // namespace stepbase
