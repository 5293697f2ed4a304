#include "input/queries/solution_text.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/text/record.hpp"

namespace stepbase {
namespace {

using SolutionLines = std::vector<SolutionLine>;

constexpr std::size_t max_solution_bytes = 256 << 20;

// From a JSON array of states, or null for no solution. None if it is neither.
std::optional<SolutionLines> lines_of_path(const nlohmann::json& steps, const nlohmann::json& path,
                                           std::uint64_t number) {
  if (path.is_null()) return SolutionLines{{number, "No solution"}};
  if (!path.is_array() || !std::ranges::all_of(path, &nlohmann::json::is_string)) {
    return std::nullopt;
  }
  SolutionLines lines;
  if (steps.is_number_unsigned()) lines.push_back({number, steps.dump() + " steps"});
  for (const nlohmann::json& state : path) lines.push_back({number, state.get<std::string>()});
  return lines;
}

// One answer as JSON, as CSV, or as a line of text with tabs.
std::optional<SolutionLines> path_of_answer(const SolutionLines& lines) {
  const auto parsed = [](std::string_view text) {
    return nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
  };
  if (lines.size() == 1 && lines[0].text.starts_with("{\"")) {
    nlohmann::json answer = parsed(lines[0].text);
    if (answer.contains("path")) {
      return lines_of_path(answer["steps"], answer["path"], lines[0].number);
    }
  }
  if (lines.size() == 2 && lines[0].text.starts_with("source,target,steps,")) {
    Record record;
    record.split(lines[0].text, ',');
    const std::size_t column = record.find({"path"});
    if (column == Record::none) return std::nullopt;
    record.split(lines[1].text, ',');
    return lines_of_path(parsed(record[2]),
                         parsed(record[column].empty() ? "null" : record[column]), lines[1].number);
  }
  std::string steps;
  std::string path;
  const bool is_alone =
      lines.size() == 1 || (lines.size() > 1 && lines[1].text.starts_with("start "));
  if (is_alone && Regex(R"((?:[^\t]+\t[^\t]+\t)?(\d+)\t([^\t]*(?: -> |/)[^\t]*)(?:\t.*)?)")
                      .matches(lines[0].text, &steps, &path)) {
    return SolutionLines{{lines[0].number, steps + " steps"}, {lines[0].number, path}};
  }
  return std::nullopt;
}

// What follows the path in our text: its slides, count, hints and other solutions.
void drop_extras(SolutionLines& lines) {
  const Regex extra(
      R"(^(shortest solutions: |next, with the steps left:|no legal move$|solution 1: ))");
  for (std::size_t at = 1; at < lines.size(); ++at) {
    // Right under the count, the slides are the solution itself.
    if (extra.is_in(lines[at].text) || (at > 1 && lines[at].text.starts_with("slides: "))) {
      lines.resize(at);
    }
  }
}

}  // namespace

SolutionText::SolutionText(LineReader& file) : name(file.name()) {
  std::size_t bytes = 0;
  try {
    file.for_each([&](std::string_view line) {
      if ((bytes += line.size() + sizeof(SolutionLine)) > max_solution_bytes) {
        throw bad_input("the solution is past the limit of 256 MB; write it as moves");
      }
      if (!trimmed(line).empty()) lines.push_back({file.line(), std::string(trimmed(line))});
    });
  } catch (const Error& error) {
    if (cause_of(error) == Cause::cannot_read) throw;  // which is not the writer's fault
    failure.emplace(cause_of(error), error);
  }
  last_line = file.line();
  if (std::optional<SolutionLines> path = path_of_answer(lines)) lines = std::move(*path);
  drop_extras(lines);
  // Our drawing of blocks is followed by their moves, which say the same.
  if (lines.size() > 2 && lines[1].text.starts_with("start") &&
      lines.back().text.starts_with("moves: ")) {
    lines.erase(lines.begin() + 1, lines.end() - 1);
  }
}

SolutionText::SolutionText(std::string its_name, std::string_view cell)
    : name(std::move(its_name)) {
  while (!cell.empty()) {
    const std::string_view line = trimmed(take_token(cell, "\r\n"));
    if (!line.empty()) lines.push_back({++last_line, std::string(line)});
  }
  drop_extras(lines);
}

}  // namespace stepbase
