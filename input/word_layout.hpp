// Tells from a word list's first lines where its words stand.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace stepbase {

struct WordLayout {
  enum class Form {
    lines,           // each line is an entry, spaces and all
    column,          // one field of each line
    before_numbers,  // "ba la 912", or "1. cat 912"
    first_token,     // "COT a small bed"
    every_field,     // "cot, cog, dog"
    hunspell,        // "cot/SM"
  };

  Form form = Form::lines;
  char separator = ' ';
  std::size_t column = 0;
  std::size_t heading_lines = 0;  // a title, a header or a count, before the first entry

  [[nodiscard]] std::string description() const;
};

bool is_comment(std::string_view line);
// 912, 1,024, 0.5, 3e-7, 12% or "1."
bool is_figure(std::string_view token);

// `head` holds the file's first lines as they stand. `extension` is as in ".csv".
WordLayout layout_of(const std::vector<std::string>& head, std::string_view extension);

}  // namespace stepbase
