#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace stepbase {

// The rows of one SQLite table that belong to one of ours.
struct OwnedRows {
  // Those whose column holds the owner's id.
  static std::vector<OwnedRows> by_id(std::string_view column, std::int64_t id,
                                      std::initializer_list<const char*> tables);
  // Those whose key is one of the owner's; see `key_of`.
  static OwnedRows by_key(const char* table, std::int64_t id);

  std::string table;
  std::string condition = "true";
};

}  // namespace stepbase
