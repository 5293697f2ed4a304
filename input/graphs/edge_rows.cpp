#include "input/graphs/edge_rows.hpp"

#include "base/regex.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "input/text/record.hpp"
#include "puzzles/boards/model/named_graphs.hpp"

namespace stepbase {
namespace {

void cut_cells(EdgeRows& list, std::optional<char> declared) {
  const Regex numbered(R"(^\d+ +\d+( |$))");                    // whatever commas its weight has
  const Regex tuples(R"((\([^()]*\))[ \t,;]+(\([^()]*\)).*)");  // as NetworkX names a grid's nodes
  std::vector<std::string_view> texts;
  for (const EdgeRow& row : list.rows) {
    texts.emplace_back(numbered.is_in(row.text) || tuples.matches(row.text) ? std::string_view()
                                                                            : row.text);
  }
  // Our errors advise this header, so it may stand above links with any separator.
  const bool has_advised_header =
      texts.size() > 1 && Regex("(id,)?source,target(,\\w+)*").matches(texts[0]);
  const char separator =
      declared.value_or(separator_of(std::span(texts).subspan(has_advised_header ? 1 : 0)));
  list.is_spaced = separator == by_spaces;
  Record record;
  for (EdgeRow& row : list.rows) {
    row.cells.resize(2);
    if (tuples.matches(row.text, row.cells.data(), &row.cells[1])) continue;
    record.split(row.text, has_advised_header && &row == list.rows.data() ? ',' : separator);
    row.cells.assign(record.cells().begin(), record.cells().end());
  }
  std::erase_if(list.rows, [](const EdgeRow& row) { return row.cells.empty(); });
}

}  // namespace

EdgeRows edge_rows_in(LineReader& lines) {
  const Regex comment(R"(([#%]+|//)(\s.*)?)");
  // A comment is cut off only after a whole link, so that "Room # 1" and "C#" stay names.
  const Regex commented(
      R"(([^#]*[^#\s][ \t,;]+[^#\s]+)\s+#\s[^,;\t]*|(\d+[ \t,;]+[\d. \t,;]*)#.*)");
  const Regex with_data(R"((.*?[^\s,;])[\s,;]+\{\s*(?:['"].*)?\}(?:\s*#.*)?)");
  const std::optional<char> declared = take_declared_separator(lines);
  EdgeRows list;
  lines.for_each([&](std::string_view line) {
    EdgeRow row{lines.line(), composed(trimmed(line))};
    if (row.text.starts_with("%%MatrixMarket")) {
      throw bad_input(
          "this is Matrix Market, not an edge list; take out this line and the one with the sizes");
    }
    if (row.text.empty() || comment.matches(row.text)) return;
    if (row.text.starts_with('#') || row.text.starts_with('%')) {
      if (!list.unclear_comment) list.unclear_comment = row;
      return;
    }
    if (list.rows.size() > 2 * max_graph_links) {
      throw bad_input("the graph is past the limit of {} links", with_commas(max_graph_links));
    }
    std::string kept;
    std::string numbers;
    row.has_data = with_data.matches(row.text, &kept);
    if (row.has_data || commented.matches(row.text, &kept, &numbers)) row.text = kept + numbers;
    list.rows.push_back(std::move(row));
  });
  cut_cells(list, declared);
  return list;
}

bool is_vertex_number(std::string_view name) {
  static const Regex number(R"([-+]?(\d+(\.\d*)?|\d\.\d+[eE][-+]\d\d))");
  return number.matches(name);
}

}  // namespace stepbase
