// Single answers, and the targets of one source.
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/paths/room.hpp"
#include "query/api/tablebase_state.hpp"

namespace stepbase {
namespace {

Details details_of(Wanted wanted) { return {.path = wanted.path, .hints = wanted.hints}; }

std::optional<std::string> digits_of(const MultipleAnswer& answer) {
  return answer.multiple ? std::optional(answer.multiple->spelling()) : std::nullopt;
}

StateVisitor keeping_in(std::vector<Hint>& targets) {
  return [&targets](const State& target, int steps) {
    stop_if_asked();
    if (targets.size() * (sizeof(Hint) + target.size()) > max_held_bytes) {
      throw bad_input("the targets are past the limit of 1 GB; ask for fewer steps");
    }
    targets.push_back({target, steps});
  };
}

}  // namespace

Tablebase::Tablebase() : Tablebase(std::nullopt, {.threads = 1}) {}

Tablebase::Tablebase(const std::string& database_path) : Tablebase(database_path, {.threads = 1}) {}

Tablebase::Tablebase(const std::optional<std::string>& database_path,
                     TablebaseOptions options) try {
  const std::function<bool()> should_stop = options.should_stop;
  const StopCheck check(should_stop);
  state_ = std::make_unique<State>(database_path, std::move(options));
} catch (const Stopped&) {
  throw State::stopped();
}

Tablebase::Tablebase(Tablebase&& other) noexcept = default;
Tablebase& Tablebase::operator=(Tablebase&& other) noexcept = default;
Tablebase::~Tablebase() = default;

Answer Tablebase::board(std::string_view source, std::string_view target, Wanted wanted,
                        MoveRule rule) const {
  return state_->call([&] { return state_->board(source, target, rule, details_of(wanted)); });
}

Answer Tablebase::board_on(const std::string& graph, std::string_view source,
                           std::string_view target, Wanted wanted) const {
  if (graph.empty()) throw bad_input("the graph's name is empty");
  return state_->call([&] {
    return state_->board(source, target, state_->rule_of({.graph = graph}), details_of(wanted));
  });
}

Answer Tablebase::blocks(const std::string& moves, std::string_view source, std::string_view target,
                         Wanted wanted) const {
  const std::optional<Rule> rule = Rule::named(moves);
  if (!rule || !rule->rigid()) {
    throw bad_input("{} is not blocks or cars, with any metric, such as cars:cell", excerpt(moves));
  }
  return state_->call(
      [&] { return state_->board(source, target_in(target), *rule, details_of(wanted)); });
}

FullAnswer Tablebase::solve_board(std::string_view source, std::optional<std::string_view> target,
                                  const BoardRules& rules, Details details) const {
  return state_->call_on_latest(
      [&] { return state_->board(source, target, state_->rule_of(rules), details); });
}

std::optional<std::string> Tablebase::multiple(int n, int m) const {
  return state_->call([&] { return digits_of(state_->answers.multiples.answer(n, m)); });
}

std::optional<std::string> Tablebase::digit_multiple(int n, std::string_view digits, int base,
                                                     std::optional<int> m) const {
  return state_->call([&] {
    return digits_of(state_->answers.multiples.answer(n, m, DigitSet::of(digits, base)));
  });
}

std::optional<std::string> Tablebase::solve_multiple(std::int64_t n, std::optional<std::int64_t> m,
                                                     const MultipleRules& rules) const {
  return state_->call_on_latest(
      [&] { return digits_of(state_->answers.multiples.answer(n, m, digit_set_of(rules))); });
}

Answer Tablebase::ladder(std::string_view source, std::string_view target, Wanted wanted) const {
  return state_->call([&] {
    return answer_ladder(state_->words.choose({}), source, target, {.hints = wanted.hints});
  });
}

FullAnswer Tablebase::solve_ladder(std::string_view source, std::string_view target,
                                   const LadderRules& rules, Details details) const {
  return state_->call_on_latest([&] {
    return full_answer(
        answer_ladder(state_->words.choose(rules), source, target, request_for(details)),
        MoveRule::slide);
  });
}

void Tablebase::use_dictionary(const std::string& stored_name) {
  state_->call([&] { state_->words.use_stored(stored_name); });
}

void Tablebase::use_words(const std::vector<std::string>& words) {
  state_->call([&] { state_->words.use_words(words); });
}

void Tablebase::use_ladder_moves(LadderMoves moves) {
  state_->call([&] { state_->words.use_moves(moves); });
}

std::vector<Hint> Tablebase::board_targets(std::string_view source, const BoardRules& rules,
                                           Interval steps) const {
  return state_->call_on_latest([&] {
    const Rule rule = state_->rule_of(rules);
    const Board board = read_board(source, rule);
    rule.require_fit(board);
    std::vector<Hint> targets;
    state_->answers.boards.for_each_from(
        board, rule, checked(steps, "steps", any_steps), [](Via /*via*/) {}, keeping_in(targets));
    return targets;
  });
}

std::vector<Hint> Tablebase::ladder_targets(std::string_view source, const LadderRules& rules,
                                            Interval steps) const {
  return state_->call_on_latest([&] {
    Dictionary& dictionary = state_->words.choose(rules);
    const std::string word = dictionary.spell(source);
    std::vector<Hint> targets;
    LadderPuzzle(dictionary.ladders(length_of(word)), word)
        .for_each_around(checked(steps, "steps", any_steps), keeping_in(targets));
    return targets;
  });
}

}  // namespace stepbase
