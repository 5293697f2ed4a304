// How pieces move, for both programs.
#pragma once

#include "cli/command.hpp"
#include "puzzles/boards/model/rule.hpp"

namespace stepbase {

inline constexpr Option graph_option{
    "graph", "G",
    "move along path:N, cycle:N, complete:N, torus:RxC, hypercube:D, or a file's graph"};

inline constexpr Option board_moves_option{
    "moves", "RULE",
    "slide (default), king, knight, or for pieces of several cells blocks or cars"};
inline constexpr Option metric_option{
    "metric", "NAME",
    "one step of a block or car: cell, line (default for cars) or piece (for blocks)"};

// For an error about a board with letters that was given no rule: how to say that they are rigid.
std::string hint_of_blocks(const Arguments& arguments, std::string_view message);

// The empty board for a --size such as 4x5.
Board board_of_size(const std::string& size);

// The value of --target, if it was given.
std::optional<std::string_view> target_option(const Arguments& arguments);

// By --moves and --metric, or --graph; slides, with neither.
Rule rule_of(const Arguments& arguments);

}  // namespace stepbase
