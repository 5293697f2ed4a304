#include "schema/tables/words/dictionary_rows.hpp"

#include <algorithm>
#include <map>

#include "base/activity.hpp"
#include "base/error.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/ladders/word_list.hpp"
#include "schema/layout.hpp"

namespace stepbase {
namespace {

// Unicode's versions agree on the letters below U+0800, which take one or two bytes: Latin, Greek,
// Cyrillic, Hebrew and Arabic.
bool has_settled_letters(std::string_view text) {
  constexpr unsigned char first_of_three_bytes = 0xE0;
  return is_ascii(text) ||
         std::ranges::all_of(text, [](unsigned char byte) { return byte < first_of_three_bytes; });
}

struct WordRow {
  const std::string* word;
  int length;
  std::uint64_t degree;
  std::uint64_t component;
  Value eccentricity;
};

int letters_in(const WordGraph& words, StateId word) {
  return words.length() == any_length ? length_of(words.words()[word]) : words.length();
}

std::map<int, std::vector<std::string>> by_length(const WordGraph& words) {
  std::map<int, std::vector<std::string>> lists;
  for (StateId word = 0; word < words.size(); ++word) {
    lists[letters_in(words, word)].push_back(words.words()[word]);
  }
  return lists;
}

// Components are numbered from 1 through the whole dictionary, after `components_before`.
LengthEntry describe(const SolvedLength& solved, std::uint64_t components_before,
                     std::vector<WordRow>& rows) {
  const WordGraph& words = *solved.words;
  LengthEntry entry{.length = words.length(),
                    .words = words.size(),
                    .list_checksum = list_checksum(words.words(), words.length()),
                    .pairs = solved.pairs};
  const std::vector<StateId> components = components_of(words.graph());
  std::vector<std::uint64_t> sizes(words.size());
  for (StateId word = 0; word < words.size(); ++word) {
    const std::uint64_t degree = words.degree(word);
    entry.edges += degree;
    entry.isolated += degree == 0 ? 1 : 0;
    entry.components += sizes[components[word]]++ == 0 ? 1 : 0;
    entry.largest_component = std::max(entry.largest_component, sizes[components[word]]);
    rows.push_back({&words.words()[word], letters_in(words, word), degree,
                    components_before + components[word] + 1,
                    solved.eccentricities.empty() ? Value() : Value(solved.eccentricities[word])});
  }
  entry.edges /= 2;
  return entry;
}

}  // namespace

std::vector<std::string> read_words(Database& database, const DictionaryEntry& entry, int length) {
  const bool is_counted_alike = entry.unicode == unicode_version();
  std::vector<std::string> words;
  for (const LengthEntry& listed : entry.lengths) {
    const bool is_asked = length == listed.length || length == any_length;
    if (!is_asked && is_counted_alike) continue;
    const auto damaged = [&](std::string_view how) {
      return database.damaged(
          formatted("the {}-letter words of {} {}", listed.length, entry.name, how));
    };
    Statement row = database.query("SELECT words FROM main.internal_word_lists WHERE key = ?",
                                   {key_of(entry.id, listed.length)});
    if (!row.step() || checksum_of(row.bytes(0), listed.length) != listed.list_checksum) {
      throw damaged("fail their checksum");
    }
    if (!is_asked && has_settled_letters(row.bytes(0))) continue;

    const auto others = std::ssize(words);
    std::string_view last;
    for (const std::string_view word : lines_of(row.bytes(0))) {
      if (std::exchange(last, word) >= word || !is_utf8(word) ||
          word.find('\0') != std::string_view::npos) {
        throw damaged("are malformed");
      }
      const int letters = length_of(word);
      if (letters != listed.length && (is_counted_alike || has_settled_letters(word))) {
        throw damaged("are malformed");
      }
      if (letters == length || length == any_length) words.emplace_back(word);
    }
    std::inplace_merge(words.begin(), words.begin() + others, words.end());
  }
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

bool is_counted_as_stored(Database& database, const DictionaryEntry& entry) {
  return std::ranges::all_of(entry.lengths, [&](const LengthEntry& length) {
    return list_checksum(read_words(database, entry, length.length), length.length) ==
           length.list_checksum;
  });
}

Checksum list_checksum(const std::vector<std::string>& words, int length) {
  return checksum_of(text_of_lines(words), length);
}

DictionaryEntry put_dictionary(RowSink& sink, DictionaryEntry entry,
                               const std::vector<SolvedLength>& lengths) {
  sink.put("internal_dictionaries", {entry.id, entry.name});
  entry.lengths.clear();
  entry.unicode = unicode_version();
  std::vector<WordRow> rows;
  std::uint64_t components = 0;
  for (const SolvedLength& solved : lengths) {
    const LengthEntry length = describe(solved, components, rows);
    components += length.components;
    for (const auto& [letters, words] : by_length(*solved.words)) {
      entry.lengths.push_back({.length = letters,
                               .words = words.size(),
                               .list_checksum = list_checksum(words, letters)});
      sink.put("internal_word_lists", {key_of(entry.id, letters), text_of_lines(words)});
    }
    (length.length == any_length ? entry.across : entry.lengths.back()) = length;
    if (!entry.has_histogram) continue;
    for (const Distribution::Bar bar : length.pairs.steps.bars(length.words * length.words)) {
      sink.put("internal_ladder_histogram",
               {entry.id, length.length, bar.steps, as_value(bar.pairs)});
    }
  }
  // In key order, SQLite fills its pages and never goes back to one.
  std::stable_sort(rows.begin(), rows.end(),
                   [](const WordRow& a, const WordRow& b) { return *a.word < *b.word; });
  Activity putting("the words of " + entry.name, rows.size());
  for (const WordRow& row : rows) {
    putting.advance();
    sink.put("internal_words", {entry.id, *row.word, row.length, as_value(row.degree),
                                as_value(row.component), row.eccentricity});
  }
  return entry;
}

void pass_over_dictionary(RowSink& sink, const DictionaryEntry& entry) {
  sink.put("internal_dictionaries", {entry.id, entry.name});
  sink.pass_over("internal_word_lists", entry.lengths.size());
  for (const LengthEntry& length : entry.graphs()) {
    sink.pass_over("internal_words", length.words);
    if (entry.has_histogram) {
      sink.pass_over("internal_ladder_histogram",
                     length.pairs.steps.bars(length.words * length.words).size());
    }
  }
}

std::vector<int> read_eccentricities(Database& database, const DictionaryEntry& entry,
                                     const WordGraph& words) {
  std::vector<int> eccentricities;
  if (!entry.has_histogram) return eccentricities;
  for (const std::string& word : words.words()) {
    Statement row = database.query(
        "SELECT eccentricity FROM internal_words WHERE dictionary_id = ? AND word = ?",
        {entry.id, word});
    eccentricities.push_back(row.step() ? static_cast<int>(row.number(0)) : unreached);
  }
  return eccentricities;
}

}  // namespace stepbase
