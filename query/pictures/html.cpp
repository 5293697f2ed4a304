#include "query/pictures/html.hpp"

#include <array>

#include "base/format.hpp"

namespace stepbase {

std::string escaped(std::string_view text) {
  std::string html;
  for (const char symbol : printable(text)) {
    const std::size_t at = std::string_view("&<>\"'").find(symbol);
    constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    html += at == std::string_view::npos ? std::string_view(&symbol, 1) : entities[at];
  }
  return html;
}

std::string filled(std::string_view form, const std::map<std::string_view, std::string>& parts) {
  std::string html;
  for (auto open = form.find('{'); open != std::string_view::npos; open = form.find('{')) {
    const std::size_t close = form.find('}');
    html.append(form.substr(0, open)).append(parts.at(form.substr(open + 1, close - open - 1)));
    form.remove_prefix(close + 1);
  }
  return html.append(form);
}

std::string html_figure(std::string_view caption, std::string_view html, bool is_wide) {
  return formatted("<figure{}><figcaption>{}</figcaption>{}</figure>\n",
                   is_wide ? R"( class="wide")" : "", escaped(caption), html);
}

std::string html_table(const TextRows& rows) {
  constexpr std::size_t columns_on_a_phone = 5;
  std::string html = rows.front().size() > columns_on_a_phone
                         ? R"(<p class="cue">This table scrolls sideways →</p>)"
                         : "";
  html += R"(<div class="scroll" tabindex="0"><table>)";
  for (const auto& row : rows) {
    html += "<tr>";
    for (const std::string& cell : row) {
      html += formatted("<{0}>{1}</{0}>", &row == &rows.front() ? "th" : "td", escaped(cell));
    }
    html += "</tr>\n";
  }
  return html + "</table></div>";
}

std::string html_facts(const std::vector<std::pair<std::string, std::string>>& facts) {
  std::string html = "<dl>";
  for (const auto& [name, value] : facts) {
    html += formatted("<div><dt>{}</dt><dd>{}</dd></div>", escaped(name), escaped(value));
  }
  return html + "</dl>\n";
}

}  // namespace stepbase
