// The pieces of a page. Arguments are plain text, and are escaped, unless they are named `html`.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace stepbase {

using TextRows = std::vector<std::vector<std::string>>;

std::string escaped(std::string_view text);
// The form, with each {name} replaced by its HTML.
std::string filled(std::string_view form, const std::map<std::string_view, std::string>& parts);
std::string html_figure(std::string_view caption, std::string_view html, bool is_wide = false);
std::string html_table(const TextRows& rows);  // the first is the header
std::string html_facts(const std::vector<std::pair<std::string, std::string>>& facts);

}  // namespace stepbase
