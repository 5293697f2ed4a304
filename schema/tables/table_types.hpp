// The types of table that a file can hold.
#pragma once

#include <variant>

#include "schema/tables/goals/goal_entry.hpp"
#include "schema/tables/layouts/layout_entry.hpp"
#include "schema/tables/multiples/digits_entry.hpp"
#include "schema/tables/multiples/multiples_entry.hpp"
#include "schema/tables/patterns/patterns_entry.hpp"
#include "schema/tables/sets/set_entry.hpp"
#include "schema/tables/words/dictionary_entry.hpp"

namespace stepbase {

// The manifest's entry for one table. Tables are listed in this order of types, and each type has:
//
//   type, noun            its name in output, and in a sentence
//   name, id              the table's name, and the number that its rows carry
//   read_all, write_all   its part of the manifest's JSON; reading throws if that is wrong
//   added_to              the file's digest, with this table's name, rules and answers (a digest
//                         begins as the multiples' own, so theirs adds nothing)
//   rows                  all that it stored
using TableEntry = std::variant<SetEntry, GoalEntry, MultiplesEntry, DigitsEntry, DictionaryEntry,
                                PatternsEntry, LayoutEntry>;

inline std::string_view name_of(const TableEntry& table) {
  return std::visit([](const auto& entry) -> std::string_view { return entry.name; }, table);
}

inline std::int64_t id_of(const TableEntry& table) {
  return std::visit([](const auto& entry) { return entry.id; }, table);
}

inline std::vector<OwnedRows> rows_of(const TableEntry& table) {
  return std::visit([](const auto& entry) { return entry.rows(); }, table);
}

inline std::string_view type_of(const TableEntry& table) {
  return std::visit([](const auto& entry) { return entry.type; }, table);
}

}  // namespace stepbase
