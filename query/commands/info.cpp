#include <algorithm>

#include "cli/terminal.hpp"
#include "puzzles/boards/move_rule.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/json_text.hpp"
#include "schema/layout.hpp"

namespace stepbase {
namespace {

struct TableInfo {
  std::string name;
  std::string kind;
  std::string method;
  std::string rules;  // for people
  JsonMembers members;
};

std::string json_flag(bool flag) { return flag ? "true" : "false"; }

TableInfo info_of(const SetEntry& entry) {
  const BoardSet& set = entry.set;
  return {entry.name,
          "boards",
          entry.method,
          formatted("{} on {}, {} moves; {}{}", counted(set.pieces(), "piece"),
                    set.shape().spelling(), name_of(set.rule()), counted(set.boards(), "board"),
                    entry.has_distances ? "" : "; histogram only"),
          {{"height", std::to_string(set.shape().height())},
           {"width", std::to_string(set.shape().width())},
           {"walls", std::to_string(set.shape().walls())},
           {"shape", json_string(set.shape().spelling())},
           {"pieces", std::to_string(set.pieces())},
           {"moves", json_string(name_of(set.rule()))},
           {"boards", std::to_string(set.boards())},
           {"has_distances", json_flag(entry.has_distances)}}};
}

TableInfo info_of(const MultiplesEntry& entry) {
  std::vector<std::string> texts;
  std::vector<std::string> objects;
  for (int first = 1, last = 1; first <= max_m; first = ++last) {
    const Ranges& ns = entry.ns[first - 1];
    while (last < max_m && entry.ns[last] == ns) ++last;
    for (const Range range : ns) {
      texts.push_back(formatted("n {} with m {}", range.text(), Range{first, last}.text()));
      objects.push_back(
          formatted(R"({{"n":[{},{}],"m":[{},{}]}})", range.first, range.last, first, last));
    }
  }
  const std::string name(multiples_name);
  return {name,
          name,
          entry.method,
          joined(texts, "; "),
          {{"ranges", json_array(objects)}, {"answers", std::to_string(entry.answers())}}};
}

TableInfo info_of(const DictionaryEntry& entry) {
  const std::uint64_t words = entry.total().words;
  return {
      entry.name,
      "words",
      entry.method,
      formatted("{}{}{}", counted(words, "word"), entry.lowercase_only ? ", lower case only" : "",
                entry.has_histogram ? ", with histogram" : ""),
      {{"words", std::to_string(words)},
       {"lowercase_only", json_flag(entry.lowercase_only)},
       {"has_histogram", json_flag(entry.has_histogram)}}};
}

void print_json(const Manifest& manifest, const std::vector<TableInfo>& tables) {
  std::vector<std::string> objects;
  for (const TableInfo& table : tables) {
    JsonMembers members{{"name", json_string(table.name)},
                        {"kind", json_string(table.kind)},
                        {"method", json_string(table.method)},
                        {"rules", json_string(table.rules)}};
    members.insert(members.end(), table.members.begin(), table.members.end());
    objects.push_back(json_object(members));
  }
  JsonMembers members{{"format", std::to_string(format_version)},
                      {"version", json_string(manifest.writer)},
                      {"tables", json_array(objects)},
                      {"digest", json_string(manifest.digest())}};
  if (manifest.shard) {
    members.emplace_back("shard",
                         formatted("[{},{}]", manifest.shard->index, manifest.shard->count));
  }
  print(json_object(members) + '\n');
}

}  // namespace

ExitCode run_info(const Arguments& arguments) {
  const Format format = format_of(arguments);
  const Manifest manifest = open_store(arguments)->manifest;
  std::vector<TableInfo> tables;
  for (const SetEntry& entry : manifest.sets) tables.push_back(info_of(entry));
  if (manifest.multiples.answers() > 0) tables.push_back(info_of(manifest.multiples));
  for (const DictionaryEntry& entry : manifest.dictionaries) tables.push_back(info_of(entry));

  if (format == Format::json) {
    print_json(manifest, tables);
  } else if (format == Format::csv) {
    RowPrinter rows(format, {"name", "kind", "method", "rules", "digest"});
    for (const TableInfo& table : tables) {
      for (const std::string& cell :
           {table.name, table.kind, table.method, table.rules, manifest.digest()})
        rows.text(cell);
      rows.end_row();
    }
    rows.finish();
  } else {
    print(printable(formatted("{}: format {}, written by stepbase {}, digest {}",
                              arguments.database(), format_version, manifest.writer,
                              manifest.digest())) +
          '\n');
    std::size_t width = 0;
    for (const TableInfo& table : tables) width = std::max(width, table.name.size());
    for (const TableInfo& table : tables) {
      print(printable(formatted("  {:{}}  {} (method {})", table.name, width, table.rules,
                                table.method)) +
            '\n');
    }
  }
  return ExitCode::done;
}

}  // namespace stepbase
