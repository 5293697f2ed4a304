// The lines of a proposed solution. They are kept, since some can be read in several ways.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/text/line_reader.hpp"

namespace stepbase {

struct SolutionLine {
  std::uint64_t number;
  std::string text;  // trimmed, and not blank
};

struct SolutionText {
  // Where the file is what stepbase itself prints for a path, in any format, only the count of
  // steps and the path are kept.
  explicit SolutionText(LineReader& file);
  SolutionText(std::string its_name, std::string_view cell);  // of a table

  std::string name;
  std::vector<SolutionLine> lines;
  std::uint64_t last_line = 0;
  std::optional<CausedError> failure;  // why the line after them could not be read
};

}  // namespace stepbase
