#include "schema/tables/dictionary_entry.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "puzzles/ladders/word.hpp"
#include "schema/layout.hpp"
#include "schema/tables/entry_fields.hpp"

namespace stepbase {
namespace {

nlohmann::json json_of(const DictionaryEntry& entry) {
  nlohmann::json lengths = nlohmann::json::array();
  for (const LengthEntry& length : entry.lengths) {
    lengths.push_back({length.length, length.words, length.edges, length.components,
                       length.largest_component, length.isolated, length.list_checksum,
                       json_of(length.pairs)});
  }
  return {{"id", entry.id},
          {"unicode", entry.unicode},
          {"name", entry.name},
          {"method", entry.method},
          {"language", entry.language},
          {"lowercase_only", entry.lowercase_only},
          {"has_histogram", entry.has_histogram},
          {"lengths", lengths}};
}

DictionaryEntry dictionary_from(const nlohmann::json& json) {
  DictionaryEntry entry{.name = json.at("name"),
                        .method = json.at("method"),
                        .language = json.value("language", ""),
                        .lowercase_only = json.at("lowercase_only"),
                        .has_histogram = json.at("has_histogram"),
                        .id = id_in(json),
                        .unicode = json.value("unicode", "")};
  for (const nlohmann::json& length : json.at("lengths")) {
    const int least = entry.lengths.empty() ? 1 : entry.lengths.back().length + 1;
    entry.lengths.push_back({static_cast<int>(number_in(length.at(0), {least, max_word_letters})),
                             length.at(1), length.at(2), length.at(3), length.at(4), length.at(5),
                             length.at(6), pairs_from(length.at(7), length.at(1))});
  }
  return entry;
}

}  // namespace

std::vector<DictionaryEntry> DictionaryEntry::read_all(const nlohmann::json& manifest,
                                                       std::uint64_t /*file_bytes*/) {
  std::vector<DictionaryEntry> entries;
  for (const nlohmann::json& json : manifest.at("dictionaries")) {
    entries.push_back(dictionary_from(json));
  }
  return entries;
}

void DictionaryEntry::write_all(const std::vector<const DictionaryEntry*>& entries,
                                nlohmann::json& manifest) {
  manifest["dictionaries"] = nlohmann::json::array();
  for (const DictionaryEntry* entry : entries) manifest["dictionaries"].push_back(json_of(*entry));
}

Checksum DictionaryEntry::added_to(Checksum digest) const {
  digest = checksum_of(name, digest);
  if (!language.empty()) digest = checksum_of(language, digest);
  for (const LengthEntry& length : lengths) {
    digest = with_pairs(checksum_of(length.list_checksum, digest), length.pairs);
  }
  return digest;
}

void DictionaryEntry::erase_rows(Database& database) const {
  for (const char* table :
       {"internal_dictionaries", "internal_words", "internal_ladder_histogram"}) {
    database.execute(formatted("DELETE FROM {} WHERE dictionary_id = {}", table, id));
  }
  erase_keys(database, "internal_word_lists", id);
}

LengthEntry DictionaryEntry::total() const {
  LengthEntry total;
  for (const LengthEntry& entry : lengths) {
    total.words += entry.words;
    total.edges += entry.edges;
    total.components += entry.components;
    total.largest_component = std::max(total.largest_component, entry.largest_component);
    total.isolated += entry.isolated;
    total.pairs.add(entry.pairs);
  }
  return total;
}

}  // namespace stepbase
