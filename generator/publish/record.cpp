#include "generator/publish/record.hpp"

#include "base/error.hpp"

namespace stepbase {
namespace {

// A number takes seven bits to a byte, lowest first; this bit says that more follow.
constexpr unsigned more = 0x80;

}  // namespace

void RecordWriter::put_number(std::uint64_t number) {
  for (; number >= more; number >>= 7) bytes += static_cast<char>(number | more);
  bytes += static_cast<char>(number);
}

void RecordWriter::put_text(std::string_view text) {
  put_number(text.size());
  bytes += text;
}

void RecordWriter::put_distribution(const Distribution& distribution) {
  put_number(distribution.pairs.size());
  for (const std::uint64_t count : distribution.pairs) put_number(count);
}

void RecordWriter::put_pairs(const PairSummary& pairs) {
  put_distribution(pairs.steps);
  put_text(pairs.hardest_source);
  put_text(pairs.hardest_target);
}

std::uint64_t RecordReader::number() {
  std::uint64_t number = 0;
  for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    number |= (byte & ~more) << shift;
    if (byte < more) return number;
  }
  throw malformed_block();
}

std::string_view RecordReader::text() {
  const std::uint64_t size = number();
  if (size > rest_.size()) throw malformed_block();
  const std::string_view text = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return text;
}

Distribution RecordReader::distribution() {
  Distribution distribution;
  for (std::uint64_t left = number(); left > 0; --left) {
    distribution.pairs.push_back(number());
    if (distribution.pairs.back() == 0) throw malformed_block();
  }
  return distribution;
}

PairSummary RecordReader::pairs() {
  return {distribution(), std::string(text()), std::string(text())};
}

Error malformed_block() {
  return storage_error("a finished block is malformed; delete its part or shard, and run it again");
}

}  // namespace stepbase
