// Keeps a command's output from replacing a database, or a file that the command reads.
#pragma once

#include <fstream>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "input/text/line_reader.hpp"

namespace stepbase {

// Throws if the path is such a file.
void require_replaceable(const Arguments& arguments, const std::string& path);

// The file of --output, where "-" is standard output. Make it before any input is read: a pipe does
// not say which file it came from, so its bytes are compared with the old output's as they pass.
class ChosenOutput {
 public:
  explicit ChosenOutput(const Arguments& arguments);

  // With a note.
  void write(std::string_view text);

 private:
  void compare(std::string_view piped);

  const Arguments& arguments_;
  std::string path_;
  std::ifstream old_;  // open while all that was piped is like its start
  bool has_piped_ = false;
  StandardInputWatch watch_;
};

}  // namespace stepbase
