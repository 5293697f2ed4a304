#include "schema/tables/owned_rows.hpp"

#include "base/format.hpp"
#include "schema/layout.hpp"

namespace stepbase {

std::vector<OwnedRows> OwnedRows::by_id(std::string_view column, std::int64_t id,
                                        std::initializer_list<const char*> tables) {
  std::vector<OwnedRows> rows;
  for (const char* table : tables) rows.push_back({table, formatted("{} = {}", column, id)});
  return rows;
}

OwnedRows OwnedRows::by_key(const char* table, std::int64_t id) {
  return {table, formatted("key >= {} AND key < {}", key_of(id, 0), key_of(id + 1, 0))};
}

}  // namespace stepbase
