#include "query/making/sampling/board_sampler.hpp"

#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/board_parity.hpp"
#include "puzzles/boards/model/target.hpp"

namespace stepbase {

BoardSampler::BoardSampler(Answers& answers, const BoardChoice& choice, const Sampling& sampling)
    : answers_(answers), sampling_(sampling) {
  const auto forbid = [&](bool are_both_given, std::string_view one, std::string_view other) {
    if (are_both_given) throw bad_input("give {} or {}, not both", option(one), option(other));
  };
  const char* board_option = choice.like ? "like" : "target";
  forbid(choice.size && (choice.like || choice.target), "size", board_option);
  forbid(choice.size && choice.set, "size", "set");
  forbid(choice.set && (choice.like || choice.target), "set", board_option);
  if (choice.walls && !choice.size) throw bad_input("{} needs {}", option("walls"), option("size"));

  const auto* stored = answers.tables.manifest().find<LayoutEntry>(choice.set.value_or(""));
  has_layouts_ = choice.size || stored != nullptr || (choice.rule && choice.rule->rigid()) ||
                 choice.target.value_or("").find(Board::any) != std::string::npos;
  if (has_layouts_) {
    choose_layouts(choice, stored);
  } else {
    choose_boards(choice);
  }
}

void BoardSampler::choose_layouts(const BoardChoice& choice, const LayoutEntry* stored) {
  if (sampling_.wanted.detour != any_steps) {
    throw bad_input("{} is not for blocks, cars or targets with ?", option("detour"));
  }
  const Rule rule = choice.rule.value_or(MoveRule::slide);
  if (choice.size) {
    if (!rule.rigid() || !rule.rigid()->has_cars) {
      throw bad_input("{} invents layouts of cars; give {}, or name a {} such as 4x4-8",
                      option("size"), option("moves", "cars"), option("set"));
    }
    example_ = {*choice.size, rule};
    const CarYard yard{choice.size->height(), choice.size->width(),
                       choice.walls.value_or(Range{0, 0}), *rule.rigid()};
    draw_ = std::bind_front(sample_new_cars, std::ref(answers_), yard, std::cref(sampling_));
    return;
  }
  if (stored == nullptr && !choice.like) {
    throw bad_input("give {} to say which pieces there are, or for new layouts {} {}",
                    option("like", "BOARD"), option("moves", "cars"), option("size", "6x6"));
  }
  if (stored != nullptr) require_own_rule(choice, stored->goal);
  const Board like = stored != nullptr ? stored->board : read_board(*choice.like, rule);
  const Goal goal = stored != nullptr ? stored->goal : read_goal(choice.target, like, rule);
  example_ = {like, goal.rule};
  draw_ = std::bind_front(sample_like, std::ref(answers_), like, goal, std::cref(sampling_));
}

void BoardSampler::choose_boards(const BoardChoice& choice) {
  example_ = goal_of(choice);
  if (example_) {
    draw_ = std::bind_front(sample_to_goal, std::ref(answers_), *example_, std::cref(sampling_));
  } else {
    const BoardSet set = set_of(choice);
    example_ = {set.shape(), set.rule()};
    draw_ = std::bind_front(sample_boards, std::ref(answers_), set, std::cref(sampling_));
  }
  if (sampling_.wanted.no_mirrors && example_->rule.graph() != nullptr) {
    throw bad_input("{} is for rectangles; a graph has no rotations", option("no-mirrors"));
  }
  if (!example_->board.has_kinds() && !sampling_.wanted.detour.contains(0)) {
    sampling_.note(formatted(
        "with one kind of piece the detour is always 0; give a {} with several", option("target")));
  }
}

// The one that the target gives or the set names, if either does.
std::optional<Goal> BoardSampler::goal_of(const BoardChoice& choice) const {
  const Rule rule = choice.rule.value_or(MoveRule::slide);
  if (choice.like) {  // all that it can reach can reach its target
    const Board like = read_board(*choice.like);
    Goal goal = read_goal(choice.target, like, rule);
    require_pair(like, goal);
    if (are_plainly_apart(like, goal.board, goal.cells())) {
      throw bad_input("{} cannot reach the target", excerpt(like.spelling()));
    }
    return goal;
  }
  if (choice.target) return Goal{read_board(*choice.target), rule};
  const auto* stored = answers_.tables.manifest().find<GoalEntry>(choice.set.value_or(""));
  if (stored == nullptr) return std::nullopt;
  require_own_rule(choice, stored->goal);
  return stored->goal;
}

BoardSet BoardSampler::set_of(const BoardChoice& choice) const {
  if (choice.rule && choice.rule->graph() != nullptr && !choice.set) {
    const int vertices = choice.rule->graph()->size();
    return {Board(1, vertices), vertices / 2, *choice.rule};
  }
  const BoardSet set = set_called(answers_, choice.set.value_or("4x4-8"));
  return {set.shape(), set.pieces(), choice.rule.value_or(set.rule())};
}

void BoardSampler::require_own_rule(const BoardChoice& choice, const Goal& stored) const {
  if (!choice.rule || choice.rule == stored.rule) return;
  throw bad_input("the goal {} was stored for other moves; leave out {} and {}",
                  excerpt(*choice.set), option("moves"), option("graph"));
}

}  // namespace stepbase
