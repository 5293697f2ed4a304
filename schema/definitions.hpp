// Our tables and views in each format, from the .sql files beside this one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stepbase {

inline constexpr int first_format = 1;
inline constexpr int format_version = 3;

struct Definition {
  std::string_view name;
  std::string_view sql;  // as SQLite keeps it: from CREATE to before the semicolon
};
using Definitions = std::vector<Definition>;

// The tables that came after one format, up to another.
Definitions tables_after(int format, int last_format);
inline Definitions tables_of(int format) { return tables_after(0, format); }
Definitions views_of(int format);
Definitions part_tables();

std::vector<std::string> names_of(const Definitions& definitions);
bool is_our_definition(std::string_view sql);  // in any format

}  // namespace stepbase
