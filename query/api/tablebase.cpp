#include <mutex>

#include "input/graphs/graph_file.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "query/answers/answers.hpp"
#include "stepbase/stepbase.hpp"

namespace stepbase {

struct Tablebase::State {
  explicit State(std::unique_ptr<Store> store) : answers(std::move(store)) {}

  Answer board(std::string_view source, std::string_view target, Wanted wanted, const Rule& rule) {
    const Board first = read_board(source, rule);
    PairAnswer answer = answers.boards.answer(
        first, read_goal(rule.rigid() ? target_in(target) : target, first, rule),
        {.path = wanted.path, .hints = wanted.hints});
    if (answer.board_path) answer.path = answer.board_path->spellings();
    return answer;
  }

  std::mutex turn;
  Answers answers;
  std::unique_ptr<Dictionary> own_words;
  Dictionary* chosen = nullptr;
  std::optional<LadderMoves> ladder_moves;
};

Tablebase::Tablebase() : state_(std::make_unique<State>(nullptr)) {}

Tablebase::Tablebase(const std::string& database_path)
    : state_(std::make_unique<State>(std::make_unique<Store>(database_path))) {}

Tablebase::Tablebase(Tablebase&& other) noexcept = default;
Tablebase& Tablebase::operator=(Tablebase&& other) noexcept = default;
Tablebase::~Tablebase() = default;

Answer Tablebase::board(std::string_view source, std::string_view target, Wanted wanted,
                        MoveRule rule) const {
  const std::scoped_lock lock(state_->turn);
  return state_->board(source, target, wanted, rule);
}

Answer Tablebase::blocks(const std::string& moves, std::string_view source, std::string_view target,
                         Wanted wanted) const {
  const std::optional<Rule> rule = Rule::named(moves);
  if (!rule || !rule->rigid()) {
    throw bad_input("{} is not blocks or cars, with any metric, such as cars:cell", excerpt(moves));
  }
  const std::scoped_lock lock(state_->turn);
  return state_->board(source, target, wanted, *rule);
}

Answer Tablebase::board_on(const std::string& graph, std::string_view source,
                           std::string_view target, Wanted wanted) const {
  const std::scoped_lock lock(state_->turn);
  Answers& answers = state_->answers;
  const Rule rule = answers.tables.manifest().named(graph) != nullptr
                        ? answers.boards.rule_called(graph)
                        : graph_rule(graph, {});
  return state_->board(source, target, wanted, rule);
}

std::optional<std::string> Tablebase::multiple(int n, int m) const {
  const std::scoped_lock lock(state_->turn);
  const std::optional<Multiple> multiple = state_->answers.multiples.answer(n, m).multiple;
  return multiple ? std::optional(multiple->spelling()) : std::nullopt;
}

std::optional<std::string> Tablebase::digit_multiple(int n, std::string_view digits, int base,
                                                     std::optional<int> m) const {
  const std::scoped_lock lock(state_->turn);
  const std::optional<Multiple> multiple =
      state_->answers.multiples.answer(n, m, DigitSet::of(digits, base)).multiple;
  return multiple ? std::optional(multiple->spelling()) : std::nullopt;
}

Answer Tablebase::ladder(std::string_view source, std::string_view target, Wanted wanted) const {
  const std::scoped_lock lock(state_->turn);
  Dictionary& dictionary =
      state_->chosen != nullptr ? *state_->chosen : state_->answers.dictionaries.usual();
  dictionary.use(state_->ladder_moves.value_or(dictionary.own_moves()));
  return answer_ladder(dictionary, source, target, {.hints = wanted.hints});
}

void Tablebase::use_dictionary(const std::string& stored_name) {
  const std::scoped_lock lock(state_->turn);
  state_->chosen = &state_->answers.dictionaries.stored(stored_name);
}

void Tablebase::use_ladder_moves(LadderMoves moves) {
  const std::scoped_lock lock(state_->turn);
  state_->ladder_moves = moves;
}

void Tablebase::use_words(const std::vector<std::string>& words) {
  WordList list;
  for (const std::string& word : words) list.add_text(word);
  const std::scoped_lock lock(state_->turn);
  state_->own_words = std::make_unique<Dictionary>("the given words", std::move(list));
  state_->chosen = state_->own_words.get();
}

}  // namespace stepbase
