#pragma once

#include <cstdint>
#include <string_view>

namespace stepbase {

// A lower bound on the steps to one target, which guides a search. It is 0 at the target, and a
// move changes it by at most one. For one thread at a time.
class Bound {
 public:
  virtual ~Bound() = default;

  // Of a board that is not plainly apart from the target; see board_parity.hpp.
  virtual int steps_from(std::string_view spelling) = 0;
  // Memory that grows as it is asked, and so counts against the search's limit.
  [[nodiscard]] virtual std::uint64_t bytes() const { return 0; }
};

}  // namespace stepbase
