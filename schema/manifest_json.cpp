// The manifest's stored form. A checksum proves nothing about a stranger's file, so whatever later
// sizes a loop or an array is bounded here.
#include <charconv>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "puzzles/boards/move_rule.hpp"
#include "puzzles/ladders/word.hpp"
#include "schema/layout.hpp"
#include "schema/manifest.hpp"

namespace stepbase {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_manifest_bytes = 16 << 20;
constexpr Range ids{1, 1 << 22};

std::int64_t number_in(const Json& json, Range allowed) {
  const auto number = json.get<std::int64_t>();
  if (!allowed.contains(number)) throw bad_input("{} is out of range", number);
  return number;
}

// The histogram is one string, since every lookup would pay for parsing hundreds of JSON numbers.
Json json_of(const PairSummary& pairs) {
  std::string counts;
  for (const std::uint64_t count : pairs.steps.pairs) counts += formatted("{} ", count);
  return Json::array({counts, pairs.hardest_source, pairs.hardest_target});
}

PairSummary pairs_from(const Json& json, std::uint64_t states) {
  PairSummary pairs{{}, json.at(1), json.at(2)};
  const auto& counts = json.at(0).get_ref<const std::string&>();
  std::uint64_t left = states * states;
  for (const char *at = counts.data(), *end = at + counts.size(); at < end; ++at) {
    std::uint64_t& count = pairs.steps.pairs.emplace_back();
    at = std::from_chars(at, end, count).ptr;
    if (count == 0 || count > left) throw bad_input("a histogram is wrong");
    left -= count;
  }
  return pairs;
}

Json json_of(const SetEntry& entry) {
  return {{"id", entry.id},
          {"name", entry.name},
          {"shape", entry.set.shape().spelling()},
          {"pieces", entry.set.pieces()},
          {"moves", name_of(entry.set.rule())},
          {"method", entry.method},
          {"has_distances", entry.has_distances},
          {"pairs", json_of(entry.pairs)},
          {"distances_digest", entry.distances_digest}};
}

SetEntry set_from(const Json& json, std::uint64_t file_bytes) {
  const BoardSet set(Board::parse(json.at("shape").get<std::string>()), json.at("pieces"),
                     parse_move_rule(json.at("moves").get<std::string>()));
  SetEntry entry{.set = set,
                 .name = json.at("name"),
                 .method = json.at("method"),
                 .has_distances = json.at("has_distances"),
                 .id = number_in(json.at("id"), ids),
                 .pairs = pairs_from(json.at("pairs"), set.boards()),
                 .distances_digest = json.at("distances_digest")};
  // At best 16 boards share a row, and two distances a byte.
  if (entry.has_distances && set.boards() * set.boards() / 32 > file_bytes) {
    throw bad_input("the file is too small for {}", excerpt(entry.name));
  }
  if (entry.pairs.steps.at(0) != set.boards()) throw bad_input("a histogram is wrong");
  return entry;
}

Json json_of(const DictionaryEntry& entry) {
  Json lengths = Json::array();
  for (const LengthEntry& length : entry.lengths) {
    lengths.push_back({length.length, length.words, length.edges, length.components,
                       length.largest_component, length.isolated, length.list_checksum,
                       json_of(length.pairs)});
  }
  return {{"id", entry.id},
          {"name", entry.name},
          {"method", entry.method},
          {"lowercase_only", entry.lowercase_only},
          {"has_histogram", entry.has_histogram},
          {"lengths", lengths}};
}

DictionaryEntry dictionary_from(const Json& json) {
  DictionaryEntry entry{.name = json.at("name"),
                        .method = json.at("method"),
                        .lowercase_only = json.at("lowercase_only"),
                        .has_histogram = json.at("has_histogram"),
                        .id = number_in(json.at("id"), ids)};
  for (const Json& length : json.at("lengths")) {
    const int least = entry.lengths.empty() ? 1 : entry.lengths.back().length + 1;
    entry.lengths.push_back({static_cast<int>(number_in(length.at(0), {least, max_word_letters})),
                             length.at(1), length.at(2), length.at(3), length.at(4), length.at(5),
                             length.at(6), pairs_from(length.at(7), length.at(1))});
  }
  return entry;
}

Json json_of(const MultiplesEntry& entry) {
  Json ns = Json::array();
  for (const Ranges& ranges : entry.ns) {
    ns.push_back(Json::array());
    for (const Range range : ranges) ns.back().push_back({range.first, range.last});
  }
  return {{"n_by_m", ns}, {"method", entry.method}, {"digest", entry.digest}};
}

MultiplesEntry multiples_from(const Json& json) {
  MultiplesEntry entry{.method = json.at("method"), .digest = json.at("digest")};
  for (int m = 1; m <= max_m; ++m) {
    std::int64_t last = 0;
    for (const Json& range : json.at("n_by_m").at(m - 1)) {
      const std::int64_t first = number_in(range.at(0), {last + 1, max_n});
      last = number_in(range.at(1), {first, max_n});
      entry.ns[m - 1].add({first, last});
    }
  }
  return entry;
}

Manifest manifest_from(const Json& json, std::uint64_t file_bytes) {
  number_in(json.at("format"), {format_version, format_version});
  Manifest manifest{.writer = json.at("writer"), .multiples = multiples_from(json.at("multiples"))};
  for (const Json& set : json.at("sets")) manifest.sets.push_back(set_from(set, file_bytes));
  for (const Json& dictionary : json.at("dictionaries")) {
    manifest.dictionaries.push_back(dictionary_from(dictionary));
  }
  if (json.contains("shard")) {
    const std::int64_t count = number_in(json["shard"].at(1), {1, max_shards});
    manifest.shard = Shard{number_in(json["shard"].at(0), {1, count}), count};
    manifest.jobs = json.at("jobs");
  }
  return manifest;
}

}  // namespace

Manifest read_manifest(Database& database) {
  require_layout(database);
  const std::int64_t file_bytes =
      database.number("PRAGMA main.page_count") * database.number("PRAGMA main.page_size");
  Statement row = database.query("SELECT json, checksum FROM main.internal_manifest WHERE id = 1");
  if (!row.step() || row.bytes(0).size() > max_manifest_bytes ||
      checksum_of(row.bytes(0)) != row.number(1)) {
    throw database.damaged("its manifest fails its checksum");
  }
  try {
    return manifest_from(Json::parse(row.bytes(0)), file_bytes);
  } catch (const Json::exception&) {
    throw database.damaged("its manifest is malformed");
  } catch (const Error& error) {
    throw database.damaged(formatted("its manifest is wrong ({})", error.what()));
  }
}

void write_manifest(Database& database, const Manifest& manifest) {
  Json json{{"format", format_version},
            {"writer", manifest.writer},
            {"sets", Json::array()},
            {"dictionaries", Json::array()},
            {"multiples", json_of(manifest.multiples)}};
  for (const SetEntry& entry : manifest.sets) json["sets"].push_back(json_of(entry));
  for (const DictionaryEntry& entry : manifest.dictionaries) {
    json["dictionaries"].push_back(json_of(entry));
  }
  if (manifest.shard) {
    json["shard"] = {manifest.shard->index, manifest.shard->count};
    json["jobs"] = manifest.jobs;
  }
  const std::string text = json.dump();
  if (text.size() > max_manifest_bytes) {
    throw bad_input("{} would hold too many tables; put these in another file", database.name());
  }
  database.query("REPLACE INTO internal_manifest VALUES (1, ?, ?)", {text, checksum_of(text)})
      .step();
}

}  // namespace stepbase
