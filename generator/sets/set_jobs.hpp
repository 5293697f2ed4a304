#pragma once

#include <optional>
#include <vector>

#include "generator/sets/set_request.hpp"

namespace stepbase {

enum class Search { sweep, blocks };
inline constexpr Names<Search, 2> search_names{
    "search", {{{Search::sweep, "sweep"}, {Search::blocks, "blocks"}}}};

// The jobs for sets that differ only in their count of pieces and their name. Unless the search is
// given, histograms take the one that is estimated to be quicker, of those that fit the memory.
// Throws if neither can do them.
Jobs set_jobs(const std::vector<SetRequest>& requests, std::optional<Search> search, double memory);

}  // namespace stepbase
