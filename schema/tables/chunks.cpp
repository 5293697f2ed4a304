#include "schema/tables/chunks.hpp"

#include "base/stop.hpp"
#include "schema/layout.hpp"

namespace stepbase {

void ChunkWriter::append(std::string_view bytes) {
  while (waiting_.size() + bytes.size() >= ChunkOwner::chunk_bytes) {
    const std::size_t taken = ChunkOwner::chunk_bytes - waiting_.size();
    put(waiting_.append(bytes.substr(0, taken)));
    waiting_.clear();
    bytes.remove_prefix(taken);
  }
  waiting_.append(bytes);
}

void ChunkWriter::put(std::string_view data) {
  const Checksum checksum = owner_.checksum(chunks_, data);
  sink_.put("internal_distances", {key_of(owner_.id, chunks_++), Blob{data}, checksum});
  digest_ = checksum_of(checksum, digest_);
}

Checksum ChunkWriter::finish() {
  if (!waiting_.empty()) put(waiting_);
  return digest_;
}

std::string_view ChunkReader::bytes_from(std::uint64_t offset) {
  const auto number = static_cast<std::int64_t>(offset / ChunkOwner::chunk_bytes);
  // The cache is made at the second chunk, since most processes read only one.
  if (chunks_.size() < cached_chunks_) chunks_.resize(chunks_.empty() ? 1 : cached_chunks_);
  Chunk& chunk = chunks_[number & (chunks_.size() - 1)];
  if (chunk.number != number) {
    stop_if_asked();
    Statement row =
        database_.query("SELECT data, checksum FROM main.internal_distances WHERE key = ?",
                        {key_of(owner_.id, number)});
    if (!row.step() || row.bytes(0).size() > ChunkOwner::chunk_bytes ||
        owner_.checksum(number, row.bytes(0)) != row.number(1)) {
      throw database_.damaged(formatted("chunk {} of {} fails its checksum", number, owner_.name));
    }
    chunk.data = row.bytes(0);
    chunk.number = number;
  }
  if (offset % ChunkOwner::chunk_bytes >= chunk.data.size()) {
    throw database_.damaged(formatted("chunk {} of {} is too short", number, owner_.name));
  }
  return std::string_view(chunk.data).substr(offset % ChunkOwner::chunk_bytes);
}

std::string ChunkReader::bytes_at(std::uint64_t offset, std::uint64_t size) {
  std::string bytes;
  bytes.reserve(size);
  while (bytes.size() < size) {
    bytes += bytes_from(offset + bytes.size()).substr(0, size - bytes.size());
  }
  return bytes;
}

}  // namespace stepbase
