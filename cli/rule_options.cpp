#include "cli/rule_options.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/graphs/graph_file.hpp"
#include "puzzles/boards/model/move_rule.hpp"

namespace stepbase {

std::string hint_of_blocks(const Arguments& arguments, std::string_view message) {
  if (arguments.has("moves") || arguments.has("graph") ||
      std::ranges::count(arguments.operands, "ladder") > 0) {
    return "";
  }
  // A board in which two neighbouring cells have one letter.
  const auto shows_a_block = [](std::string_view text) {
    static const Regex board(R"([A-Za-z0-9#./]{9,}|[A-Z0-9#.]+/[A-Z0-9#./]+)");
    bool has_pair = false;
    board.for_each_match(text, [&](std::string_view cells) {
      has_pair |= std::ranges::adjacent_find(cells, [](char one, char next) {
                    return one == next && is_ascii_capital(one);
                  }) != cells.end();
    });
    return has_pair;
  };
  const bool applies = shows_a_block(message) || shows_a_block(arguments.text("like")) ||
                       std::ranges::any_of(arguments.operands, shows_a_block);
  return applies ? "; if a letter's cells are one piece, give --moves cars (as in Rush Hour) or "
                   "--moves blocks (as in Klotski)"
                 : "";
}

std::optional<std::string_view> target_option(const Arguments& arguments) {
  const auto given = arguments.options.find("target");
  return given == arguments.options.end() ? std::nullopt
                                          : std::optional<std::string_view>(given->second);
}

Board board_of_size(const std::string& size) {
  const std::size_t times = size.find_first_of("xX");
  if (times == std::string::npos) {
    throw bad_input("--size is rows x columns, such as 4x5, not {}", excerpt(size));
  }
  const auto side = [](const std::string& text) {
    return static_cast<int>(parse_number(text, "a side in --size", {1, max_board_cells}));
  };
  return {side(size.substr(0, times)), side(size.substr(times + 1))};
}

Rule rule_of(const Arguments& arguments) {
  arguments.forbid("graph", {"moves"});
  const std::string moves = arguments.text("moves", "slide");
  if (const std::string pieces = moves.substr(0, moves.find(':'));
      pieces == "blocks" || pieces == "cars") {
    RigidRule rigid{.has_cars = pieces == "cars"};
    if (moves != pieces && arguments.has("metric")) {
      throw bad_input("give the metric once, as in --moves {} --metric cell", pieces);
    }
    if (moves != pieces) rigid.metric = metric_names.parse(moves.substr(pieces.size() + 1));
    if (arguments.has("metric")) rigid.metric = metric_names.parse(arguments.text("metric"));
    return rigid;
  }
  if (arguments.has("metric")) throw bad_input("--metric needs --moves blocks or --moves cars");
  if (!move_rule_named(moves)) {
    throw bad_input("there is no move rule {}; choose from slide, king, knight, blocks, cars",
                    excerpt(moves));
  }
  if (!arguments.has("graph")) return parse_move_rule(moves);
  if (arguments.text("graph") == "-" &&
      (arguments.text("input") == "-" || arguments.text("solution") == "-")) {
    throw bad_input("only one file can be standard input");
  }
  return graph_rule(arguments.text("graph"), {arguments.text("encoding"), arguments.notes()});
}

}  // namespace stepbase
