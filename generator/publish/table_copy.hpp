#pragma once

#include "generator/publish/edition.hpp"
#include "schema/store.hpp"

namespace stepbase {

// Whether they are of one type, and have the same name, rules and answers.
bool are_equal(const TableEntry& one, const TableEntry& other);

// Enough to tell it from another of its name, such as "a goal table (12/30 slide)".
std::string description_of(const TableEntry& table);

// Puts a table of the store into the edition, in the place of any with its name. It reads only what
// has a checksum, and a dictionary's eccentricities. The views' rows are written afresh.
void copy_table(Store& from, const TableEntry& table, Edition& edition);

}  // namespace stepbase
