// Numbers and texts as the bytes of a block's record, the same on every machine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "puzzles/paths/pair_summary.hpp"

namespace stepbase {

struct RecordWriter {
  void put_number(std::uint64_t number);
  void put_text(std::string_view text);
  void put_distribution(const Distribution& distribution);
  void put_pairs(const PairSummary& pairs);

  std::string bytes;
};

// Throws if the record runs out. The bytes must outlive it.
class RecordReader {
 public:
  explicit RecordReader(std::string_view bytes) : rest_(bytes) {}

  std::uint64_t number();
  std::string_view text();
  Distribution distribution();
  PairSummary pairs();

 private:
  std::string_view rest_;
};

// For a block that passes its checksums but is not what its job writes.
Error malformed_block();

}  // namespace stepbase
