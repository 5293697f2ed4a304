// Blocks, cars and targets with ?, solved in the most obvious way. Nothing here uses the product's
// code. A rule is "blocks" or "cars" with its metric, such as "cars:line", or one of plain.hpp.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace stepbase::plain {

std::vector<std::string> next_layouts(const std::string& board, const std::string& rule);
bool matches(const std::string& board, const std::string& target);

// By a BFS over strings in a hash map. Boards that differ only in the letters of blocks that the
// target does not name count once.
std::optional<int> layout_steps(const std::string& source, const std::string& target,
                                const std::string& rule);

}  // namespace stepbase::plain
