// Checks a database from end to end. Whatever is stored is worked out again by means that share no
// code with the search that stored it, and each table is then compared, row by row, with what the
// writer makes of those values.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/format.hpp"

namespace stepbase {

struct VerifyOptions {
  std::vector<std::string> names{};  // the only tables to check; with none, the whole file
  int threads = 1;
  double most_work = 2e10;  // visits of links for one proof, which take about a minute
  Notes note = ignore_note;
};

// Gives `report` one line for each table, on what was proved and what was sampled. Throws, naming
// every damaged table, unless the file is sound.
void verify(const std::string& path, const VerifyOptions& options,
            const std::function<void(std::string)>& report);

}  // namespace stepbase
