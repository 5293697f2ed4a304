#include "cli/terminal.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/study/table_types.hpp"

namespace stepbase {
namespace {

void print_info_json(Answers& answers, const Manifest& manifest) {
  Json tables = Json::array();
  for (const TableEntry& table : manifest.tables) {
    const TableInfo info = summary_of(answers, table)->info();
    tables.push_back({{"name", name_of(table)},
                      {"kind", type_of(table)},
                      {"method", info.method},
                      {"rules", info.rules}});
    tables.back().update(info.members);
  }
  Json json{{"format", manifest.layout.format},
            {"version", manifest.writer},
            {"tables", tables},
            {"digest", manifest.digest()}};
  if (manifest.shard) json["shard"] = {manifest.shard->index, manifest.shard->count};
  print(json_text(json) + '\n');
}

void print_info_csv(Answers& answers, const Manifest& manifest) {
  RowPrinter rows(Format::csv, {"name", "kind", "method", "rules", "digest"});
  const std::string digest = manifest.digest();
  for (const TableEntry& table : manifest.tables) {
    const TableInfo info = summary_of(answers, table)->info();
    rows.text(name_of(table));
    rows.text(type_of(table));
    rows.text(info.method);
    rows.text(info.rules);
    rows.text(digest);
    rows.end_row();
  }
  rows.finish();
}

void print_info_text(Answers& answers, const Manifest& manifest) {
  if (answers.tables.store()->is_empty()) {
    return print_line(answers.tables.store()->database.name() +
                      " is empty; stepbase-gen adds tables");
  }
  print_line(formatted("{}: format {}, written by stepbase {}, digest {}",
                       answers.tables.store()->database.name(), manifest.layout.format,
                       manifest.writer, manifest.digest()));
  std::size_t width = 0;
  for (const TableEntry& table : manifest.tables) width = std::max(width, name_of(table).size());
  for (const TableEntry& table : manifest.tables) {
    const TableInfo info = summary_of(answers, table)->info();
    print_line(
        formatted("  {:{}}  {} (method {})", name_of(table), width, info.rules, info.method));
  }
}

}  // namespace

ExitCode run_info(const Arguments& arguments) {
  const Format format = format_of(arguments);
  Answers answers(open_store(arguments));
  const Manifest& manifest = answers.tables.manifest();
  if (format == Format::json) {
    print_info_json(answers, manifest);
  } else if (format == Format::csv) {
    print_info_csv(answers, manifest);
  } else {
    print_info_text(answers, manifest);
  }
  return ExitCode::done;
}

}  // namespace stepbase
