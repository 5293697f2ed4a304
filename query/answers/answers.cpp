#include "query/answers/answers.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "input/words/word_file.hpp"
#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/solve/a_star.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/multiples/digit_search.hpp"
#include "puzzles/multiples/multiple_bfs.hpp"
#include "puzzles/multiples/multiple_search.hpp"
#include "puzzles/paths/solutions.hpp"
#include "query/answers/goal_puzzle.hpp"
#include "schema/tables/multiples/digits_rows.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"
#include "schema/tables/words/dictionary_rows.hpp"

namespace stepbase {
namespace {

void add_extras(PairAnswer& answer, Puzzle& puzzle, const State& source, const State& target,
                const Request& request) {
  if (request.count) answer.count = count_solutions(puzzle, source, target);
  if (request.hints) answer.hints = hints_for(puzzle, source, target);
  if (request.paths > 0) answer.paths = list_solutions(puzzle, source, target, request.paths);
}

}  // namespace

Answers::Answers(std::unique_ptr<Store> store, Lookup lookup)
    : store_(std::move(store)), lookup_(lookup) {}

const Manifest& Answers::manifest() const {
  static const Manifest nothing;
  return store_ ? store_->manifest : nothing;
}

void Answers::allow_live(std::string_view what, Cause cause) const {
  if (lookup_ != Lookup::table_only) return;
  throw CausedError(cause, storage_error("{} has no table for {}; add it with stepbase-gen",
                                         store_->database.name(), what));
}

void Answers::allow_live_set(const Board& board, const Rule& rule) const {
  if (lookup_ != Lookup::table_only) return;
  allow_live(formatted("{} moves on boards like {}", rule.name(), excerpt(board.spelling())));
}

bool Answers::refresh() {
  if (!store_ || !store_->refresh()) return false;
  last_set_.reset();
  last_query_.reset();
  tables_.clear();
  goals_.clear();
  outdated_.emplace_back().swap(dictionaries_);
  return true;
}

const std::shared_ptr<StoredDistances>& Answers::table_of(const SetEntry& entry) {
  std::shared_ptr<StoredDistances>& table = tables_[&entry];
  if (!table) table = std::make_shared<StoredDistances>(*store_, entry);
  return table;
}

const std::shared_ptr<GoalReader>& Answers::table_of(const GoalEntry& entry) {
  std::shared_ptr<GoalReader>& table = goals_[&entry];
  if (!table) table = std::make_shared<GoalReader>(*store_, entry);
  return table;
}

GoalReader* Answers::stored_goal_for(const Board& board, const Rule& rule) {
  if (lookup_ == Lookup::live_only) return nullptr;
  for (const TableEntry& table : manifest().tables) {
    const auto* entry = std::get_if<GoalEntry>(&table);
    if (entry != nullptr && entry->goal.rule == rule &&
        GoalDistances::renaming(board, entry->goal.board)) {
      return table_of(*entry).get();
    }
  }
  return nullptr;
}

StoredDistances* Answers::stored_set_for(const Board& board, const Rule& rule) {
  if (last_set_ && last_set_->rule == rule && last_set_->like.pieces() == board.pieces() &&
      last_set_->like.has_shape_of(board)) {
    return last_set_->table;
  }
  StoredDistances* table = nullptr;
  for (const SetEntry* entry : manifest().all<SetEntry>()) {
    if (lookup_ != Lookup::live_only && table == nullptr && entry->has_distances &&
        entry->set.rule() == rule && entry->set.pieces() == board.pieces() &&
        entry->set.shape().has_shape_of(board)) {
      table = table_of(*entry).get();
    }
  }
  last_set_ = {board, rule, table};
  return table;
}

StoredDistances* Answers::table_for(const Board& board, const Rule& rule) {
  StoredDistances* table = stored_set_for(board, rule);
  if (table == nullptr) allow_live_set(board, rule);
  return table;
}

BoardDistances& Answers::distances_for(const Board& source, const Board& target, const Rule& rule) {
  StoredDistances* set = source.has_kinds() ? nullptr : stored_set_for(source, rule);
  if (set != nullptr) return *set;
  for (const Board* end : {&target, &source}) {
    if (GoalReader* table = stored_goal_for(*end, rule)) {
      last_query_ = std::make_unique<GoalDistances>(*table, *end, target);
      return *last_query_;
    }
  }
  if (source.has_kinds()) {
    allow_live(formatted("{} moves to the goal {}", rule.name(), excerpt(target.spelling())));
    last_query_ = std::make_unique<AStarSearch>(Goal{target, rule});
    return *last_query_;
  }
  allow_live_set(source, rule);
  std::unique_ptr<BoardFlow>& flow = last_set_->flow;
  if (!flow) flow = std::make_unique<BoardFlow>(rule.cells(source));
  return *flow;
}

PairAnswer Answers::board(Board source, Board target, const Rule& rule, const Request& request) {
  require_one_set(source, target);
  rule.require_fit(source);
  if (request.hints && source.free_cells() > max_live_hint_cells) {
    throw bad_input("hints are past their limit of {} free cells (32x32)",
                    with_commas(max_live_hint_cells));
  }
  PairAnswer answer;
  reading([&] {
    BoardDistances& distances = distances_for(source, target, rule);
    BoardPuzzle puzzle(distances);
    answer.steps = distances.steps(source, target);
    answer.via = distances.via();
    if (request.path) answer.path = puzzle.path(source.spelling(), target.spelling());
    if (request.moves && answer.steps) {
      require_room(*answer.steps + 1, source.spelling(), "this path");
      answer.moves = distances.solution(source, target);
    }
    Request extras = request;
    if (request.paths > 0 && distances.leads_only_to(source)) {
      answer.paths = list_solutions(puzzle, target.spelling(), source.spelling(),
                                    std::exchange(extras.paths, 0));
      for (std::vector<State>& path : answer.paths) std::ranges::reverse(path);
    }
    add_extras(answer, puzzle, source.spelling(), target.spelling(), extras);
  });
  answer.source = std::move(source).spelling();
  answer.target = std::move(target).spelling();
  return answer;
}

Rule Answers::rule_called(const std::string& name) {
  if (const std::optional<MoveRule> leaps = move_rule_named(name)) return *leaps;
  if (last_named_rule_ && last_named_rule_->first == name) return last_named_rule_->second;
  if (manifest().named(name) == nullptr) refresh();
  if (const auto* entry = manifest().find<SetEntry>(name)) return entry->set.rule();
  if (const auto* entry = manifest().find<GoalEntry>(name)) return entry->goal.rule;
  if (std::optional<Rule> rule = Rule::named(name)) {
    return last_named_rule_.emplace(name, *rule).second;
  }
  throw bad_input(
      "there is no move rule {}; choose from slide, king, knight, a graph such as cycle:6, or a "
      "stored table's name",
      excerpt(name));
}

MultipleAnswer Answers::multiple(std::int64_t n, std::int64_t m) {
  require_multiple_query(n, m);
  return reading([&] {
    MultipleAnswer answer{static_cast<int>(n), static_cast<int>(m)};
    if (lookup_ != Lookup::live_only && manifest().multiples().holds(n, *answer.m)) {
      answer.multiple = MultiplesRow::read(store_->database, manifest().multiples(), answer.n)
                            .answer(*answer.m, store_->database);
      answer.via = Via::table;
    } else {
      allow_live(formatted("n = {}, m = {}", n, m));
      answer.multiple = smallest_multiple(answer.n, *answer.m);
    }
    return answer;
  });
}

MultipleAnswer Answers::multiple(std::int64_t n, std::optional<std::int64_t> m,
                                 const DigitSet& set) {
  if (m && set == DigitSet()) return multiple(n, *m);
  require_multiple_query(n, m.value_or(1));
  return reading([&] {
    MultipleAnswer answer{.n = static_cast<int>(n), .m = m, .base = set.base()};
    for (const DigitsEntry* entry : manifest().all<DigitsEntry>()) {
      if (m || lookup_ == Lookup::live_only || entry->set != set || !entry->ns.contains(n)) {
        continue;
      }
      answer.multiple = read_digit_multiple(store_->database, *entry, answer.n);
      answer.via = Via::table;
      return answer;
    }
    if (m && lookup_ == Lookup::table_only) {
      throw storage_error("no table holds multiples with both m and a set of digits or a base");
    }
    allow_live(formatted("n = {} with the {}", n, set.description()));
    if (!m) {
      answer.multiple = smallest_multiple_from(answer.n, set);
    } else if (*m <= std::ssize(set.digits()) && smallest_multiple_from(answer.n, set)) {
      answer.multiple = multiples_by_bfs(answer.n, {*m, *m}, set, max_multiple_states)[0];
    }
    return answer;
  });
}

const DictionaryEntry& Answers::dictionary_entry(const std::string& name) {
  if (manifest().find<DictionaryEntry>(name) == nullptr) refresh();
  if (const auto* entry = manifest().find<DictionaryEntry>(name)) return *entry;
  std::vector<std::string> names;
  for (const auto* other : manifest().all<DictionaryEntry>()) names.push_back(other->name);
  throw bad_input(
      "there is no stored dictionary {} (stored: {}); `stepbase-gen words FILE` adds one",
      excerpt(name), names.empty() ? "none" : joined(names, ", "));
}

Dictionary& Answers::stored_dictionary(const std::string& name) {
  if (const auto known = dictionaries_.find(name); known != dictionaries_.end()) {
    return known->second;
  }
  std::vector<int> lengths;
  for (const LengthEntry& length : dictionary_entry(name).lengths) lengths.push_back(length.length);
  const auto read = [this, name](int length) {
    return reading([&] { return read_words(store_->database, dictionary_entry(name), length); });
  };
  return dictionaries_
      .try_emplace(name, name, dictionary_entry(name).language, dictionary_entry(name).moves,
                   lengths, read)
      .first->second;
}

Dictionary& Answers::usual_dictionary() {
  const std::vector<const DictionaryEntry*> stored = manifest().all<DictionaryEntry>();
  if (manifest().find<DictionaryEntry>(english_name) != nullptr) {
    return stored_dictionary(std::string(english_name));
  }
  if (stored.size() == 1) return stored_dictionary(stored[0]->name);
  if (system_words_) return *system_words_;
  if (stored.empty()) allow_live("words");
  allow_live(excerpt(english_name), Cause::no_usual_dictionary);
  const std::optional<std::string> path = system_word_file();
  if (!path) {
    throw CausedError(Cause::no_word_list,
                      bad_input("there is no word list; install Debian's wamerican"));
  }
  return system_words_.emplace(*path, read_word_file(*path, {.lowercase_only = true}));
}

PairAnswer Answers::ladder(Dictionary& dictionary, std::string_view source, std::string_view target,
                           const Request& request) {
  PairAnswer answer;
  answer.source = dictionary.spell(source);
  answer.target = dictionary.spell(target);
  LadderPuzzle& puzzle = dictionary.puzzle(length_of(answer.source));
  answer.path = puzzle.path(answer.source, answer.target);
  if (!answer.path.empty()) answer.steps = answer.path.size() - 1;
  add_extras(answer, puzzle, answer.source, answer.target, request);
  return answer;
}

}  // namespace stepbase
