#include "schema/manifest.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "schema/layout.hpp"
#include "schema/tables/entry_fields.hpp"

namespace stepbase {
namespace {

constexpr std::size_t max_manifest_bytes = 16 << 20;

template <typename Variant>
struct EachType;

template <typename... Entries>
struct EachType<std::variant<Entries...>> {
  static void read(const nlohmann::json& json, std::uint64_t file_bytes, Manifest& manifest) {
    (std::ranges::move(Entries::read_all(json, file_bytes), std::back_inserter(manifest.tables)),
     ...);
  }
  static void write(const Manifest& manifest, nlohmann::json& json) {
    (Entries::write_all(manifest.all<Entries>(), json), ...);
  }
};

Manifest manifest_from(const nlohmann::json& json, std::uint64_t file_bytes) {
  Manifest manifest{.writer = json.at("writer")};
  manifest.layout.format =
      static_cast<int>(number_in(json.at("format"), {first_format, format_version}));
  if (json.contains("views_left_out")) manifest.layout.views_left_out = json["views_left_out"];
  EachType<TableEntry>::read(json, file_bytes, manifest);
  if (json.contains("shard")) {
    const std::int64_t count = number_in(json["shard"].at(1), {1, max_shards});
    manifest.shard = Shard{number_in(json["shard"].at(0), {1, count}), count};
    manifest.jobs = json.at("jobs");
  }
  return manifest;
}

}  // namespace

const TableEntry* Manifest::named(std::string_view name) const {
  const auto at =
      std::ranges::find_if(tables, [&](const TableEntry& table) { return name_of(table) == name; });
  return at == tables.end() ? nullptr : &*at;
}

void Manifest::put(TableEntry table) {
  erase(name_of(table));
  const auto place = [](const TableEntry& one) { return std::pair(one.index(), name_of(one)); };
  const auto at = std::ranges::upper_bound(tables, place(table), {}, place);
  tables.insert(at, std::move(table));
}

void Manifest::erase(std::string_view name) {
  std::erase_if(tables, [&](const TableEntry& table) { return name_of(table) == name; });
}

const MultiplesEntry& Manifest::multiples() const {
  static const MultiplesEntry none;
  const auto* entry = find<MultiplesEntry>(multiples_name);
  return entry == nullptr ? none : *entry;
}

std::vector<std::string> Manifest::names() const {
  std::vector<std::string> names;
  names.reserve(tables.size());
  for (const TableEntry& table : tables) names.emplace_back(name_of(table));
  return names;
}

std::int64_t Manifest::unused_id() const {
  std::int64_t last = 0;
  for (const TableEntry& table : tables) last = std::max(last, id_of(table));
  return last + 1;
}

std::string Manifest::digest() const {
  Checksum digest = multiples().digest;
  for (const TableEntry& table : tables) {
    digest = std::visit([&](const auto& entry) { return entry.added_to(digest); }, table);
  }
  return formatted("{:016x}", static_cast<std::uint64_t>(digest));
}

Manifest read_manifest(Database& database) {
  if (is_empty(database)) return {.layout = {format_version}};
  require_layout(database);
  Statement row = database.query("SELECT json, checksum FROM main.internal_manifest WHERE id = 1");
  if (!row.step() || row.bytes(0).size() > max_manifest_bytes ||
      checksum_of(row.bytes(0)) != row.number(1)) {
    throw database.damaged("its manifest fails its checksum");
  }
  // While the row is open, no writer can change the size that it is compared with.
  const std::int64_t file_bytes = file_bytes_of(database);
  Manifest manifest;
  try {
    manifest = manifest_from(nlohmann::json::parse(row.bytes(0)), file_bytes);
  } catch (const nlohmann::json::exception&) {
    throw database.damaged("its manifest is malformed");
  } catch (const Error& error) {
    throw database.damaged(formatted("its manifest is wrong ({})", error.what()));
  }
  manifest.stored_checksum = row.number(1);
  require_tables(database, tables_after(first_format, manifest.layout.format));
  return manifest;
}

void write_manifest(Database& database, const Manifest& manifest) {
  nlohmann::json json{{"format", manifest.layout.format}, {"writer", manifest.writer}};
  if (!manifest.layout.views_left_out.empty()) {
    json["views_left_out"] = manifest.layout.views_left_out;
  }
  EachType<TableEntry>::write(manifest, json);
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
