#include "query/making/pack/pack.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "base/activity.hpp"
#include "base/error.hpp"
#include "base/utf8.hpp"
#include "embedded/game_css.hpp"
#include "embedded/game_html.hpp"
#include "embedded/game_js.hpp"
#include "query/pictures/html.hpp"

namespace stepbase {

int Pack::keep(PairAnswer puzzle) {
  constexpr std::size_t most_puzzles = 10'000;
  constexpr std::uint64_t most_path_bytes = 100'000'000;
  if (puzzle.steps == 0) {
    throw bad_input("{} is solved already, so it is no puzzle; take this row out",
                    excerpt(puzzle.source));
  }
  path_bytes_ += puzzle.path.size() * puzzle.source.size();
  if (puzzles_.size() == most_puzzles || path_bytes_ > most_path_bytes) {
    throw bad_input("the pack is past the limit of {} and {} of solutions",
                    counted(most_puzzles, "puzzle"), size_text(most_path_bytes));
  }
  return *puzzles_.emplace_back(std::move(puzzle)).steps;
}

void Pack::deal_into_ramps() {
  std::map<int, std::vector<PairAnswer>> by_steps;
  for (PairAnswer& puzzle : puzzles_) by_steps[*puzzle.steps].push_back(std::move(puzzle));
  std::size_t whole_rounds = puzzles_.size();
  for (const auto& entry : by_steps) whole_rounds = std::min(whole_rounds, entry.second.size());
  puzzles_.clear();
  for (std::size_t round = 0; round < whole_rounds; ++round) {
    for (auto& entry : by_steps) puzzles_.push_back(std::move(entry.second[round]));
  }

  // Shorter rounds would put all later weeks out of step. So the rest are dealt like cards, from
  // the easiest, into rounds of the same length and a shorter last one.
  std::vector<PairAnswer> rest;
  for (auto& entry : by_steps) {
    std::move(entry.second.begin() + whole_rounds, entry.second.end(), std::back_inserter(rest));
  }
  const std::size_t length = by_steps.size();
  const std::size_t dealt = puzzles_.size();
  puzzles_.resize(dealt + rest.size());
  auto next = rest.begin();
  for (std::size_t place = 0; place < length; ++place) {
    for (std::size_t at = dealt + place; at < puzzles_.size(); at += length) {
      puzzles_[at] = std::move(*next++);
    }
  }
}

bool Pack::take_room(double characters) {
  if (characters > room_) return false;
  room_ -= characters;
  return true;
}

void Pack::append_steps(std::string& table, std::optional<int> steps) {
  append_code_point(table, steps ? 'A' + *steps : '-');
}

Json Pack::document(const std::string& title) {
  Json document{{"title", title}};
  document.update(rules());
  Json puzzles = Json::array();
  Json tables = Json::array();
  std::map<State, std::optional<std::size_t>> places;  // by target: of its table
  Activity packing("packing the hints", puzzles_.size());
  for (const PairAnswer& puzzle : puzzles_) {
    const auto [place, is_new] = places.try_emplace(puzzle.target);
    if (const Json table = is_new ? table_for(puzzle) : Json(); !table.is_null()) {
      place->second = tables.size();
      tables.emplace_back(Json{{"target", puzzle.target}}).update(table);
    }
    puzzles.push_back({{"source", puzzle.source},
                       {"target", puzzle.target},
                       {"steps", *puzzle.steps},
                       {"path", puzzle.path}});
    if (place->second) puzzles.back()["table"] = *place->second;
    packing.advance();
  }
  document["puzzles"] = std::move(puzzles);
  document["tables"] = std::move(tables);
  return document;
}

std::string game_page(const Json& document) {
  // With no '<' in it, nothing that a user wrote can end the element that holds the data.
  const std::string data = boost::replace_all_copy(json_text(document), "<", "\\u003c");
  return filled(embedded::game_html, {{"title", escaped(document["title"].get<std::string>())},
                                      {"style", std::string(embedded::game_css)},
                                      {"script", std::string(embedded::game_js)},
                                      {"data", data}});
}

}  // namespace stepbase
