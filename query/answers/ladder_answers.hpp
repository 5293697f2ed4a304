#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "puzzles/ladders/dictionary.hpp"
#include "query/answers/pair_answer.hpp"
#include "query/answers/tables.hpp"

namespace stepbase {

// The stored dictionaries, and the system's. Each stays valid for as long as this, even after the
// file has changed. The tables must outlive it.
class Dictionaries {
 public:
  explicit Dictionaries(Tables& tables) : tables_(tables) {}
  Dictionaries(const Dictionaries&) = delete;  // they point back at it
  Dictionaries& operator=(const Dictionaries&) = delete;

  Dictionary& stored(const std::string& name);
  // The stored "english", else the only stored one, else the system's.
  Dictionary& usual();
  // The stored one, or for "" the usual one.
  Dictionary& called(const std::string& name) { return name.empty() ? usual() : stored(name); }

 private:
  const DictionaryEntry& entry_of(const std::string& name);

  Tables& tables_;
  std::map<std::pair<std::uint64_t, std::string>, Dictionary> stored_;  // by edition and name
  std::optional<Dictionary> system_words_;
};

// The words may be in any spelling.
PairAnswer answer_ladder(Dictionary& dictionary, std::string_view source, std::string_view target,
                         const Request& request);

}  // namespace stepbase
