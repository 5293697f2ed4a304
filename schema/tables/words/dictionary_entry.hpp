#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <vector>

#include "puzzles/ladders/ladder_moves.hpp"
#include "puzzles/paths/pair_summary.hpp"
#include "schema/checksum.hpp"
#include "schema/sqlite.hpp"
#include "schema/tables/owned_rows.hpp"

namespace stepbase {

inline constexpr std::string_view english_name = "english";

struct LengthEntry {
  int length = 0;
  std::uint64_t words = 0;
  std::uint64_t edges = 0;
  std::uint64_t components = 0;
  std::uint64_t largest_component = 0;
  std::uint64_t isolated = 0;  // words with no neighbour
  Checksum list_checksum = 0;
  PairSummary pairs{};  // empty without a histogram

  bool operator==(const LengthEntry&) const = default;
};

struct DictionaryEntry {
  static constexpr std::string_view type = "words";
  static constexpr std::string_view noun = "a dictionary";

  static std::vector<DictionaryEntry> read_all(const nlohmann::json& manifest,
                                               std::uint64_t file_bytes);
  static void write_all(const std::vector<const DictionaryEntry*>& entries,
                        nlohmann::json& manifest);
  [[nodiscard]] Checksum added_to(Checksum digest) const;
  [[nodiscard]] std::vector<OwnedRows> rows() const;

  std::string name;
  std::string method{};
  std::string language{};  // whose rules its capitals follow, as for `normal_word`
  LadderMoves moves = LadderMoves::change;
  bool lowercase_only = false;
  bool has_histogram = false;
  std::int64_t id = 0;
  std::string unicode{};  // the version by which its letters were counted; empty from release 1.0.0
  std::vector<LengthEntry> lengths{};  // rising; under `edit`, with only their words and checksums
  LengthEntry across{};                // under `edit`: the one graph of all lengths

  [[nodiscard]] std::span<const LengthEntry> graphs() const {
    return moves == LadderMoves::edit ? std::span(&across, 1) : lengths;
  }
  // Over all lengths; `length` and `list_checksum` are 0.
  [[nodiscard]] LengthEntry total() const;
};

}  // namespace stepbase
