// Answers for all three puzzles: from a table where there is one, and else by live search.
// The program, the extension and the C++ API all ask this class.
#pragma once

#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/format.hpp"
#include "base/names.hpp"
#include "puzzles/ladders/dictionary.hpp"
#include "query/answers/set_puzzle.hpp"
#include "schema/tables/goals/goal_reader.hpp"

namespace stepbase {

// Each hint is a flow of its own.
inline constexpr int max_live_hint_cells = 32 * 32;

// Of a search with both m and a set of digits: about a second, and 300 MB.
inline constexpr std::uint64_t max_multiple_states = 20'000'000;

enum class PuzzleType { board, ladder };
inline constexpr Names<PuzzleType, 2> puzzle_names{
    "puzzle", {{{PuzzleType::board, "board"}, {PuzzleType::ladder, "ladder"}}}};

enum class Lookup { table_or_live, live_only, table_only };

// What to work out beside the steps.
struct Request {
  bool path = false;
  bool moves = false;  // a board's path, but as moves, which take less memory
  bool count = false;
  bool hints = false;
  std::uint64_t paths = 0;
  bool detour = false;  // which only a sample has
  bool slides = false;  // a sliding board's path, as letters too
};

// For two boards or two words, which may have no solution.
struct PairAnswer : Answer {
  State source;
  State target;
  std::vector<Move> moves;
  std::string count;
  std::vector<std::vector<State>> paths;
  int detour = 0;
};

struct MultipleAnswer {
  int n = 0;
  std::optional<int> m{};
  std::optional<Multiple> multiple{};
  Via via = Via::live;
  int base = 10;
};

// For one thread at a time.
class Answers {
 public:
  // The store may be null.
  explicit Answers(std::unique_ptr<Store> store, Lookup lookup = Lookup::table_or_live);

  // Dictionaries point back at it.
  Answers(const Answers&) = delete;
  Answers& operator=(const Answers&) = delete;

  [[nodiscard]] Store* store() const { return store_.get(); }
  [[nodiscard]] const Manifest& manifest() const;  // empty with no store

  // Follows a file that was updated in place, and says whether it was. Dictionaries stay valid, but
  // nothing that the manifest, `table_for` or `distances_for` gave.
  bool refresh();

  // Gives what `ask` returns. Rows that an update has taken away look damaged, so then it asks
  // again.
  template <typename Ask>
  auto reading(Ask ask) {
    while (true) {
      try {
        return ask();
      } catch (const Damage&) {
        if (!refresh()) throw;
      }
    }
  }

  // The entry is the manifest's; a set's has distances.
  const std::shared_ptr<StoredDistances>& table_of(const SetEntry& entry);
  const std::shared_ptr<GoalReader>& table_of(const GoalEntry& entry);
  // The table of a plain board's set, or null if it is to be searched live.
  StoredDistances* table_for(const Board& board, const Rule& rule);
  // The table whose goal is this board, under any names for its kinds; else null.
  GoalReader* stored_goal_for(const Board& board, const Rule& rule);
  // For one query on two boards of one set. Valid until the next call.
  BoardDistances& distances_for(const Board& source, const Board& target, const Rule& rule);
  PairAnswer board(Board source, Board target, const Rule& rule, const Request& request);

  // Such as "king" or "cycle:6", or the rule of the stored table with that name.
  Rule rule_called(const std::string& name);

  MultipleAnswer multiple(std::int64_t n, std::int64_t m);
  // With no m, it may have any number of distinct digits.
  MultipleAnswer multiple(std::int64_t n, std::optional<std::int64_t> m, const DigitSet& set);

  Dictionary& stored_dictionary(const std::string& name);
  // The stored "english", else the only stored one, else the system's.
  Dictionary& usual_dictionary();
  // The stored one, or for "" the usual one.
  Dictionary& dictionary_called(const std::string& name) {
    return name.empty() ? usual_dictionary() : stored_dictionary(name);
  }
  // The words may be in any spelling. The path is always filled.
  static PairAnswer ladder(Dictionary& dictionary, std::string_view source, std::string_view target,
                           const Request& request);

 private:
  struct LastSet {
    Board like;
    Rule rule;
    StoredDistances* table;
    std::unique_ptr<BoardFlow> flow{};
  };

  const DictionaryEntry& dictionary_entry(const std::string& name);
  StoredDistances* stored_set_for(const Board& board, const Rule& rule);
  void allow_live(std::string_view what, Cause cause = Cause::no_table) const;
  void allow_live_set(const Board& board, const Rule& rule) const;

  std::unique_ptr<Store> store_;
  Lookup lookup_;
  std::map<const SetEntry*, std::shared_ptr<StoredDistances>> tables_;
  std::map<const GoalEntry*, std::shared_ptr<GoalReader>> goals_;
  std::optional<std::pair<std::string, Rule>> last_named_rule_;
  std::optional<LastSet> last_set_;
  std::unique_ptr<BoardDistances> last_query_;
  std::map<std::string, Dictionary> dictionaries_;
  std::list<std::map<std::string, Dictionary>> outdated_;  // callers may still hold these
  std::optional<Dictionary> system_words_;
};

}  // namespace stepbase
