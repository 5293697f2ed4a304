// A table's distances are one run of bytes, stored in chunks with a checksum each.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "schema/checksum.hpp"
#include "schema/row_sink.hpp"

namespace stepbase {

// Whose bytes they are.
struct ChunkOwner {
  // One chunk fills a page with no overflow. The views repeat this number.
  static constexpr std::uint64_t chunk_bytes = 4000;

  // Seeded by what a reader asks for, so that a sound chunk in the wrong place fails too.
  [[nodiscard]] Checksum checksum(std::int64_t chunk, std::string_view data) const {
    return checksum_of(data, checksum_of(chunk, seed));
  }

  std::int64_t id;
  std::string name;
  Checksum seed;  // from the table's rules
};

// The sink must outlive it.
class ChunkWriter {
 public:
  ChunkWriter(RowSink& sink, ChunkOwner owner) : sink_(sink), owner_(std::move(owner)) {}

  void append(std::string_view bytes);
  // Returns a digest of the chunks' checksums, in order.
  Checksum finish();

 private:
  void put(std::string_view data);

  RowSink& sink_;
  ChunkOwner owner_;
  std::string waiting_;  // less than a chunk
  std::int64_t chunks_ = 0;
  Checksum digest_ = 0;
};

// Gives only bytes that have passed their checksum. For one thread at a time. The database must
// outlive it.
class ChunkReader {
 public:
  // It keeps that many chunks, which is a power of two; by default 33 MB.
  ChunkReader(Database& database, ChunkOwner owner, std::size_t cached_chunks = 8192)
      : database_(database), owner_(std::move(owner)), cached_chunks_(cached_chunks) {}

  // From this byte to the end of its chunk; never empty, and valid until the next call.
  std::string_view bytes_from(std::uint64_t offset);
  std::string bytes_at(std::uint64_t offset, std::uint64_t size);

 private:
  struct Chunk {
    std::int64_t number = -1;
    std::string data;
  };

  Database& database_;
  ChunkOwner owner_;
  std::size_t cached_chunks_;
  std::vector<Chunk> chunks_;  // a cache, in which each chunk has one place
};

}  // namespace stepbase
