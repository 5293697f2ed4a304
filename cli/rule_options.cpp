#include "cli/rule_options.hpp"

#include "base/error.hpp"
#include "input/graphs/graph_file.hpp"
#include "puzzles/boards/model/move_rule.hpp"

namespace stepbase {

Rule rule_of(const Arguments& arguments) {
  arguments.forbid("graph", {"moves"});
  if (!arguments.has("graph")) return parse_move_rule(arguments.text("moves", "slide"));
  if (arguments.text("graph") == "-" &&
      (arguments.text("input") == "-" || arguments.text("solution") == "-")) {
    throw bad_input("only one file can be standard input");
  }
  return graph_rule(arguments.text("graph"), {arguments.text("encoding"), arguments.notes()});
}

}  // namespace stepbase
