#include "query/api/tablebase_state.hpp"

#include <cmath>

#include "input/graphs/graph_file.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/slides.hpp"

namespace stepbase {
namespace {

SearchLimits limits_in(const TablebaseOptions& options) {
  if (std::isnan(options.seconds) || options.seconds <= 0 || options.bytes == 0) {
    throw bad_input("the limits of time and memory must be above 0");
  }
  return {options.seconds, options.bytes, std::max(options.threads, 0)};
}

}  // namespace

Range checked(Interval interval, std::string_view what, Range limits) {
  const Range range{interval.first, interval.last};
  if (range.first > range.last) throw bad_input("the range of {} is empty", what);
  if (!limits.contains(range.first) || !limits.contains(range.last)) {
    throw bad_input("{} must be from {} to {}, not {}", what, limits.first,
                    with_commas(limits.last), range.text());
  }
  return range;
}

Request request_for(Details details) {
  return {
      .path = details.path, .count = details.count, .hints = details.hints, .paths = details.paths};
}

FullAnswer full_answer(PairAnswer answer, const Rule& rule) {
  FullAnswer full{{answer.steps, answer.via, std::move(answer.path), std::move(answer.hints)},
                  std::move(answer.source),
                  std::move(answer.target),
                  std::move(answer.count),
                  std::move(answer.paths)};
  if (const std::optional<BoardPath>& path = answer.board_path) {
    full.path = path->spellings();
    if (has_slides(path->start, rule)) full.slides = slides_of(path->moves);
  }
  return full;
}

DigitSet digit_set_of(const MultipleRules& rules) {
  if (rules.digits && rules.without) {
    throw bad_input("give the digits to use or those not to use, not both");
  }
  if (rules.digits) return DigitSet::of(*rules.digits, rules.base);
  return rules.without ? DigitSet::without(*rules.without, rules.base) : DigitSet(rules.base);
}

Tablebase::State::State(const std::optional<std::string>& path, TablebaseOptions chosen)
    : options(std::move(chosen)),
      answers(path ? std::make_unique<Store>(*path) : nullptr,
              options.live ? Lookup::table_or_live : Lookup::table_only, limits_in(options)) {}

std::optional<Rule> Tablebase::State::rule_given(const BoardRules& rules) {
  if (rules.graph.empty()) {
    if (rules.moves.empty()) return std::nullopt;
    if (answers.tables.manifest().named(rules.moves) == nullptr) {
      if (const std::optional<BoardSet> set = BoardSet::named(rules.moves)) return set->rule();
    }
    return answers.boards.rule_called(rules.moves);
  }
  if (!rules.moves.empty()) throw bad_input("give a graph or moves, not both");
  return answers.tables.manifest().named(rules.graph) != nullptr
             ? answers.boards.rule_called(rules.graph)
             : graph_rule(rules.graph, {});
}

FullAnswer Tablebase::State::board(std::string_view source, std::optional<std::string_view> target,
                                   const Rule& rule, Details details) {
  const Board first = read_board(source, rule);
  return full_answer(
      answers.boards.answer(first, read_goal(target, first, rule), request_for(details)), rule);
}

}  // namespace stepbase
