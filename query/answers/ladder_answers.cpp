#include "query/answers/ladder_answers.hpp"

#include "input/words/word_file.hpp"
#include "puzzles/ladders/word.hpp"
#include "schema/tables/words/dictionary_rows.hpp"

namespace stepbase {

const DictionaryEntry& Dictionaries::entry_of(const std::string& name) {
  if (tables_.manifest().find<DictionaryEntry>(name) == nullptr) tables_.refresh();
  if (const auto* entry = tables_.manifest().find<DictionaryEntry>(name)) return *entry;
  std::vector<std::string> names;
  for (const auto* other : tables_.manifest().all<DictionaryEntry>()) names.push_back(other->name);
  throw bad_input(
      "there is no stored dictionary {} (stored: {}); `stepbase-gen words FILE` adds one",
      excerpt(name), names.empty() ? "none" : joined(names, ", "));
}

Dictionary& Dictionaries::stored(const std::string& name) {
  const DictionaryEntry& entry = entry_of(name);
  const std::pair key(tables_.edition(), name);
  if (const auto known = stored_.find(key); known != stored_.end()) return known->second;
  std::vector<int> lengths;
  for (const LengthEntry& length : entry.lengths) lengths.push_back(length.length);
  const auto read = [this, name](int length) {
    return tables_.reading(
        [&] { return read_words(tables_.store()->database, entry_of(name), length); });
  };
  return stored_.try_emplace(key, name, entry.language, entry.moves, lengths, read).first->second;
}

Dictionary& Dictionaries::usual() {
  if (tables_.manifest().find<DictionaryEntry>(english_name) != nullptr) {
    return stored(std::string(english_name));
  }
  const std::vector<const DictionaryEntry*> entries = tables_.manifest().all<DictionaryEntry>();
  if (entries.size() == 1) return stored(entries[0]->name);
  if (!tables_.allows_live()) {
    throw entries.empty() ? tables_.no_table("words")
                          : tables_.no_table(excerpt(english_name), Cause::no_usual_dictionary);
  }
  if (system_words_) return *system_words_;
  const std::optional<std::string> path = system_word_file();
  if (!path) {
    throw CausedError(Cause::no_word_list,
                      bad_input("there is no word list; install Debian's wamerican"));
  }
  return system_words_.emplace(*path, read_word_file(*path, {.lowercase_only = true}));
}

PairAnswer answer_ladder(Dictionary& dictionary, std::string_view source, std::string_view target,
                         const Request& request) {
  PairAnswer answer;
  answer.source = dictionary.spell(source);
  answer.target = dictionary.spell(target);
  LadderPuzzle puzzle(dictionary.ladders(length_of(answer.source)), answer.target);
  answer.path = puzzle.path(answer.source);
  if (!answer.path.empty()) answer.steps = answer.path.size() - 1;
  answer.add_extras(puzzle, answer.source, request);
  return answer;
}

}  // namespace stepbase
