#include "schema/tables/words/dictionary_entry.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "puzzles/ladders/word.hpp"
#include "schema/tables/entry_fields.hpp"

namespace stepbase {
namespace {

nlohmann::json json_of(const LengthEntry& length) {
  return {length.length,
          length.words,
          length.edges,
          length.components,
          length.largest_component,
          length.isolated,
          length.list_checksum,
          json_of(length.pairs)};
}

LengthEntry length_from(const nlohmann::json& json, Range allowed) {
  return {static_cast<int>(number_in(json.at(0), allowed)),
          json.at(1),
          json.at(2),
          json.at(3),
          json.at(4),
          json.at(5),
          json.at(6),
          pairs_from(json.at(7), json.at(1))};
}

nlohmann::json json_of(const DictionaryEntry& entry) {
  nlohmann::json lengths = nlohmann::json::array();
  for (const LengthEntry& length : entry.lengths) lengths.push_back(json_of(length));
  nlohmann::json json{{"id", entry.id},
                      {"unicode", entry.unicode},
                      {"name", entry.name},
                      {"method", entry.method},
                      {"language", entry.language},
                      {"lowercase_only", entry.lowercase_only},
                      {"has_histogram", entry.has_histogram},
                      {"lengths", lengths}};
  if (entry.moves == LadderMoves::edit) json["across"] = json_of(entry.across);
  return json;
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
    entry.lengths.push_back(length_from(length, {least, max_word_letters}));
  }
  if (json.contains("across")) {
    entry.moves = LadderMoves::edit;
    entry.across = length_from(json["across"], {any_length, any_length});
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
  return moves == LadderMoves::edit ? with_pairs(checksum_of("edit", digest), across.pairs)
                                    : digest;
}

std::vector<OwnedRows> DictionaryEntry::rows() const {
  std::vector<OwnedRows> owned =
      OwnedRows::by_id("dictionary_id", id,
                       {"internal_dictionaries", "internal_words", "internal_ladder_histogram"});
  owned.push_back(OwnedRows::by_key("internal_word_lists", id));
  return owned;
}

LengthEntry DictionaryEntry::total() const {
  LengthEntry total;
  for (const LengthEntry& entry : graphs()) {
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
