// Many other ways of writing a graph would pass for an edge list, of a different graph. Each
// function here throws if the rows could be one of those, and says what to change.
#pragma once

#include "input/graphs/edge_rows.hpp"

namespace stepbase {

// For all the rows, before any header is taken off.
void require_no_other_format(const EdgeRows& list, const LineReader& lines);
// For rows whose header, if any, does not name the ends: it may be "n m".
void require_no_counts(const EdgeRows& list, const LineReader& lines);
// For rows with no header, which alone could settle these doubts.
void require_plain_links(const EdgeRows& list, const LineReader& lines);
// For rows that are down to their two ends, of which the second may be empty.
void require_clear_names(const EdgeRows& list, const LineReader& lines);

}  // namespace stepbase
