// The stored multiples from a set of digits: one row for each n.
#pragma once

#include <optional>
#include <string_view>

#include "schema/row_sink.hpp"
#include "schema/tables/multiples/digits_entry.hpp"

namespace stepbase {

void put_digit_set(RowSink& sink, const DigitsEntry& entry);
// The cell is as `cell_of` gives it.
void put_digit_multiple(RowSink& sink, const DigitsEntry& entry, int n, std::string_view cell);

// The entry must have n. Throws unless its row is sound, and holds a multiple of n from the set.
std::optional<Multiple> read_digit_multiple(Database& database, const DigitsEntry& entry, int n);

// The entry's `digest`, from the checksums that its rows carry.
Checksum digits_digest(Database& database, const DigitsEntry& entry);

}  // namespace stepbase
